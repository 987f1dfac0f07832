import { settle } from "../../../fakes/fake-clock.ts";
import { openTestHost } from "../../../support/host.ts";
import { projectId } from "../../../support/storage.ts";

async function setUp() {
  const { storage, openWindow, clock } = await openTestHost();
  const file = storage.file("log.md", "We sailed at dawn.");
  const { id: sourceId } = await storage.must("source.import", { projectId, file });
  const window = await openWindow();
  const { highlights, sourceReader, alerts } = window.features.evidence;
  await sourceReader.open({ sourceId });
  await settle();
  const words = { sourceId, quote: "at dawn", offset: 10 };
  const stored = () => storage.stores.highlights.changes(sourceId, 0).put;
  return { storage, openWindow, clock, window, highlights, sourceReader, alerts, sourceId, words, stored };
}

describe("highlighting", () => {
  it("paints the words, makes one highlight of the same words twice, and is undone", async () => {
    const { highlights, sourceReader, words, stored } = await setUp();
    highlights.highlight(words);
    highlights.highlight(words);
    await settle();
    expect([stored(), sourceReader.marks.get()]).toMatchObject([[words], [{ place: words }]]);
    highlights.undo();
    await settle();
    expect([stored(), sourceReader.marks.get()]).toEqual([[], []]);
  });

  it("refuses more words than a highlight holds", async () => {
    const { highlights, alerts, words } = await setUp();
    expect(highlights.highlight({ ...words, quote: "ho ".repeat(9_000) })).toBeUndefined();
    expect(alerts.messages.get()).toEqual([expect.stringContaining("Select fewer words")]);
  });

  it("removes one in the middle of its note, and Undo brings back both", async () => {
    const { highlights, alerts, clock, words, stored } = await setUp();
    const highlight = highlights.highlight(words);
    highlights.notes.write(highlight, "Too ea");
    await highlights.remove(highlight);
    await clock.advance(1_000);
    expect(stored()).toEqual([]);
    alerts.takeOffer();
    await settle();
    expect(stored()).toMatchObject([{ ...words, note: "Too ea" }]);
  });
});

describe("a half-written note", () => {
  it.each([
    ["the source is closed", ({ sourceReader }) => sourceReader.close()],
    ["the source goes to the trash", ({ storage, sourceId }) => storage.must("source.trash", { sourceId })],
    ["another project is opened", ({ window }) => window.features.library.projects.create("Other")],
    ["the window is lost", ({ window, openWindow }) => (window.disconnect(), openWindow())],
  ])("is saved when %s", async (_when, change) => {
    const context = await setUp();
    const { highlights, clock, words, stored } = context;
    const highlight = highlights.highlight(words);
    await settle();
    highlights.notes.write(highlight, "Too ea");
    await change(context);
    await clock.advance(1_000);
    expect(stored()).toMatchObject([{ note: "Too ea" }]);
  });
});
