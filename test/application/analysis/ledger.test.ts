import { paragraph } from "../../support/blocks.ts";
import { openSourcedDraft } from "../../support/evidence.ts";
import { projectId } from "../../support/storage.ts";

const SOURCES = {
  "report.md": "<!-- page 4 -->\n\nThe bell was **cast** in Leith during the winter of 1871.",
};
const CAST = "The bell was cast in Leith.";
const GLOVES = "The trustees voted the keeper a pair of gloves.";
const SUPPORT = [{ source: "sources/Report", quote: "was cast in Leith" }];

async function setUp() {
  const project = await openSourcedDraft(SOURCES, `It was cold. ${CAST}\n\n${GLOVES}\n\nThe end.`);
  const { storage, draft } = project;
  const anchorOf = (quote, { block }) => ({ blockId: block.id, quote, prefix: "", suffix: "" });
  const record = (quote, verdict, quotes = [], placed = draft.blocks[0], documentId = draft.documentId) =>
    storage.call("claims.record", {
      documentId,
      anchor: anchorOf(quote, placed),
      readRevision: 1,
      verdict,
      quotes,
      note: "",
      model: "m",
    });
  const list = (more) =>
    storage.must("claims.list", {
      projectId,
      documentId: draft.documentId,
      isWholeProject: true,
      limit: 9,
      ...more,
    });
  const standings = async () =>
    Object.fromEntries((await list()).entries.map(({ sentence, standing }) => [sentence, standing]));
  const propose = (evidence) =>
    storage.call("suggestion.propose", {
      commandId: storage.newId(),
      documentId: draft.documentId,
      readRevision: 1,
      proposal: {
        kind: "note",
        anchor: anchorOf("cold", draft.blocks[0]),
        title: "T",
        body: "",
        replacement: "",
        evidence,
        author: { kind: "model", name: "m" },
      },
    });
  return { ...project, record, list, standings, propose };
}

describe("evidence on a suggestion", () => {
  it("is stored with its true place, whatever place was claimed", async () => {
    const { propose, sources } = await setUp();
    expect((await propose([{ ...SUPPORT[0], page: 99, sourceId: "other" }])).value.evidence).toEqual([
      {
        source: "report.md",
        sourceId: sources["report.md"].id,
        page: 4,
        offset: 9,
        quote: "was cast in Leith",
      },
    ]);
  });

  it("may come from another chapter", async () => {
    const { propose, addDocument } = await setUp();
    const { id } = await addDocument("Two.md", "That winter was mild.");
    expect((await propose([{ source: "two", quote: "winter was mild" }])).value.evidence).toMatchObject([
      { documentId: id },
    ]);
  });

  it("is refused with the nearest real passage, and nothing is stored", async () => {
    const { propose, storage } = await setUp();
    expect(await propose([...SUPPORT, { source: "report.md", quote: "the winter of 1872" }])).toMatchObject({
      code: "quote-not-in-source",
      message: expect.stringContaining(
        "report, p. 4:\nThe bell was cast in Leith during the winter of 1871.",
      ),
    });
    expect(await propose([{ source: "Draft", quote: "winter of 1871" }])).toMatchObject({
      code: "quote-not-in-source",
    });
    expect(await propose([{ source: "../auth.json", quote: "key" }])).toMatchObject({
      code: "no-such-source",
    });
    expect((await storage.snapshot()).suggestions).toEqual([]);
  });

  it("verifies where search does not lead, and across many passages", async () => {
    const { propose, addSource } = await setUp();
    const headed = Array.from(
      { length: 450 },
      (_, number) => `# Day\n\nIt was so${number === 430 ? ";" : ","} and so it was.`,
    );
    await addSource("diary.md", headed.join("\n\n"));
    const quote = `so; and so it was. ${"Day It was so, and so it was. ".repeat(5)}`;
    expect(await propose([{ source: "diary.md", quote }])).toMatchObject({ ok: true });
  });
});

describe("a verdict", () => {
  it("covers its whole sentence, and replaces the one before", async () => {
    const { record, list, draft } = await setUp();
    await record("cast", "not_found");
    await record("in Leith", "supported", SUPPORT);
    expect(await list()).toMatchObject({
      entries: [{ sentence: CAST, verdict: "supported", standing: "current", evidence: [{ page: 4 }] }],
      counts: { supported: 1 },
      margin: { [draft.blocks[0].block.id]: "supported" },
    });
    expect((await list({ mark: "contradicted" })).entries).toEqual([]);
  });

  it("is refused without grounds, on invented grounds, on its own word, or on text that has changed", async () => {
    const { record, draft, standings } = await setUp();
    expect((await record("cast", "supported")).code).toBe("no-evidence");
    expect((await record("cast", "supported", [{ source: "Draft", quote: CAST }])).code).toBe("no-evidence");
    expect(
      (await record("cast", "contradicted", [{ source: "report.md", quote: "cast in Hull" }])).code,
    ).toBe("quote-not-in-source");
    await draft.rewrite(0, "The bell was never cast.");
    expect((await record("cast", "not_found")).code).toBe("stale");
    expect(await standings()).toEqual({});
  });

  it("goes stale when its sentence changes, and not when a neighbour does, it moves or it is cited", async () => {
    const { record, draft, standings } = await setUp();
    await record("cast", "supported", SUPPORT);
    await draft.rewrite(0, `It was warm. ${CAST}`);
    expect(await standings()).toEqual({ [CAST]: "current" });
    await draft.rewrite(0, `It was warm. Nobody thinks The bell was cast in Leith.`);
    expect(await standings()).toEqual({ [CAST]: "sentence-changed" });
    const cited = paragraph("split", CAST);
    cited.content.push({ type: "footnote", props: { markdown: "Report, p. 4." } });
    await draft.save({ put: [draft.reworded(0, "It was warm."), { position: "a0V", block: cited }] });
    expect(await standings()).toEqual({ [CAST]: "current" });
  });

  it("goes stale while its source is in the trash", async () => {
    const { record, storage, sources, standings } = await setUp();
    await record("cast", "supported", SUPPORT);
    await storage.must("source.trash", { sourceId: sources["report.md"].id });
    expect(await standings()).toEqual({ [CAST]: "source-removed" });
    await storage.must("trash.restore", { id: sources["report.md"].id });
    expect(await standings()).toEqual({ [CAST]: "current" });
  });

  it("is reopened by a source that was in the trash when it was given, and not by one that was at hand", async () => {
    const { record, storage, draft, addSource, standings } = await setUp();
    const { id } = await addSource("minutes.md", "The trustees voted one pair of gloves for the keeper.");
    async function whileTrashed(work) {
      await storage.clock.advance(1);
      await storage.must("source.trash", { sourceId: id });
      await work();
      await storage.clock.advance(1);
      await storage.must("trash.restore", { id });
    }
    const check = () => record("gloves", "not_found", [], draft.blocks[1]);

    await check();
    await whileTrashed(standings);
    expect(await standings()).toEqual({ [GLOVES]: "current" });
    await whileTrashed(check);
    expect(await standings()).toEqual({ [GLOVES]: "reopened" });
    await whileTrashed(standings);
    expect(await standings()).toEqual({ [GLOVES]: "reopened" });
    await check();
    expect(await standings()).toEqual({ [GLOVES]: "current" });
  });

  it("is reopened by a new source that bears on it, in any chapter, and by no other", async () => {
    const { record, storage, draft, addDocument, addSource, standings } = await setUp();
    const LATER = "The keeper wore the gloves that the trustees gave.";
    const { id } = await addDocument("Two.md", LATER);
    await record("cast", "supported", SUPPORT);
    await record("gloves", "not_found", [], draft.blocks[1]);
    await record(
      "gloves",
      "not_found",
      [],
      JSON.parse((await storage.must("document.open", { documentId: id })).blocksJson)[0],
      id,
    );
    await addSource("tides.md", "The tide turns at the bell buoy, where the keeper fishes.");
    expect(await storage.must("claims.due", { projectId })).toEqual([]);
    await addSource("minutes.md", "The trustees voted one pair of gloves for the keeper.");
    expect(await standings()).toEqual({ [CAST]: "current", [GLOVES]: "reopened", [LATER]: "reopened" });
    await record("gloves", "supported", [{ source: "minutes.md", quote: "pair of gloves" }], draft.blocks[1]);
    expect(await storage.must("claims.due", { projectId })).toMatchObject([
      { sentence: LATER, reopenedBy: { source: "minutes.md" } },
    ]);
  });
});

describe("coverage", () => {
  it("tells read and fine from queried, changed since and never read", async () => {
    const { record, storage, draft } = await setUp();
    const { documentId, blocks } = draft;
    await storage.must("reading.markReviewed", {
      marks: blocks.map(({ block }) => ({ documentId, blockId: block.id, revision: 1 })),
    });
    await record("gloves", "not_found", [], blocks[1]);
    await draft.save({
      put: [draft.reworded(2, "The very end."), { position: "b00", block: paragraph("new", "More.") }],
    });
    const { stretches } = (await storage.must("claims.coverage", { projectId })).find(
      (each) => each.documentId === documentId,
    );
    expect(stretches.map(({ attention, words }) => `${attention} ${words}`)).toEqual([
      "fine 9",
      "queried 9",
      "changed 3",
      "unread 1",
    ]);
  });
});
