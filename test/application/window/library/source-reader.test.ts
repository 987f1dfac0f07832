import { settle } from "../../../fakes/fake-clock.ts";
import { openTestHost } from "../../../support/host.ts";
import { projectId } from "../../../support/storage.ts";

const LOG = [
  "<!-- page 1 -->\n\n# Outward\n\nThe lamp was lit.[^1]",
  "<!-- page 2 -->\n\n# Homeward\n\nThe lamp was lit.",
  "<!-- page 1 -->\n\n[^1]: A lamp of brass.",
].join("\n\n");

/** The text of a PDF, taken for one. No view is drawn, so a destination stays until the test arrives there. */
async function setUp() {
  const { storage, clock, openWindow } = await openTestHost();
  const { id: sourceId } = await storage.must("source.import", {
    projectId,
    file: storage.file("log.md", LOG),
  });
  const changes = { kind: "pdf", pageCount: 2, pageNumbering: [{ from: 1, first: "212" }] };
  await storage.must("source.setDetails", { sourceId, changes });
  async function read(place = {}) {
    const { library } = (await openWindow()).features;
    await library.sourceReader.open({ sourceId, ...place });
    const open = library.sourceReader.current.get();
    await open.loadMap();
    return { library, reader: library.sourceReader, open, going: () => open.resolve(open.destination.get()) };
  }
  async function wait() {
    await clock.advance(1_000);
    await settle();
  }
  return { storage, sourceId, read, wait };
}

describe("the reader", () => {
  it("opens a place on its own page, though its words stand on another too", async () => {
    const { read } = await setUp();
    const { open, going } = await read({ quote: "The lamp was lit", page: 2 });
    expect(going()).toMatchObject({ page: 2, words: open.quoted.get() });
  });

  it("says when the words are not there", async () => {
    const { read } = await setUp();
    expect((await read({ quote: "The lamp was out" })).open.remark.get()).toMatch(/not in this source/);
  });

  it("reopens in a new window as it was left", async () => {
    const { read, wait } = await setUp();
    const { open } = await read();
    open.arrive({ page: 2, fraction: 0.5 });
    open.zoomBy(1);
    await wait();
    const again = await read();
    expect([again.going(), again.open.zoom.get()]).toEqual([{ page: 2, fraction: 0.5 }, 1.1]);
  });

  it("tries the pages again after a place that only the text could show", async () => {
    const { read, sourceId } = await setUp();
    const { open, reader } = await read();
    open.fallBackOnText("A scan.");
    await reader.open({ sourceId, quote: "brass" });
    expect([open.showsText.get(), open.remark.get()]).toEqual([false, undefined]);
  });

  it("finds from the page in view, a note with its page, and goes round", async () => {
    const { read, wait } = await setUp();
    const { open, going } = await read();
    open.arrive({ page: 2, fraction: 0 });
    open.finder.open("LAMP");
    await wait();
    const pages = [1, 2, 3, 4].map(() => {
      const { page } = going();
      open.finder.step("next");
      return page;
    });
    expect(pages).toEqual([2, 1, 1, 2]);
  });

  it("goes to a printed page, and says when there is none", async () => {
    const { read } = await setUp();
    const { open, going, library } = await read();
    const [source] = library.feed.sources.get();
    expect([open.goToPage(source, "213"), going().page]).toEqual([true, 2]);
    expect([open.goToPage(source, "99"), open.remark.get()]).toEqual([
      false,
      "There is no page “99” in this source.",
    ]);
  });

  it("closes when its source goes to the trash", async () => {
    const { read, sourceId } = await setUp();
    const { reader, library } = await read();
    await library.contents.trashSource(sourceId);
    await settle();
    expect(reader.current.get()).toBeUndefined();
  });

  it("says where a missing original belongs", async () => {
    const { read } = await setUp();
    const { open } = await read();
    await open.original.size().catch((error) => open.failToDraw(error));
    expect([open.showsText.get(), open.remark.get()]).toEqual([true, expect.stringContaining("originals/")]);
  });
});

describe("a conversion's report", () => {
  it("is still there in a new window, and stays read", async () => {
    const { read } = await setUp();
    const { files } = (await read()).library;
    files.report("a.docx", ["Comments were left out."]);
    files.markReportsRead();
    files.report("b.docx", ["Colours were dropped."]);
    expect((await read()).library.files.reports.get()).toMatchObject([
      { file: "a.docx", isRead: true },
      { file: "b.docx", isRead: false },
    ]);
  });
});
