import { diskTroubleOf } from "../../domain/data/disk-trouble.ts";
import { admitCopy } from "./admission.ts";
import { Database } from "./database.ts";
import { SCHEMA_PLAN, versionOf } from "./migrations.ts";

/** A second view of what storage has open: the file, or a copy where the disk left storage only that. */
export function openReader(path: string): Database {
  const database = Database.openToRead(path);
  try {
    if (database.number("PRAGMA user_version") === versionOf(SCHEMA_PLAN)) return database;
  } catch (error) {
    if (!diskTroubleOf(error)) throw error;
  }
  database.close();
  const copy = admitCopy(path);
  if (!copy.ok) throw new Error(copy.message);
  return Database.overCopy(copy.value);
}
