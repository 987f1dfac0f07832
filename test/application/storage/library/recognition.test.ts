import { printed, scannedPdf } from "../../../support/scanned-files.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

const LINES = [
  "The harbour at Nantucket sheltered 84 whaling ships that winter.",
  "Ice closed the sound until March.",
  "Nobody sailed for the Azores.",
];
const SCAN = scannedPdf(LINES.map(() => ({ picture: printed(6, 8, 1) })));

/** `hold(page)` keeps recognition at that page, and gives a promise of its getting there. */
async function withScan(ports = {}) {
  const [seen, notices, holds] = [[], [], new Map()];
  async function see(page) {
    const held = holds.get(page);
    holds.delete(page);
    await held?.();
    seen.push(page);
    return LINES[page - 1];
  }
  const storage = openTestStorage({ ...ports, see, notify: (notice) => notices.push(notice) });
  const sourceId =
    (await storage.snapshot()).sources[0]?.id ??
    (await storage.must("source.import", { projectId, file: storage.file("log.pdf", SCAN) })).id;
  return {
    ...storage,
    sourceId,
    seen,
    notices,
    holds,
    hold: (page, until = new Promise(() => {})) =>
      new Promise((reached) => holds.set(page, () => (reached(), until))),
    run: () => storage.call("recognition.run", { sourceId }),
    search: async (query) =>
      (await storage.must("evidence.search", { projectId, query, within: "sources", limit: 1 })).passages,
    problems: async () => (await storage.must("maintenance.verify", null)).problems,
  };
}

describe("recognising a scan", () => {
  it("makes its text searchable, marked as recognised, and tells of its progress", async () => {
    const scan = await withScan();
    const [first, second] = await Promise.all([scan.run(), scan.run()]);
    expect(second).toEqual(first);
    expect(first.value.details).not.toHaveProperty("unreadPages");
    expect(scan.seen).toEqual([1, 2, 3]);
    expect(await scan.search("ice")).toMatchObject([{ page: 2, isRecognised: true }]);
    expect(scan.notices.map(({ jobs }) => jobs[0]?.done)).toEqual([0, 0, 1, 2, undefined]);
    expect([...scan.files.attachments.keys()]).toEqual([expect.stringMatching(/log\.pdf$/)]);
    expect(await scan.problems()).toEqual([]);
  });

  it("holds up nothing, keeps what is done when it is cancelled, and goes on from there", async () => {
    const scan = await withScan();
    const [reached, running] = [scan.hold(2), scan.run()];
    await reached;
    await (await scan.importDraft("A draft.")).rewrite(0, "Saved meanwhile.");
    await scan.must("recognition.cancel", null);
    expect((await running).value.details.unreadPages).toEqual([2, 3]);
    expect(await scan.search("harbour")).toHaveLength(1);
    await scan.run();
    expect(scan.seen).toEqual([1, 2, 3]);
  });

  it("goes on after Scribe has quit, and reads again a kept page that is damaged", async () => {
    const scan = await withScan();
    const [reached] = [scan.hold(3), scan.run()];
    await reached;
    await scan.must("storage.close", null);
    const { attachments } = scan.files;
    attachments.set(
      [...attachments.keys()].find((path) => path.endsWith("/1.json")),
      Buffer.from("{"),
    );
    const later = await withScan({ stores: scan.stores, files: scan.files });
    expect((await later.run()).value.details).not.toHaveProperty("unreadPages");
    expect(later.seen).toEqual([3, 1]);
  });

  it("passes over a page that fails, and says why", async () => {
    const scan = await withScan();
    scan.holds.set(2, () => Promise.reject(new Error("Bad picture.")));
    const { details, report } = (await scan.run()).value;
    expect(details.unreadPages).toEqual([2]);
    expect(report[0]).toBe("Page 2 could not be recognised: Bad picture.");
  });

  it("stops when its source goes to the trash, and leaves nothing behind once that is erased", async () => {
    const [scan, trashed] = [await withScan(), Promise.withResolvers()];
    const [reached, running] = [scan.hold(2, trashed.promise), scan.run()];
    await reached;
    trashed.resolve(await scan.must("source.trash", { sourceId: scan.sourceId }));
    expect(await running).toMatchObject({ code: "no-such-source" });
    await scan.must("trash.erase", { id: scan.sourceId });
    expect(scan.files.attachments.size).toBe(0);
  });
});

describe("a difference from recognised text", () => {
  it("is one lasting question, whether a check or the partner finds it", async () => {
    const scan = await withScan();
    await scan.run();
    const { documentId, blocks } = await scan.importDraft(
      `${LINES[0].replace("84", "48")}\n\nIt thawed in May.`,
    );
    const checked = async () => (
      await scan.must("checks.run", { projectId }),
      (await scan.snapshot()).suggestions
    );
    const cards = await checked();
    const question = { kind: "note", replacement: "", body: expect.stringContaining("look at the page") };
    expect(cards).toMatchObject([question]);
    expect(await checked()).toEqual(cards);

    const proposal = {
      kind: "edit",
      anchor: { blockId: blocks[1].block.id, quote: "May", prefix: "", suffix: "" },
      title: "Another month",
      body: "",
      replacement: "March",
      evidence: [{ source: "log.md", quote: "until March" }],
      author: { kind: "model", name: "m" },
    };
    const readRevision = scan.stores.documents.get(documentId).revision;
    expect(
      await scan.must("suggestion.propose", { commandId: "c", documentId, proposal, readRevision }),
    ).toMatchObject(question);
  });
});
