import { settle } from "../../../fakes/fake-clock.ts";
import { openTestHost } from "../../../support/host.ts";
import { projectId } from "../../../support/storage.ts";

describe("moving something to the trash", () => {
  async function setUp() {
    const { storage, openWindow } = await openTestHost();
    const { documentId } = await storage.importDraft("One.");
    await storage.must("project.dropBlankPage", { projectId });
    await storage.must("source.import", { projectId, file: storage.file("log.md", "We sailed.") });
    const window = await openWindow();
    async function undo() {
      window.features.alerts.takeOffer();
      await settle();
    }
    const { contents: library, alerts, feed } = window.features.library;
    return { documentId, window, undo, library, alerts, feed };
  }

  it("names the document, and Undo puts it back on the page", async () => {
    const { documentId, window, library, alerts, feed, undo } = await setUp();
    await library.trashDocument(documentId);
    expect(alerts.offered.get()).toMatchObject({ message: "Moved “Draft” to the trash.", label: "Undo" });
    await undo();
    expect([feed.documents.get().map(({ title }) => title), window.text()]).toEqual([["Draft"], ["One."]]);
  });

  it("names the source, and Undo puts it back in the list", async () => {
    const { library, alerts, feed, undo } = await setUp();
    await library.trashSource(feed.sources.get()[0].id);
    await settle();
    expect([alerts.offered.get().message, feed.sources.get()]).toEqual(["Moved “log” to the trash.", []]);
    await undo();
    expect(feed.sources.get()).toMatchObject([{ name: "log.md" }]);
  });
});
