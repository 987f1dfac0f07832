import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { paragraph } from "../../../support/blocks.ts";
import { openTestStorage } from "../../../support/storage.ts";

describe("saving a document", () => {
  async function setUp() {
    const storage = openTestStorage();
    const { documentId, reworded } = await storage.importDraft("One.\n\nTwo.");
    const save = (commandId, text) =>
      storage.call("document.save", {
        commandId,
        documentId,
        baseRevision: 1,
        changes: { put: [reworded(1, text)], remove: [] },
        decisions: [],
      });
    const texts = async () =>
      JSON.parse((await storage.must("document.open", { documentId })).blocksJson).map(({ block }) =>
        textOf(block),
      );
    return { storage, save, texts };
  }

  it("returns the first receipt when a command repeats", async () => {
    const { storage, save } = await setUp();
    expect(await save("same", "New.")).toEqual(await save("same", "New."));
    expect(storage.deliveries.filter(({ event }) => event.type === "document.saved")).toHaveLength(1);
  });

  it("keeps the newer text when a stale save arrives", async () => {
    const { save, texts } = await setUp();
    await save("first", "Newer.");
    expect((await save("second", "Stale.")).code).toBe("stale-revision");
    expect(await texts()).toEqual(["One.", "Newer."]);
  });

  it("publishes nothing if the commit fails", async () => {
    const { storage, save, texts } = await setUp();
    storage.deliveries.length = 0;
    storage.stores.receipts.add = () => {
      throw new Error("The disk is full.");
    };
    expect((await save("first", "Lost?")).message).toBe("The disk is full.");
    expect([storage.deliveries, await texts()]).toEqual([[], ["One.", "Two."]]);
  });
});

describe("a late save of a paragraph with a footnote", () => {
  it.each([
    ["its own note", ["A black cat.", "Old."], ["A cat.", "Late note."], "Late note."],
    ["the other window's note", ["A cat.", "Other note."], ["A black cat.", "Old."], "Other note."],
  ])("keeps %s, and the words added beside it", async (_name, theirs, ours, note) => {
    const { importDraft, must } = openTestStorage();
    const { documentId, blocks, save } = await importDraft("A cat.[^1]\n\n[^1]: Old.");
    const put = ([text, markdown]) => {
      const block = paragraph(blocks[0].block.id, text);
      block.content.push({ type: "footnote", props: { markdown } });
      return [{ ...blocks[0], block }];
    };
    await save({ put: put(theirs) });
    const changes = { put: put(ours), remove: [] };
    await must("document.merge", { commandId: "late", documentId, baseRevision: 1, changes, decisions: [] });
    const { changes: text } = await must("history.compare", { documentId, from: 0, to: 3, limit: 9 });
    for (const words of [note, "A black cat."]) expect(JSON.stringify(text)).toContain(words);
  });
});
