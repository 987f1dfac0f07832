import { textOf } from "../../../domain/document/passage.ts";
import { openTestStorage } from "../../support/storage.ts";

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
      (await storage.must("document.open", { documentId })).blocks.map(({ block }) => textOf(block));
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
