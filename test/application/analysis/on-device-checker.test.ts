import { UNLOAD_AFTER_MS } from "../../../application/analysis/on-device/models.ts";
import { STEP_MS } from "../../../application/analysis/on-device/on-device-checker.ts";
import { CONFLICTS, FOLLOWS, NEITHER, scriptedModels } from "../../fakes/scripted-models.ts";
import { openSourcedDraft } from "../../support/evidence.ts";
import { projectId } from "../../support/storage.ts";

const SOURCES = {
  "ducks.md": "In the farmyard duck the wing bones are lighter. Its legs carry it about the yard.",
  "log.md": "The vessel foundered in a tempest. The cargo of wool was insured at Leith.",
};
const WRONG = "The wing bones of a farmyard duck are heavier.";
const RIGHT = "Her cargo of wool had been insured at Leith.";
const UNRELATED = "My aunt kept bees on the roof of her house.";

const entail = ({ claim }) =>
  /heavier|not|Bergen/.test(claim) ? CONFLICTS : /Friday/.test(claim) ? NEITHER : FOLLOWS;

async function setUp(paragraphs, { sources = SOURCES, ...script } = {}) {
  const models = scriptedModels({ entail, ...script });
  const project = await openSourcedDraft(sources, paragraphs.join("\n\n"), { models });
  const { storage, draft } = project;
  const step = (more) => storage.must("checker.step", { projectId, ...more });
  const query = { projectId, documentId: draft.documentId, isWholeProject: true, limit: 99 };
  return {
    ...project,
    models,
    step,
    read: async () => {
      while ((await step()).progress.stage !== "done");
      return project.check();
    },
    ledger: () => storage.must("claims.list", query),
    verdicts: async () =>
      Object.fromEntries(
        (await storage.must("claims.list", query)).entries.map(({ sentence, verdict }) => [
          sentence,
          verdict,
        ]),
      ),
  };
}

describe("the on-device checker", () => {
  it("does nothing until it is installed, and takes its cards and verdicts with it when it is removed", async () => {
    const { models, read, search, verdicts } = await setUp([WRONG], { isInstalled: false });
    expect(await read()).toEqual([]);
    expect(await search("ship sank")).toEqual([]);
    expect([...models.embedded, ...models.claims]).toEqual([]);

    models.isInstalled = true;
    expect(await read()).toHaveLength(1);
    models.isInstalled = false;
    expect(await read()).toEqual([]);
    expect(await verdicts()).toEqual({});
  });

  it("offers the source's own word for its opposite, with the sentence that has it", async () => {
    const { read } = await setUp([`${RIGHT} ${WRONG}`]);
    expect(await read()).toMatchObject([
      {
        kind: "edit",
        anchor: { quote: "heavier" },
        replacement: "lighter",
        author: { kind: "check", name: "on-device" },
        evidence: [{ source: "ducks.md", quote: "In the farmyard duck the wing bones are lighter." }],
      },
    ]);
  });

  it.each([
    ["Her cargo of wool was not insured at Leith.", "The source seems to say the opposite"],
    ["In Bergen they insured her cargo of wool.", "The source seems to say otherwise"],
  ])("only asks about “%s”", async (sentence, title) => {
    const { read } = await setUp([sentence]);
    expect(await read()).toMatchObject([{ kind: "note", title, anchor: { quote: sentence } }]);
  });

  it("puts a doubt that it is not sure of in the ledger and the provenance view, and not on a card", async () => {
    const unsure = { follows: -2, neither: 0, conflicts: 2 };
    const { read, verdicts, ledger, storage, draft } = await setUp([RIGHT], { entail: () => unsure });
    expect(await read()).toEqual([]);
    expect(await verdicts()).toEqual({ [RIGHT]: "contradicted" });
    expect(await ledger()).toMatchObject({ entries: [{ isOnDevice: true }] });
    expect((await ledger()).margin).toEqual({});

    const place = { projectId, documentId: draft.documentId };
    const marks = await storage.must("provenance.marks", { ...place, blockIds: [draft.blocks[0].block.id] });
    expect(marks).toContainEqual(expect.objectContaining({ kind: "doubted", evidence: expect.anything() }));
    expect((await storage.must("provenance.tally", place)).counts.doubted).toBe(1);
  });

  it("gives no verdict where no passage bears, nor on other languages", async () => {
    const german = "Die Flügelknochen der Ente sind nicht leichter.";
    const unsaid = "On Friday the owners had the wool cargo insured by brokers.";
    const sources = { ...SOURCES, "ente.md": "Die Flügelknochen der Ente sind leichter." };
    const { read, verdicts, models } = await setUp(
      [RIGHT, UNRELATED, "So much for all that wool.", german, unsaid],
      { sources },
    );
    await read();
    expect(await verdicts()).toEqual({ [RIGHT]: "supported", [unsaid]: "not_found" });
    expect(models.claims).toEqual([RIGHT, unsaid]);
  });

  it("leaves a wrong figure to the built-in card", async () => {
    const sources = { "bell.md": "The bell was cast in Leith during the winter of 1871." };
    const sentence = "During the winter of 1872 the bell was cast in Leith.";
    for (const answer of [CONFLICTS, FOLLOWS]) {
      const { read, verdicts } = await setUp([sentence], { sources, entail: () => answer });
      expect((await read()).map(({ author }) => author.name)).toEqual(["built-in"]);
      expect((await verdicts())[sentence]).not.toBe("supported");
    }
  });

  it("gives way to the partner's verdict", async () => {
    const { read, ledger, storage, draft } = await setUp([WRONG]);
    await read();
    await storage.must("claims.record", {
      documentId: draft.documentId,
      anchor: { blockId: draft.blocks[0].block.id, quote: WRONG, prefix: "", suffix: "" },
      readRevision: 1,
      verdict: "supported",
      quotes: [{ source: "ducks.md", quote: "the wing bones" }],
      note: "",
      model: "m",
    });
    expect(await read()).toEqual([]);
    expect((await ledger()).entries).toMatchObject([{ verdict: "supported", model: "m" }]);
  });

  it("says no more of a sentence whose card was dismissed", async () => {
    const { read, verdicts, draft } = await setUp([WRONG]);
    const [{ id: suggestionId }] = await read();
    await draft.save({ decisions: [{ type: "dismiss", suggestionId }] });
    expect(await read()).toEqual([]);
    expect(await verdicts()).toEqual({});
  });

  it("asks only about sentences that are new, wherever the others have moved", async () => {
    const { read, models, draft, addSource, check } = await setUp([WRONG, RIGHT]);
    const [card] = await read();
    models.claims.length = models.embedded.length = 0;

    await draft.rewrite(0, `${WRONG} ${RIGHT}`);
    expect(await check()).toMatchObject([{ id: card.id }]);
    await draft.rewrite(1, "A ship sank in that storm.");
    await addSource("more.md", "Wool is shorn.");
    await read();

    expect(models.claims).toEqual(["A ship sank in that storm."]);
    expect(models.embedded.filter((text) => /duck.*legs/.test(text))).toEqual([]);
  });

  it("follows the sources as they come and go", async () => {
    const { read, addSource, storage, check } = await setUp([WRONG], {
      sources: { "log.md": SOURCES["log.md"] },
    });
    expect(await read()).toEqual([]);
    const { id: sourceId } = await addSource("ducks.md", SOURCES["ducks.md"]);
    expect(await read()).toHaveLength(1);
    await storage.must("source.trash", { sourceId });
    expect(await check()).toEqual([]);
  });

  it("reads the caret's surroundings first, even before the sources, a little at a time", async () => {
    const sentences = ["Monday", "Tuesday", "Easter", "Whitsun", "Lammas"].map(
      (day) => `By ${day} the cargo of wool was insured.`,
    );
    const sources = { ...SOURCES, "other.md": "Bees swarm.", "another.md": "Herring shoal." };
    const { models, step, storage, draft } = await setUp(sentences, { sources });
    models.onCall = ({ claim }) => claim && storage.clock.advance(STEP_MS);
    const caret = { documentId: draft.documentId, blockId: draft.blocks[3].block.id };

    expect((await step({ caret })).progress).toMatchObject({ stage: "sources", total: 4 });
    expect(models.claims).toEqual([sentences[3]]);
    while ((await step({ caret })).progress.stage !== "done");
    expect(models.claims).toEqual([3, 2, 4, 1, 0].map((index) => sentences[index]));

    await storage.clock.advance(UNLOAD_AFTER_MS);
    expect(models.stops).toBe(1);
  });

  it("finds a passage and its sentence by their meaning, for the window and the partner alike", async () => {
    const sources = { ...SOURCES, "log.md": "Dawn came. The vessel foundered in a tempest." };
    const { step, search } = await setUp([UNRELATED], { sources });
    await step({ isSourcesOnly: true });
    const found = [{ source: "log.md", quote: "The vessel foundered in a tempest." }];
    expect(await search("ship sank storm")).toMatchObject(found);
    expect(await search("A ship sank in that storm.", { isClaim: true })).toMatchObject(found);
    expect(await search("bees")).toEqual([]);
  });

  it("lets the reranker settle a close call", async () => {
    const sources = {
      "a.md": "Wool was insured at Leith in May.",
      "b.md": "Wool was insured at Leith in June.",
    };
    for (const [month, source] of [
      ["May", "a.md"],
      ["June", "b.md"],
    ]) {
      const { search } = await setUp([UNRELATED], {
        sources,
        relevance: ({ passage }) => Number(passage.includes(month)),
      });
      expect((await search(RIGHT))[0].source).toBe(source);
    }
  });

  it("says when a model fails, and searches by words meanwhile", async () => {
    const { models, storage, search } = await setUp([WRONG]);
    models.onCall = () => Promise.reject(new Error("Its file is damaged."));
    expect(await storage.call("checker.step", { projectId })).toMatchObject({
      code: "checker-failed",
      message: expect.stringContaining("damaged"),
    });
    expect(await search("wool")).toMatchObject([{ source: "log.md" }]);
  });
});
