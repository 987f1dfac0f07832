import { Briefing } from "../../../../application/agent/loop/briefing.ts";
import { openTestAgent } from "../../../support/agent.ts";
import { firstCycle } from "../../../support/scripted-model.ts";
import { projectId } from "../../../support/storage.ts";

const search = (query) => ["search_sources", { query }];
const judge = (...verdicts) => [["report_page", { verdicts }]];
const DRAFT = "The bell was cast in Leith.\n\nThe trustees voted the keeper a pair of gloves.";
const addSource = async ({ storage, clock }, name, text) => {
  await clock.advance(1);
  await storage.must("source.import", { projectId, file: storage.file(name, text) });
  // Indexing waits for a real thread, which the fake clock does not.
  await storage.must("evidence.search", { projectId, query: text });
};
const ledgerOf = async ({ storage, draft: { documentId } }) =>
  (await storage.must("claims.list", { projectId, documentId, isWholeProject: true, limit: 9 })).entries;

describe("the partner's fact-checking", () => {
  it("is shown printed pages, and can rest a verdict on a passage that it has searched for", async () => {
    const verdict = { sentence: "s2", verdict: "contradicted", passages: ["p1"] };
    const agent = await openTestAgent(
      "It was made in Leith.\n\nSo they say there.",
      firstCycle([search("Hull")], judge(verdict)),
    );
    const text = "# The Founder's Book\n\n<!-- page 3 -->\n\nThey cast the bell in Hull.";
    await addSource(agent, "report.md", text);
    const [{ id: sourceId }] = (await agent.storage.snapshot()).sources;
    await agent.storage.must("source.setDetails", {
      sourceId,
      changes: { ownPageNumbering: [{ from: 1, first: "211" }] },
    });
    await agent.start();
    await agent.clock.advance(60_000);

    expect(agent.requests[0].message).toContain(`"sources/report.md" ("The Founder's Book")`);
    expect(agent.requests[1].results[0]).toContain(
      `[p1] Source "report.md", titled "The Founder's Book", p. 213:`,
    );
    expect(await ledgerOf(agent)).toMatchObject([{ evidence: [{ sourceId, page: 3, offset: 19 }] }]);
    const briefing = new Briefing(agent.storage.call, projectId);
    expect(await briefing.showSource("report.md", text)).toContain("<!-- p. 213 -->");
  });

  it("finds the sources and the draft, without what is unrelated or its own sentence", async () => {
    const queries = [
      "casting the bell",
      "The bell was cast in Leith.",
      "a storm wrecked the bell buoy off Orrow",
    ];
    const agent = await openTestAgent(`# Bronze\n\n${DRAFT}`, firstCycle(queries.map(search)));
    await addSource(agent, "report.md", "They cast the bell in Hull.");
    await agent.start();
    await agent.clock.advance(60_000);
    const [source, draft] = [
      '[p1] Source "report.md":\nThey cast the bell in Hull.',
      'Draft document "Draft", under "Bronze"',
    ];
    expect(agent.requests[1].results).toEqual([
      `${source}\n\n[p2] ${draft}:\nThe bell was cast in Leith.`,
      `${source}\n\n${draft} has your own words.`,
      "No source has a passage on that.",
    ]);
  });

  it("may name a chapter by its heading, to read it or to cite it", async () => {
    const evidence = [{ source: "the storm", quote: "cast in Hull" }];
    const agent = await openTestAgent(
      DRAFT,
      firstCycle([
        ["read_document", { section: "storm" }],
        ["read_document", { document: "The Storm" }],
        ["create_suggestion", { kind: "note", title: "Where?", quote: "Leith", evidence }],
      ]),
    );
    const { documentId } = await agent.storage.importDraft(
      "# Calm\n\nIt shone.\n\n# The Storm\n\nIt was cast in Hull.",
    );
    await agent.start();
    await agent.clock.advance(60_000);
    const chapter = expect.stringMatching(/^Document: .*\s+\[\w+\] # The Storm\s+.*cast in Hull/);
    expect(agent.requests[1].results.slice(0, 2)).toEqual([chapter, chapter]);
    expect((await agent.storage.snapshot()).suggestions).toMatchObject([{ evidence: [{ documentId }] }]);
  });

  it("keeps the good verdicts of a report, and says what was wrong with the rest", async () => {
    const verdicts = [
      { sentence: "s1", verdict: "supported" },
      { sentence: "s2", verdict: "not_found" },
    ];
    const agent = await openTestAgent(DRAFT, firstCycle(judge(...verdicts)));
    await agent.start();
    await agent.clock.advance(60_000);
    expect(agent.requests[1].results[0]).toMatch(/s1 needs the label of a passage.*only those again/s);
    expect(await ledgerOf(agent)).toMatchObject([{ verdict: "not_found" }]);
  });

  it.each([
    ["settles it", [{ sentence: "s1", verdict: "supported", passages: ["p1"] }], "current"],
    ["passes it over", [], "reopened"],
  ])("is shown a reopened claim on a page of its own, once, and %s", async (_what, verdicts, standing) => {
    const reports = [judge({ sentence: "s2", verdict: "not_found" }), judge(...verdicts)];
    const agent = await openTestAgent(DRAFT, () => ({
      calls: [...(reports.shift() ?? []), ["wait_for_changes"]],
    }));
    await agent.start();
    await agent.clock.advance(60_000);
    for (const [name, text] of [
      ["minutes.md", "The trustees voted one pair of gloves for the keeper."],
      ["log.md", "Rain."],
    ]) {
      await addSource(agent, name, text);
      do await agent.clock.advance(60_000);
      while (agent.status() === "working");
    }
    expect(agent.requests).toHaveLength(2);
    expect(agent.requests[1].message).toMatch(/It was not_found.*\[s1\] The trustees.*\[p1\] \(minutes/s);
    expect(await ledgerOf(agent)).toMatchObject([{ standing }]);
  });
});
