import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { valueOf } from "../../../support/blocks.ts";
import { put } from "../../../support/pi-files.ts";
import { heldReply, runAgent } from "../../../support/running-agent.ts";
import {
  bookOf,
  isSummary,
  labelOf,
  paragraphsRead,
  quietReader,
  READ,
  report,
  reportAndWait,
  WAIT,
} from "../../../support/scripts.ts";
import { projectId } from "../../../support/storage.ts";

const DRAFT = "The bell was cast in Leith.\n\nThe sea was calm.";
const CROWDED = { text: "So. ".repeat(12_000), usage: { prompt_tokens: 40_000, completion_tokens: 1 } };
const cardsOf = async ({ storage }) => (await storage.snapshot()).suggestions;
const seen = ({ body }) => JSON.stringify(body.messages);
const addSource = ({ storage }, name, text) =>
  storage.must("source.import", { projectId, file: storage.file(name, text) });

describe("a cycle", () => {
  it("opens with its page and evidence, ends in one request, and drops the page afterwards", async () => {
    const verdict = {
      sentence: "s1",
      verdict: "contradicted",
      passages: ["p1"],
      words: "Leith",
      fix: "Hull",
    };
    const agent = await runAgent(DRAFT, ({ message }) =>
      reportAndWait(message.includes("[p1]") ? { verdicts: [verdict] } : {}),
    );
    await addSource(agent, "log.md", "The bell was cast in Hull.");
    expect(await agent.start()).toMatchObject({ status: "waiting" });
    expect(agent.requests).toHaveLength(1);
    expect(await cardsOf(agent)).toMatchObject([{ replacement: "Hull", evidence: [{ source: "log.md" }] }]);

    await agent.write(1, "The sea was rough.");
    expect(agent.requests).toHaveLength(2);
    expect(seen(agent.requests[1]).match(/Page to check|cast in Hull/g)).toEqual(["Page to check"]);
  });

  it("sends nothing when there is nothing to read", async () => {
    const agent = await runAgent(DRAFT, quietReader);
    await agent.start();
    await addSource(agent, "log.md", "We sailed.");
    expect(await agent.write(1, "")).toMatchObject({ status: "waiting" });
    expect(agent.requests).toHaveLength(1);
    await agent.write(1, "Rain fell.");
    expect(agent.requests[1].message).toContain('Sources added: "sources/log.md"');
  });

  it.each([
    ["a bad label", [...report({ notes: [{ sentence: "s9", title: "Hm" }] }).calls, ...WAIT.calls]],
    ["malformed arguments", [["report_page", { notes: 7 }], ...WAIT.calls]],
    ["an unknown tool", [["write"], ...WAIT.calls]],
    ["a later call", [...WAIT.calls, ["create_suggestion", { kind: "note", title: "Hm", quote: "squid" }]]],
  ])("is not ended by a wait in a batch with %s", async (_what, calls) => {
    const mended = reportAndWait({ notes: [{ sentence: "s2", title: "Which sea?" }] });
    const agent = await runAgent(DRAFT, ({ turn }) => (turn ? mended : { calls }));
    expect(await agent.start()).toMatchObject({ status: "waiting" });
    expect(agent.requests.map(({ turn }) => turn)).toEqual([0, 1]);
    expect(await cardsOf(agent)).toMatchObject([{ title: "Which sea?" }]);
  });

  it("says what is left, and reads it in further cycles without straying from the caret", async () => {
    const agent = await runAgent(bookOf(100), quietReader, { model: { contextWindow: 8_192 } });
    await agent.start();
    const promises = agent.requests.map(({ message }) => message.includes("More is waiting"));
    expect(promises).toEqual([...promises.slice(1).map(() => true), false]);
    expect(promises.length).toBeGreaterThan(1);
    const read = paragraphsRead(agent.requests);
    expect(read).toEqual([...read.keys()]);
    expect(read.length).toBeLessThan(15);
  });

  it("gives its next page on request, and is not ended by a wait in the same batch", async () => {
    const agent = await runAgent(DRAFT, ({ turn }) =>
      turn ? WAIT : { calls: [...READ.calls, ...WAIT.calls] },
    );
    await (await agent.storage.importDraft("Rain fell.")).rewrite(0, "Snow fell.");
    await agent.start();
    expect(agent.requests).toHaveLength(2);
    expect(agent.requests[0].message).toContain("Snow fell.");
    expect(agent.requests[1].results).toEqual([
      expect.stringMatching(/\[s2\] The bell.*Nothing else is waiting/s),
      expect.stringContaining("Check it"),
    ]);
  });

  it("shows a sentence again if its finding was lost to typing elsewhere in the paragraph", async () => {
    const reply = heldReply();
    const agent = await runAgent("It rang rang.", () => reply.hold());
    const started = agent.start();
    await reply.asked;
    await agent.draft.rewrite(0, "It rang rang. One. Two. Three.");
    reply.release(reportAndWait({ notes: [{ sentence: "s1", title: "Doubled" }] }));
    await started;
    expect(await cardsOf(agent)).toEqual([]);
    await agent.storage.clock.advance(10_000);
    await agent.rested();
    expect(agent.requests[1].message).toContain("[s1] It rang rang. [s2] One.");
    expect(await cardsOf(agent)).toMatchObject([{ title: "Doubled" }]);
  });

  it("keeps its page through summaries, which are given whole results", async () => {
    const look = { ...CROWDED, calls: [["read", { path: "sources/log.md" }]] };
    const replies = [look, look, reportAndWait({ notes: [{ sentence: "s2", title: "Which sea?" }] })];
    const agent = await runAgent(DRAFT, (request) =>
      isSummary(request) || !replies.length ? quietReader(request) : replies.shift(),
    );
    writeFileSync(
      join(agent.pi.assignment.workspace, "sources", "log.md"),
      `${"We sailed. ".repeat(400)}Landfall.`,
    );
    await agent.start();
    const turns = agent.requests.filter((request) => !isSummary(request));
    expect(turns.map((request) => seen(request).match(/\[s2\] The sea/g).length)).toEqual([1, 1, 1]);
    expect(seen(turns[2])).not.toContain("A cycle begins");
    expect(agent.requests.filter(isSummary).map(seen).join()).toContain("Landfall.");
    expect(await cardsOf(agent)).toMatchObject([{ title: "Which sea?" }]);

    await agent.write(0, "The bell cracked.");
    expect(seen(agent.requests.findLast((request) => !isSummary(request)))).not.toContain("[s2] The sea");
  });

  it("works with the prompts and the agent files of the first release, and summarises for a subagent too", async () => {
    const looks = [1, 2].map(() => ({ ...READ, ...CROWDED }));
    const agent = await runAgent(DRAFT, (request) => {
      const { turn, results } = request;
      if (isSummary(request)) return quietReader(request);
      if (request.agent) return looks.shift() ?? { text: "Nothing too modern." };
      if (turn < 2) return [READ, { calls: [["subagent", { agent: "period-ear", task: "Listen." }]] }][turn];
      return reportAndWait({ notes: [{ sentence: labelOf(results[0], "The sea"), title: results[1] }] });
    });
    const { prompts, piFolder } = agent.pi.assignment;
    prompts.cycle = "There is reading to do. Begin with read_document and end with wait_for_changes.";
    prompts.instructions =
      "Call `read_document` for the text. Give `record_checks` a verdict on each sentence.";
    const frontMatter =
      "name: period-ear\ndescription: Finds anachronisms.\ntools: read_document, search_sources";
    put(join(piFolder, "agents", "period-ear.md"), `---\n${frontMatter}\n---\n\nRead the section.`);
    await agent.launch();

    expect(await agent.start()).toMatchObject({ status: "waiting" });
    expect(seen(agent.requests[0])).toMatch(/Give `report_page` a verdict.*follow this.*`partly_supported`/);
    expect(await cardsOf(agent)).toMatchObject([{ title: expect.stringContaining("Nothing too modern.") }]);
    expect(valueOf(await agent.call("review.estimate")).words).toBe(0);
    expect(new Set(agent.requests.filter(isSummary).map(({ body }) => body.messages[0].content))).toEqual(
      new Set([prompts.summary]),
    );
    expect(seen(agent.requests.findLast((request) => request.agent))).toContain("Listen.");
  });
});
