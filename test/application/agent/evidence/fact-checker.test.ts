import { Briefing } from "../../../../application/agent/loop/briefing.ts";
import { openTestAgent } from "../../../support/agent.ts";
import { firstCycle } from "../../../support/scripted-model.ts";
import { projectId } from "../../../support/storage.ts";

const READ = [["read_document"]];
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
  it("is shown printed pages, and may name a source by its title", async () => {
    const evidence = [{ source: "the founder’s book", quote: "cast the bell" }];
    const checks = [{ quote: "cast in Leith", verdict: "contradicted", evidence }];
    const agent = await openTestAgent(
      DRAFT,
      firstCycle(READ, [["search_sources", { query: "Hull" }]], [["record_checks", { checks }]]),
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
    expect(agent.requests[2].results[1]).toContain(
      `Source "report.md", titled "The Founder's Book", p. 213:`,
    );
    expect(await ledgerOf(agent)).toMatchObject([{ evidence: [{ sourceId, page: 3, offset: 24 }] }]);
    const briefing = new Briefing(agent.storage.call, projectId);
    expect(await briefing.showSource("report.md", text)).toContain("<!-- p. 213 -->");
  });

  it("searches the sources and the draft", async () => {
    const agent = await openTestAgent(DRAFT, firstCycle([["search_sources", { query: "casting the bell" }]]));
    await addSource(agent, "report.md", "# Foundry\n\nThey cast the bell in Hull.");
    await agent.start();
    await agent.clock.advance(60_000);
    expect(agent.requests[1].results[0]).toBe(
      'Source "report.md", titled "Foundry":\nFoundry They cast the bell in Hull.\n\n' +
        'Draft document "Draft":\nThe bell was cast in Leith.',
    );
  });

  it("keeps the good verdicts of a batch, and says what was wrong with the rest", async () => {
    const checks = [
      {
        quote: "cast in Leith",
        verdict: "supported",
        evidence: [{ source: "report.md", quote: "the bell in Leith" }],
      },
      { quote: "a pair of gloves", verdict: "not_found", note: "<think>hm</think>Not in the report." },
    ];
    const agent = await openTestAgent(DRAFT, firstCycle(READ, [["record_checks", { checks }]]));
    await addSource(agent, "report.md", "They cast the bell in Hull.");
    await agent.start();
    await agent.clock.advance(60_000);
    expect(agent.requests[2].results.at(-1)).toMatch(/Recorded 1 of 2.*Check 1 .*cast the bell in Hull/s);
    expect(await ledgerOf(agent)).toMatchObject([{ verdict: "not_found", note: "Not in the report." }]);
  });

  it("keeps the gravest of a batch's verdicts on one sentence", async () => {
    const checks = [
      { quote: "in Leith", verdict: "contradicted", evidence: [{ source: "report.md", quote: "in Hull" }] },
      {
        quote: "was cast",
        verdict: "supported",
        evidence: [{ source: "report.md", quote: "cast the bell" }],
      },
    ];
    const agent = await openTestAgent(DRAFT, firstCycle(READ, [["record_checks", { checks }]]));
    await addSource(agent, "report.md", "They cast the bell in Hull.");
    await agent.start();
    await agent.clock.advance(60_000);
    expect(await ledgerOf(agent)).toMatchObject([{ verdict: "contradicted" }]);
  });

  it("is told of a reopened claim, and can settle it without reading the draft again", async () => {
    const gloves = (verdict, evidence) => [
      ["record_checks", { checks: [{ quote: "gloves", verdict, evidence }] }],
    ];
    const cycles = [
      [READ, gloves("not_found")],
      [gloves("supported", [{ source: "minutes.md", quote: "pair of gloves" }])],
    ];
    let turns;
    const agent = await openTestAgent(DRAFT, ({ turn }) => {
      if (turn === 0) turns = cycles.shift() ?? [];
      return { calls: turns[turn] ?? [["wait_for_changes"]] };
    });
    await agent.start();
    await agent.clock.advance(60_000);
    await addSource(agent, "minutes.md", "The trustees voted one pair of gloves for the keeper.");
    do await agent.clock.advance(60_000);
    while (agent.status() === "working");
    expect(JSON.stringify(agent.requests.at(-1))).toContain("was not_found. A new source, minutes, says");
    expect(await ledgerOf(agent)).toMatchObject([{ verdict: "supported", standing: "current" }]);
  });
});
