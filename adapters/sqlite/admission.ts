import { existsSync, statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { DATABASE_DAMAGED } from "../../application/contracts/data.ts";
import { diskTroubleOf } from "../../domain/data/disk-trouble.ts";
import { done, messageOf, ok, refuse, type Result } from "../../domain/result.ts";
import { makeDurable } from "./database.ts";
import { faultsIn, isCorruption, quickFaultsIn } from "./integrity.ts";
import { copyIntoMemory } from "./memory-copy.ts";
import { SCHEMA_PLAN, versionOf, type SchemaPlan } from "./migrations.ts";
import { APPLICATION_ID } from "./schema.ts";

export interface Admission {
  /** With a backup at hand, an absent or empty file is a loss rather than a beginning. */
  hasBackups(): Promise<boolean>;
  backUp(): Promise<Result<unknown>>;
  plan?: SchemaPlan;
}

const NO_SCHEMA = 0;

const damaged = (why: string) => refuse(DATABASE_DAMAGED, why);
const EMPTIED = damaged("It is missing or empty.");
const incompatible = (why: string) => refuse("database-incompatible", why);
const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Validates the file, and migrates an older one after a backup. A refused file is exactly as it was. */
export async function admitDatabase(path: string, admission: Admission): Promise<Result<null>> {
  const { plan = SCHEMA_PLAN } = admission;
  // Decided before opening, because SQLite deletes the log that it finds beside an empty file.
  if (sizeOf(path) === 0) return sizeOf(`${path}-wal`) > 0 ? EMPTIED : admitEmpty(admission);
  // Read-only, or closing would fold the log into a damaged file. Only a crash during creation leaves a journal.
  const version = using(path, !existsSync(`${path}-journal`), (sqlite) => inspect(sqlite, plan));
  if (!version.ok) return version;
  // Such is also a young library whose log was lost: until it first closes, its tables are only there.
  if (version.value === NO_SCHEMA) return admitEmpty(admission);
  if (version.value === versionOf(plan)) return done;

  const backup = await admission.backUp();
  if (!backup.ok) return incompatible(`It needs an upgrade, and a backup must come first. ${backup.message}`);
  return using(path, false, (sqlite) => migrate(sqlite, plan, version.value));
}

/** The same for a copy in memory, which needs no backup. The file is only read. */
export function admitCopy(path: string): Result<Sqlite.Database> {
  if (sizeOf(path) === 0) return incompatible("It cannot be made.");
  try {
    const sqlite = copyIntoMemory(path);
    const version = inspect(sqlite, SCHEMA_PLAN);
    if (!version.ok) return version;
    if (version.value === NO_SCHEMA) return EMPTIED;
    if (version.value < versionOf(SCHEMA_PLAN)) migrate(sqlite, SCHEMA_PLAN, version.value);
    return ok(sqlite);
  } catch (error) {
    return refusalOf(error);
  }
}

const refusalOf = (error: unknown) =>
  isCorruption(error)
    ? damaged("It is damaged.")
    : incompatible(diskTroubleOf(error)?.message ?? `SQLite says: ${messageOf(error)}.`);

const admitEmpty = async (admission: Admission): Promise<Result<null>> =>
  (await admission.hasBackups()) ? EMPTIED : done;

function using<T>(path: string, readonly: boolean, work: (sqlite: Sqlite.Database) => Result<T>): Result<T> {
  let sqlite: Sqlite.Database | undefined;
  try {
    return work((sqlite = new Sqlite(path, { readonly })));
  } catch (error) {
    return refusalOf(error);
  } finally {
    sqlite?.close();
  }
}

/** Gives the file's version. */
function inspect(sqlite: Sqlite.Database, plan: SchemaPlan): Result<number> {
  const setting = (name: string) => sqlite.pragma(name, { simple: true }) as number;
  if (setting("schema_version") === 0) return ok(NO_SCHEMA);
  const version = setting("user_version");
  if (setting("application_id") !== APPLICATION_ID || version < 1) {
    return incompatible(
      "It belongs to another program. Move it away, or choose another folder with --data-dir.",
    );
  }
  if (version > versionOf(plan))
    return incompatible("It was written by a newer Scribe. Update Scribe to open it.");
  const isCutShort = sizeOf(`${sqlite.name}-wal`) === 0 && sizeOf(sqlite.name) % setting("page_size") !== 0;
  if (isCutShort || quickFaultsIn(sqlite).length > 0) return damaged("It is damaged.");
  const missing = version === versionOf(plan) ? missingColumn(sqlite, plan) : undefined;
  return missing ? damaged(`It lacks ${missing}.`) : ok(version);
}

function missingColumn(sqlite: Sqlite.Database, { schema }: SchemaPlan): string | undefined {
  const columnsOf = (database: Sqlite.Database) =>
    database
      .prepare(
        "SELECT t.name || '.' || c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table'",
      )
      .pluck()
      .all() as string[];
  const model = new Sqlite(":memory:").exec(schema);
  const [wanted, present] = [columnsOf(model), new Set(columnsOf(sqlite))];
  model.close();
  return wanted.find((column) => !present.has(column));
}

function migrate(sqlite: Sqlite.Database, plan: SchemaPlan, from: number): Result<null> {
  makeDurable(sqlite);
  // Off, so that a step can rebuild a table. The keys are checked before the commit instead.
  sqlite.pragma("foreign_keys = OFF");
  sqlite.transaction(() => {
    for (const step of plan.steps.slice(from - 1)) {
      if (typeof step === "string") sqlite.exec(step);
      else step(sqlite);
    }
    const fault = missingColumn(sqlite, plan) ?? faultsIn(sqlite)[0];
    if (fault) throw new Error(`the upgrade was undone, because it went wrong at ${fault}`);
    sqlite.pragma(`user_version = ${versionOf(plan)}`);
  })();
  return done;
}
