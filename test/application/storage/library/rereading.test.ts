import { createHash } from "node:crypto";
import { refuse } from "../../../../domain/result.ts";
import { memoryBackupStore } from "../../../fakes/memory-backup-store.ts";
import { memoryStores } from "../../../fakes/memory-stores.ts";
import { memoryWorkspaceFiles } from "../../../fakes/memory-workspace-files.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

const ORIGINAL =
  "<title>The Canal</title><p>The canal company was wound up by its creditors in 1887.<sup>[7]</sup> It sank.";
const OLD_TEXT = "<!-- page 1 -->\n\nThe canal company was wound up by its creditors in 1887.7 It sank.\n";
const DRAFT = "The canal company was wound up by its creditors in 1887.";
const ORIGINAL_PATH = "originals/old/canal.html";
const sourceId = "old";

/** Storage with one source as format 1 left it: no details, no checksums, and a backup or none. */
async function setUp({ name = "canal.md", backedUp, modifiedAt = 0 } = {}) {
  const [stores, files, warnings] = [memoryStores(), memoryWorkspaceFiles(), []];
  const copy = (path, text, at) => ({
    backup: { name: "first", createdAt: 99_000 },
    path: `projects/${projectId}/${path}`,
    bytes: text.length,
    modifiedAt: at,
    sha256: createHash("sha256").update(text).digest("hex"),
  });
  const recordedFiles = async () =>
    backedUp ? [copy(`sources/${name}`, backedUp, modifiedAt), copy(ORIGINAL_PATH, ORIGINAL, 0)] : [];
  const backupStore = { ...memoryBackupStore(), recordedFiles };
  const storage = openTestStorage({ stores, files, backupStore, warn: (message) => warnings.push(message) });
  const write = (text) => files.writeSource(projectId, name, Buffer.from(text));
  const writeOriginal = (text) =>
    files.writeAttachment(projectId, { path: ORIGINAL_PATH, bytes: Buffer.from(text) });
  await write(OLD_TEXT);
  await writeOriginal(ORIGINAL);
  stores.sources.put({
    id: sourceId,
    projectId,
    name,
    bytes: OLD_TEXT.length,
    importedAt: 0,
    absences: [],
    details: {},
  });
  return {
    ...storage,
    warnings,
    write,
    writeOriginal,
    reread: () => storage.must("sources.reread", { projectId }),
    source: () => stores.sources.get(sourceId),
    text: async () => (await files.readSource(projectId, name)).toString(),
    problems: async () => (await storage.must("maintenance.verify", null)).problems.map(({ kind }) => kind),
  };
}

describe("a source of format 1", () => {
  it("is read again from its original, once, and the doctor is content", async () => {
    const { reread, source, text, problems, deliveries, warnings } = await setUp({ backedUp: OLD_TEXT });
    await Promise.all([reread(), reread()]);
    await reread();
    expect(await text()).toContain("1887.<sup>");
    expect(source()).toMatchObject({
      importedAt: 0,
      absences: [],
      details: { kind: "html", title: "The Canal" },
    });
    expect(deliveries.filter(({ event }) => event.type === "source.reread")).toHaveLength(1);
    expect([...(await problems()), ...warnings]).toEqual([]);
  });

  it("keeps its verdicts, and loses its false card", async () => {
    const { reread, must, importDraft, snapshot, stores, newId } = await setUp();
    const { documentId, blocks } = await importDraft(DRAFT);
    const anchor = { blockId: blocks[0].block.id, quote: "1887", prefix: DRAFT.slice(-37, -5), suffix: "." };
    const readRevision = stores.documents.get(documentId).revision;
    const quotes = [{ source: "canal.md", quote: "wound up by its creditors in 1887.7" }];
    await must("claims.record", {
      documentId,
      anchor,
      readRevision,
      quotes,
      verdict: "supported",
      note: "",
      model: "m",
    });
    const author = { kind: "check", name: "built-in" };
    const proposal = {
      kind: "edit",
      anchor,
      title: "The source has 1887.7",
      body: "",
      replacement: "1887.7",
      evidence: quotes,
      author,
    };
    await must("suggestion.propose", { commandId: newId(), documentId, proposal, readRevision });
    const ledger = () => must("claims.list", { projectId, documentId, isWholeProject: true, limit: 9 });
    const before = await ledger();

    await reread();
    expect((await snapshot()).suggestions).toEqual([]);
    expect(await ledger()).toEqual(before);
    const [span] = await must("source.locate", { sourceId, places: before.entries[0].evidence });
    expect(DRAFT.slice(span.from, span.to)).toBe("wound up by its creditors in 1887");
  });

  it("has a card that still holds quote its new text", async () => {
    const { reread, must, importDraft, snapshot, write, writeOriginal, source, stores } = await setUp();
    const old = "The canal company sold its 140 remaining barges to the railway,7 and closed.\n";
    await write(old);
    await writeOriginal(`<p>${old.replace(",7", ",<sup>[7]</sup>")}`);
    stores.sources.put({ ...source(), bytes: old.length });
    await importDraft("The canal company sold its 410 remaining barges to the railway.");
    const quotes = async () => (await snapshot()).suggestions.map(({ evidence }) => evidence[0].quote);
    await must("checks.run", { projectId });
    expect(await quotes()).toEqual([expect.stringContaining("railway,7 and")]);
    await reread();
    await must("checks.run", { projectId });
    expect(await quotes()).toEqual([expect.stringContaining("railway, and")]);
  });

  it("is finished after a crash between its text and its record", async () => {
    const finished = await setUp();
    await finished.reread();
    const { write, reread, source, problems, warnings } = await setUp({ backedUp: OLD_TEXT });
    await write(await finished.text());
    await reread();
    expect(source()).toEqual(finished.source());
    expect([...(await problems()), ...warnings]).toEqual([]);
  });

  const EDITED = OLD_TEXT.replace("sank", "rose");
  it.each([
    ["changed by hand", {}, ({ write }) => write(`${OLD_TEXT}More.`), ["changed-source"]],
    ["changed by hand", { backedUp: OLD_TEXT }, ({ write }) => write(EDITED), ["changed-source"]],
    ["changed by hand", { backedUp: EDITED, modifiedAt: 60_000 }, ({ write }) => write(EDITED), []],
    [
      "original is missing",
      { backedUp: OLD_TEXT },
      ({ files }) => files.removeAttachment(projectId, ORIGINAL_PATH),
      ["missing-original"],
    ],
    [
      "original has changed",
      { backedUp: OLD_TEXT },
      ({ writeOriginal }) => writeOriginal("<p>Other."),
      ["changed-original"],
    ],
    ["can no longer be read", {}, ({ writeOriginal }) => writeOriginal(""), []],
  ])(
    "is kept as it is, with one warning that says “%s”, and raises no false card",
    async (why, options, meddle, found) => {
      const storage = await setUp(options);
      await meddle(storage);
      await storage.importDraft(DRAFT);
      const before = await storage.text();
      await storage.reread();
      await storage.reread();
      await storage.must("checks.run", { projectId });
      expect(await storage.text()).toBe(before);
      expect(storage.warnings).toEqual([expect.stringContaining(why)]);
      expect(await storage.problems()).toEqual(found);
      expect((await storage.snapshot()).suggestions).toEqual([]);
    },
  );

  it("keeps the name that the writer gave it", async () => {
    const { reread, source } = await setUp({ name: "Brayford.md", backedUp: OLD_TEXT, modifiedAt: 60_000 });
    await reread();
    expect(source().details).toMatchObject({ kind: "html", title: "Brayford" });
  });

  it("is read again in the trash, and stays there", async () => {
    const { must, reread, text, deliveries, problems } = await setUp();
    await must("source.trash", { sourceId });
    await reread();
    expect(deliveries.at(-1).event.type).toBe("source.trashed");
    await must("trash.restore", { id: sourceId });
    expect(await text()).toContain("1887.<sup>");
    expect(await problems()).toEqual([]);
  });

  it("is read all the same if it is trashed, or an import is cancelled, meanwhile", async () => {
    const { must, reread, converter, source, warnings } = await setUp();
    const { call } = converter;
    const mishaps = [
      async () => refuse("cancelled", ""),
      (...request) => must("source.trash", { sourceId }).then(() => call(...request)),
    ];
    converter.call = (...request) => (mishaps.shift() ?? call)(...request);
    await reread();
    expect(source().details.title).toBe("The Canal");
    expect(warnings).toEqual([]);
  });

  it("is known when its file is added again, before and after it is read", async () => {
    const { call, file, reread } = await setUp();
    const add = () => call("source.import", { projectId, file: file("copy.html", ORIGINAL) });
    expect(await add()).toMatchObject({ code: "already-added" });
    await reread();
    expect(await add()).toMatchObject({ code: "already-added" });
  });
});
