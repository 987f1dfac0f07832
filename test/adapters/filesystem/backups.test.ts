import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { diskBackupStore } from "../../../adapters/filesystem/backup-store.ts";
import { diskRescue } from "../../../adapters/filesystem/rescue.ts";
import { Recovery } from "../../../application/host/recovery.ts";
import { done, refuse } from "../../../domain/result.ts";
import { FakeClock } from "../../fakes/fake-clock.ts";
import { valueOf } from "../../support/blocks.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";
import { backupStoreIn, openStorageIn } from "../../support/vault.ts";

const SOURCE = join("projects", "p", "sources", "Заметки.md");

async function library() {
  const root = temporaryFolder();
  const storage = openStorageIn(root);
  const draft = await storage.importDraft("One.");
  for (const folder of [join(SOURCE, ".."), "pi"]) mkdirSync(join(root, folder), { recursive: true });
  writeFileSync(join(root, SOURCE), "A source.");
  writeFileSync(join(root, "pi", "auth.json"), "{}");
  const backupStore = backupStoreIn(root);
  let now = 0;
  const backUp = async (reason = "automatic") =>
    join(backupStore.folder, valueOf(await backupStore.create(reason, ++now)).name);
  return { ...storage, ...draft, root, backupStore, backUp };
}

async function stalledRecovery(root) {
  const outcomes = [refuse("database-damaged", "It is damaged."), done];
  const recovery = new Recovery(async () => outcomes.shift(), diskRescue(root, new FakeClock()));
  expect(await recovery.start(undefined)).toEqual(done);
  return { offer: recovery.handlers["recovery.offer"], accept: recovery.handlers["recovery.accept"] };
}

describe("backups on disk", () => {
  it("hold the database and the projects' files but no keys, and share what has not changed", async () => {
    const { backUp, root, backupStore } = await library();
    const [first, second, asked] = [await backUp(), await backUp(), await backUp("requested")];
    expect(readdirSync(first).toSorted()).toEqual(["manifest.json", "projects", "scribe.sqlite3"]);
    expect([second, asked].map((folder) => statSync(join(folder, SOURCE)).nlink)).toEqual([2, 1]);

    writeFileSync(join(root, SOURCE), "A longer source.");
    const third = await backUp();
    expect([asked, third].map((folder) => readFileSync(join(folder, SOURCE), "utf8"))).toEqual([
      "A source.",
      "A longer source.",
    ]);
    writeFileSync(join(third, SOURCE), "A rotten source.");
    expect(await backupStore.verify((await backupStore.list())[0].name)).toEqual({
      database: true,
      files: false,
    });
  });

  it("leave nothing behind when the copy does not verify", async () => {
    const { database, backupStore } = await library();
    database.run("PRAGMA foreign_keys = OFF");
    database.run("DELETE FROM projects");
    expect((await backupStore.create("automatic", 1)).message).toContain("did not verify");
    expect(readdirSync(backupStore.folder)).toEqual([]);
  });

  it("ignore, then clear away, one that a crash cut short", async () => {
    const { root, backupStore, backUp } = await library();
    const { promise, resolve } = Promise.withResolvers();
    void diskBackupStore(root, ({ to }) => new Promise(() => resolve(writeFileSync(to, "half")))).create(
      "automatic",
      9,
    );
    await promise;
    expect(await backupStore.list()).toEqual([]);
    await backUp();
    expect(readdirSync(backupStore.folder)).toHaveLength(1);
  });
});

describe("recovery", () => {
  it("offers the newest good backup, keeps the damaged file and brings back lost files", async () => {
    const { root, path, backUp, rewrite, stores, documentId } = await library();
    await backUp();
    await rewrite(0, "Two.");
    await backUp();
    await rewrite(0, "Three.");
    truncateSync(join(await backUp(), "scribe.sqlite3"), 5_000);
    stores.close();
    writeFileSync(path, "damaged");
    rmSync(join(root, SOURCE));
    mkdirSync(join(root, "index"));

    const { offer, accept } = await stalledRecovery(root);
    expect(valueOf(await offer()).backup.createdAt).toBe(2);
    const [accepted, again] = await Promise.all([accept(), accept()]);
    expect([again.code, valueOf(await offer())]).toEqual(["nothing-to-recover", null]);
    expect(readFileSync(join(valueOf(accepted).setAsideIn, "scribe.sqlite3"), "utf8")).toBe("damaged");
    expect(readFileSync(join(root, SOURCE), "utf8")).toBe("A source.");
    expect(existsSync(join(root, "index"))).toBe(false);
    expect(openStorageIn(root).stores.documents.get(documentId).revision).toBe(2);
  });

  it("starts afresh when no backup is good, deleting nothing", async () => {
    const { root, path, backUp, stores } = await library();
    truncateSync(join(await backUp(), "scribe.sqlite3"), 5_000);
    stores.close();
    const { offer, accept } = await stalledRecovery(root);
    expect(valueOf(await offer()).backup).toBeNull();
    expect(readdirSync(valueOf(await accept()).setAsideIn).toSorted()).toEqual(["backups", "scribe.sqlite3"]);
    expect([existsSync(path), existsSync(join(root, SOURCE))]).toEqual([false, true]);
  });
});
