import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { diskReinstatement } from "../../../../adapters/filesystem/reinstatement.ts";
import { compareFiles, isSoundLibrary } from "../../../../adapters/sqlite/candidates.ts";
import { FileWatch } from "../../../../adapters/sqlite/database-watch.ts";
import { Database } from "../../../../adapters/sqlite/database.ts";
import { snapshotDatabase } from "../../../../adapters/sqlite/snapshot.ts";
import { sqliteStores } from "../../../../adapters/sqlite/stores.ts";
import { guardAgainstDisplacement, QUIET_MS } from "../../../../application/storage/data/displacement.ts";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { DAY_MS } from "../../../../domain/time.ts";
import { FakeClock } from "../../../fakes/fake-clock.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";
import { temporaryFolder } from "../../../support/temporary-folder.ts";
import { backupStoreIn, openStorageIn } from "../../../support/vault.ts";

const FILE = "scribe.sqlite3";
const onPosix = process.platform === "win32" ? describe.skip : describe;

/** A session that has reworded "Draft" and imported "Later" since the copy in `older` was made. */
async function session() {
  const [home, clock] = [temporaryFolder(), new FakeClock()];
  const [root, older, moved] = ["data", "older", "moved"].map((name) => join(home, name));
  for (const folder of [join(root, "projects", "p", "images"), older]) mkdirSync(folder, { recursive: true });
  writeFileSync(join(root, "projects", "p", "images", "a.png"), "picture");
  const path = join(root, FILE);
  const watch = new FileWatch(path);
  const database = Database.open(path, watch);
  const storage = openTestStorage({ stores: sqliteStores(database), clock });
  const draft = await storage.importDraft("One.\n\nTwo.");
  const { documentId } = draft;
  database.copyTo(join(older, FILE));
  await clock.advance(1);
  await draft.rewrite(0, "Saved in this session.");
  await storage.must("document.import", { projectId, file: storage.file("Later.md", "New.") });
  const { origin } = await storage.must("document.open", { documentId });
  const changes = { put: [draft.reworded(1, "Typed on.")], remove: [] };
  const nextSave = { commandId: "next", documentId, baseRevision: 2, origin, changes, decisions: [] };

  const databases = {
    copyOwn: (to) => database.copyTo(to),
    isOwnLog: () => watch.isOwnLog(),
    copy: snapshotDatabase,
    isSound: isSoundLibrary,
    compare: compareFiles,
  };
  const reinstatement = diskReinstatement(root, moved, databases, clock);
  const [notices, restarted] = [[], Promise.withResolvers()];
  const call = guardAgainstDisplacement(storage.call, {
    watch,
    reinstatement,
    texts: () => storage.sessionTexts.all(),
    clock,
    notify: (notice) => notices.push(notice.type),
    restart: restarted.resolve,
  });

  /** Gives the library that the next storage process has, once the window's next save is in. */
  async function recovered() {
    expect((await call("document.save", nextSave)).ok).toBe(false);
    expect(notices).toEqual(["storage.displaced"]);
    await clock.advance(QUIET_MS);
    await restarted.promise;
    watch.stop();
    const warnings = [];
    const next = openStorageIn(root, {
      clock,
      displacement: reinstatement.pending(),
      warn: (each) => warnings.push(each),
    });
    await next.must("project.open", {});
    await next.must("document.save", nextSave);
    const { documents, blocks } = next.stores;
    const texts = documents
      .list(projectId)
      .map(({ id, title }) => [title, blocks.list(id, { filter: "all" }).map(({ block }) => textOf(block))]);
    expect([next.database.faults(), warnings.length]).toEqual([[], 1]);
    return { library: Object.fromEntries(texts.filter(([, text]) => text.length > 0)), warning: warnings[0] };
  }

  /** Gives the older copy text of its own, as another computer would. */
  async function diverge() {
    await clock.advance(1);
    const other = openStorageIn(older, { clock });
    for (const [index, text] of ["Theirs.", "Theirs, again."].entries()) {
      const put = [draft.reworded(0, text)];
      const save = { ...nextSave, origin: undefined, commandId: text, baseRevision: index + 1 };
      await other.must("document.save", { ...save, changes: { put, remove: [] } });
    }
    other.stores.close();
  }
  function overwrite(bytes = readFileSync(join(older, FILE))) {
    // A library this small would otherwise survive in SQLite's cache.
    database.run("PRAGMA shrink_memory");
    writeFileSync(path, bytes);
  }
  return {
    ...storage,
    ...draft,
    root,
    older,
    moved,
    path,
    watch,
    database,
    call,
    recovered,
    diverge,
    overwrite,
  };
}

const ALL_TEXT = { Draft: ["Saved in this session.", "Typed on."], Later: ["New."] };

const REPLACEMENTS = {
  "renamed over": ({ older, path }) => renameSync(join(older, FILE), path),
  "copied over in place": ({ overwrite }) => overwrite(),
  "copied over with an empty log": ({ overwrite, path }) => (overwrite(), writeFileSync(`${path}-wal`, "")),
  "swapped with its folder": ({ root, older, moved }) => (renameSync(root, moved), renameSync(older, root)),
};
const LOSSES = {
  removed: ({ path }) => rmSync(path),
  "parted from its log": ({ path }) => rmSync(`${path}-wal`),
  "left with an emptied log": ({ path }) => writeFileSync(`${path}-wal`, ""),
  "removed with its folder": ({ root }) => rmSync(root, { recursive: true }),
  "moved with its folder": ({ root, moved }) => renameSync(root, moved),
  "overwritten with rubbish": ({ overwrite, path }) => (
    overwrite("rubbish"),
    writeFileSync(`${path}-wal`, "rubbish")
  ),
};

onPosix("a database under a running Scribe", () => {
  it.each(Object.entries({ ...REPLACEMENTS, ...LOSSES }))(
    "loses no text when it is %s",
    async (_how, displace) => {
      const running = await session();
      displace(running);
      const { library, warning } = await running.recovered();
      expect([library, warning]).toEqual([ALL_TEXT, expect.stringContaining("replaced, moved or removed")]);
    },
  );

  it.each(Object.entries(REPLACEMENTS))(
    "keeps the text of both when it is %s by a copy that has its own",
    async (_how, displace) => {
      const running = await session();
      await running.diverge();
      const theirs = readFileSync(join(running.older, FILE));
      displace(running);
      const { library, warning } = await running.recovered();
      expect(library).toEqual({ ...ALL_TEXT, "Draft (other copy)": ["Theirs, again.", "Two."] });
      expect(warning).toContain("“Draft (other copy)”");
      const [aside] = readdirSync(join(running.root, "set-aside"));
      expect(readFileSync(join(running.root, "set-aside", aside, FILE)).equals(theirs)).toBe(true);
    },
  );

  it("knows an earlier copy by a revision that has since been thinned, or a source that was erased", async () => {
    const { rewrite, documentId, stores, database, older, path, clock, watch } = await session();
    const [copy, source] = [join(older, "later"), { id: "s", projectId, name: "Log.md" }];
    stores.sources.put({ ...source, bytes: 1, importedAt: 0, absences: [], details: {} });
    database.copyTo(copy);
    stores.trash.erase({ ...source, kind: "source" });
    await rewrite(0, "Reworded a moment later.");
    stores.revisions.drop(documentId, 2);
    expect(compareFiles(copy, path, clock.now() + DAY_MS).isEarlierCopy).toBe(true);
    // Too young to have been thinned, so it is somebody else's.
    expect(compareFiles(copy, path, clock.now()).isEarlierCopy).toBe(false);
    watch.stop();
  });

  it.each([
    [
      "a copy that has its own",
      async (running) => (await running.diverge(), REPLACEMENTS["renamed over"](running)),
    ],
    [
      "an earlier copy, when only a backup can be read",
      async (running) => {
        await backupStoreIn(running.root).create("automatic", 1);
        running.overwrite();
        writeFileSync(`${running.path}-wal`, "");
      },
    ],
  ])("keeps a document of an earlier session that is not in %s", async (_what, displace) => {
    const running = await session();
    const all = running.sessionTexts.all.bind(running.sessionTexts);
    running.sessionTexts.all = () => all().filter(({ document }) => document.title !== "Later");
    await displace(running);
    expect((await running.recovered()).library).toMatchObject(ALL_TEXT);
  });

  it("falls back on the newest backup when neither side can be read", async () => {
    const running = await session();
    await backupStoreIn(running.root).create("automatic", 1);
    LOSSES["overwritten with rubbish"](running);
    const { library, warning } = await running.recovered();
    expect([library, warning]).toEqual([ALL_TEXT, expect.stringContaining("newest backup")]);
  });

  it("brings the projects' files along from a folder that was moved, and leaves them there too", async () => {
    const running = await session();
    LOSSES["moved with its folder"](running);
    await running.recovered();
    for (const folder of [running.root, running.moved])
      expect(existsSync(join(folder, "projects", "p", "images", "a.png"))).toBe(true);
  });

  it("is noticed with no call, is not closed into its replacement, and refuses a write that it overlapped", async () => {
    const idle = await session();
    const noticed = new Promise((resolve) => idle.watch.onDisplaced(resolve));
    idle.overwrite();
    await noticed;
    expect(() => idle.database.close()).toThrow("replaced");
    idle.watch.stop();

    const { database, path, watch } = await session();
    expect(() => database.transaction(() => rmSync(path))).toThrow("replaced");
    watch.stop();
  });

  it("raises no alarm for its own checkpoints, a backup or a copy, and keeps no timer", async () => {
    const { rewrite, root, moved, watch, clock, database } = await session();
    for (const letter of "abc") await rewrite(0, letter.repeat(3_000_000));
    await backupStoreIn(root).create("automatic", 1);
    cpSync(root, moved, { recursive: true });
    await rewrite(0, "Short.");
    await clock.advance(1);
    expect([watch.isDisplaced(), clock.timers.size]).toEqual([false, 0]);
    database.close();
  });
});
