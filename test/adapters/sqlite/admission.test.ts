import {
  copyFileSync,
  existsSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import AdmZip from "adm-zip";
import Sqlite from "better-sqlite3";
import { admitDatabase } from "../../../adapters/sqlite/admission.ts";
import { Database } from "../../../adapters/sqlite/database.ts";
import { SCHEMA_PLAN, versionOf } from "../../../adapters/sqlite/migrations.ts";
import { SCHEMA } from "../../../adapters/sqlite/schema.ts";
import { done, refuse } from "../../../domain/result.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";
import { backupStoreIn, openStorageIn } from "../../support/vault.ts";

async function library() {
  const folder = temporaryFolder();
  const { importDraft, must, path } = openStorageIn(folder);
  await importDraft("A paragraph.\n\n".repeat(300));
  await must("storage.close", null);
  const backupStore = backupStoreIn(folder);
  const admit = (admission) =>
    admitDatabase(path, {
      hasBackups: async () => true,
      backUp: () => backupStore.create("before-migration", 1),
      ...admission,
    });
  return { path, backupStore, admit };
}

const sql = (text) => (path) => new Sqlite(path).exec(text).close();
const cut = (length) => (path) => truncateSync(path, length(statSync(path).size));

function ask(path, query) {
  const sqlite = new Sqlite(path);
  const answer = sqlite.prepare(query).pluck().get();
  sqlite.close();
  return answer;
}

const FORMAT_1 = fileURLToPath(new URL("../../released/format-1/data.zip", import.meta.url));

/** The released database, changed by the statement and then upgraded. */
async function upgraded(statement = "") {
  const path = join(temporaryFolder(), "scribe.sqlite3");
  writeFileSync(path, new AdmZip(FORMAT_1).readFile("scribe.sqlite3"));
  sql(statement)(path);
  expect(await admitDatabase(path, { backUp: async () => done })).toEqual(done);
  return path;
}

describe("admitting a database", () => {
  it("passes a sound file, and a new folder", async () => {
    const { path, admit } = await library();
    expect(await admit()).toEqual(done);
    for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true });
    expect(await admit({ hasBackups: async () => false })).toEqual(done);
    expect([(await admit()).code, existsSync(path)]).toEqual(["database-damaged", false]);
  });

  it.each([
    ["another program's", "database-incompatible", sql("PRAGMA application_id = 1")],
    ["a newer Scribe's", "database-incompatible", sql("PRAGMA user_version = 99")],
    ["a half", "database-damaged", cut((size) => size / 2)],
    ["a slightly short", "database-damaged", cut((size) => size - 10)],
    ["an emptied", "database-damaged", cut(() => 0)],
    ["a text", "database-damaged", (path) => writeFileSync(path, "Not a database. ".repeat(99))],
    [
      "an overwritten",
      "database-damaged",
      (path) => writeFileSync(path, readFileSync(path).fill(7, statSync(path).size - 8_192)),
    ],
    ["a blank", "database-damaged", (path) => (rmSync(path), sql("PRAGMA journal_mode = WAL")(path))],
    ["an incomplete", "database-damaged", sql("DROP TABLE receipts")],
  ])("refuses %s file, untouched", async (_name, code, spoil) => {
    const { path, admit } = await library();
    spoil(path);
    const before = readFileSync(path);
    expect((await admit()).code).toBe(code);
    expect(readFileSync(path).equals(before)).toBe(true);
  });

  it("passes a file whose creation was cut short", async () => {
    const path = join(temporaryFolder(), "scribe.sqlite3");
    sql("PRAGMA journal_mode = WAL")(path);
    expect(await admitDatabase(path, { hasBackups: async () => false })).toEqual(done);
  });

  it("keeps the log of an emptied file", async () => {
    const live = join(temporaryFolder(), "live");
    const database = Database.open(live);
    const path = `${live}-crashed`;
    copyFileSync(`${live}-wal`, `${path}-wal`);
    writeFileSync(path, "");
    database.close();
    expect((await admitDatabase(path, { hasBackups: async () => false })).code).toBe("database-damaged");
    expect(statSync(`${path}-wal`).size).toBeGreaterThan(0);
  });
});

describe("migration", () => {
  const addColumn = "ALTER TABLE documents ADD COLUMN motto TEXT;";
  const planOf = (...steps) => ({ schema: SCHEMA + addColumn, steps: [...SCHEMA_PLAN.steps, ...steps] });
  const version = versionOf(SCHEMA_PLAN);

  it("runs the steps that a file lacks, once, after a backup of the old version", async () => {
    const { path, backupStore, admit } = await library();
    expect(await admit({ plan: planOf(addColumn) })).toEqual(done);
    const [backup] = await backupStore.list();
    expect(ask(join(backupStore.folder, backup.name, "scribe.sqlite3"), "PRAGMA user_version")).toBe(version);

    const plan = planOf(addColumn, "UPDATE documents SET motto = 'Of ' || title");
    expect(await admit({ plan, backUp: async () => done })).toEqual(done);
    expect(await admit({ plan, backUp: undefined })).toEqual(done);
    expect([ask(path, "PRAGMA user_version"), ask(path, "SELECT min(motto) FROM documents")]).toEqual([
      version + 2,
      "Of Draft",
    ]);
  });

  it("gives the documents of version 1 no title mode and no original", async () => {
    const path = await upgraded();
    expect(ask(path, "SELECT count(*) FROM documents")).toBeGreaterThan(0);
    expect(ask(path, "SELECT count(title_mode) + count(original_path) FROM documents")).toBe(0);
  });

  const withDetails = `SELECT json_group_object(id, json(details)) FROM (
    SELECT id, details FROM projects UNION SELECT id, details FROM documents UNION SELECT id, details FROM sources
  ) WHERE details != '{}'`;

  it("moves the word targets of version 1 to their document and project, and drops one that has neither", async () => {
    const path = await upgraded(
      "UPDATE preferences SET json = json_set(json, '$.erased', 5) WHERE name = 'wordTargets'",
    );
    expect(JSON.parse(ask(path, withDetails))).toEqual({
      "default-project": { wordTarget: 80_000 },
      "e28f5c5e-c8d6-47cb-b4c9-05f37bb62b1d": { wordTarget: 2_000 },
    });
    expect(ask(path, "SELECT count(*) FROM preferences WHERE name = 'wordTargets'")).toBe(0);
  });

  it.each([
    ["no", "DELETE FROM preferences"],
    ["unreadable", "UPDATE preferences SET json = '{\"a' WHERE name = 'wordTargets'"],
  ])("upgrades a file with %s word targets", async (_name, statement) => {
    expect(ask(await upgraded(statement), withDetails)).toBe("{}");
  });

  it.each([
    [
      "the backup fails",
      { plan: planOf(addColumn), backUp: async () => refuse("backup-failed", "No room.") },
    ],
    ["a later step fails", { plan: planOf(addColumn, "UPDATE nowhere SET x = 1") }],
    ["a step orphans rows", { plan: planOf(addColumn, "DELETE FROM projects") }],
    ["the steps do not reach the schema", { plan: planOf("UPDATE documents SET title = ''") }],
  ])("changes nothing if %s", async (_name, admission) => {
    const { path, admit } = await library();
    const before = readFileSync(path);
    expect((await admit(admission)).code).toBe("database-incompatible");
    expect(ask(path, "PRAGMA user_version")).toBe(version);
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});
