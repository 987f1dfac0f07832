import { ferryPdf } from "../../../support/annotated-pdf.ts";
import { openSourcedDraft } from "../../../support/evidence.ts";
import { projectId } from "../../../support/storage.ts";

const COAL = "The ferries carried coal, timber and salted fish.";
const BELL = "The bell was cast in Leith.";

async function setUp(draftText = "Nothing yet.\n\nNor here.") {
  const project = await openSourcedDraft(
    { "log.md": `# The Log\n\n## Cargo\n\n${COAL}\n\n## Bells\n\n${BELL}` },
    draftText,
  );
  const { must } = project.storage;
  const sourceId = project.sources["log.md"].id;
  const bell = { id: "bell", sourceId, quote: BELL, heading: "Bells", offset: 70, note: "Ask the foundry" };
  const coal = { id: "coal", sourceId, quote: COAL, heading: "Cargo", offset: 14, note: "" };
  for (const highlight of [bell, coal]) await must("highlight.save", highlight);
  const page = (more) => must("highlights.list", { projectId, query: "", limit: 10, ...more });
  const listed = async (more) => (await page(more)).entries.map(({ highlight }) => highlight.id);
  const uses = async () => (await page()).entries.map((entry) => entry.uses.map(({ kind }) => kind).join());
  return { ...project, must, sourceId, bell, coal, page, listed, uses };
}

describe("the project's highlights", () => {
  it("are listed in reading order, and found by their words, their notes and their source", async () => {
    const { listed, page } = await setUp();
    expect(await listed()).toEqual(["coal", "bell"]);
    expect(await listed({ query: "ferry carry" })).toEqual(["coal"]);
    expect(await listed({ query: "LEITH foun" })).toEqual(["bell"]);
    expect(await listed({ query: "log" })).toEqual(["coal", "bell"]);
    expect(await listed({ filter: "noted" })).toEqual(["bell"]);
    expect(await page({ query: "whale" })).toMatchObject({ entries: [], isEmpty: false });
  });

  it("are used for as long as the draft quotes them, and only a changed block is read again", async () => {
    const { draft, storage, uses, listed } = await setUp();
    expect(await uses()).toEqual(["", ""]);
    await draft.rewrite(1, `He wrote: “${COAL}”`);
    const read = [];
    const { get } = storage.stores.blocks;
    storage.stores.blocks.get = (documentId, blockId) => (read.push(blockId), get(documentId, blockId));
    expect(await uses()).toEqual(["quoted", ""]);
    expect(new Set(read)).toEqual(new Set([draft.blocks[1].block.id]));
    expect([await listed({ filter: "used" }), await listed({ filter: "unused" })]).toEqual([
      ["coal"],
      ["bell"],
    ]);
    await draft.rewrite(1, "He wrote nothing.");
    expect(await uses()).toEqual(["", ""]);
  });

  it("are used if the draft had the words first, or cites the place, but not by a document in the trash", async () => {
    const { must, coal, draft, uses } = await setUp(
      "They had “salted fish”. It rang.[^1]\n\n[^1]: *The Log*, “Bells”.",
    );
    expect(await uses()).toEqual(["", "cited"]);
    await must("highlight.save", { ...coal, id: "fish", quote: "salted fish", offset: 51 });
    expect(await uses()).toEqual(["", "quoted", "cited"]);
    await must("document.trash", { documentId: draft.documentId });
    expect(await uses()).toEqual(["", "", ""]);
  });

  it("follow their source through a rename, the trash and erasing", async () => {
    const { must, storage, sourceId, bell, listed, page } = await setUp();
    await must("source.rename", { sourceId, name: "Journal" });
    expect(await listed()).toHaveLength(2);
    await must("source.trash", { sourceId });
    expect((await page()).isEmpty).toBe(true);
    await must("highlight.save", { ...bell, note: "Finished late" });
    await must("trash.restore", { id: sourceId });
    expect(await listed({ query: "finished" })).toEqual(["bell"]);
    await must("source.trash", { sourceId });
    await must("trash.erase", { id: sourceId });
    expect(await storage.call("highlight.save", bell)).toMatchObject({ code: "no-such-source" });
    expect(await listed()).toEqual([]);
  });

  it("come in with a PDF, and once only however often it is read again", async () => {
    const { storage, must, addSource, page } = await setUp();
    const marks = [{ on: ["at dawn"], comment: "Early" }, { on: ["at dusk"] }];
    const source = await addSource("ferries.pdf", ferryPdf(marks));
    const inPdf = () => storage.stores.highlights.changes(source.id, 0).put;
    const [dawn, dusk] = inPdf();
    expect((await page({ query: "early" })).entries).toMatchObject([
      { highlight: { quote: "at dawn", page: 1 } },
    ]);
    await must("highlight.remove", { id: dusk.id });
    await must("highlight.save", { ...dawn, note: "Mine" });
    storage.stores.sources.put({ ...storage.stores.sources.get(source.id), details: {} });
    await must("sources.reread", { projectId });
    expect(storage.stores.sources.get(source.id).details.kind).toBe("pdf");
    expect(inPdf()).toEqual([{ ...dawn, note: "Mine" }]);
  });

  it("come in when a source of format 1 is read again", async () => {
    const { storage, must, listed } = await setUp();
    const [text, bytes] = [Buffer.from("<!-- page 1 -->\n\nOld."), ferryPdf([{ on: ["at dawn"] }])];
    await storage.files.writeSource(projectId, "ferries.md", text);
    await storage.files.writeAttachment(projectId, { path: "originals/old/ferries.pdf", bytes });
    const record = { id: "old", projectId, name: "ferries.md", bytes: text.length, importedAt: 0 };
    storage.stores.sources.put({ ...record, absences: [], details: {} });
    await must("sources.reread", { projectId });
    expect(await listed({ query: "dawn" })).toHaveLength(1);
  });
});
