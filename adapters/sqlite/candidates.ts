import { compareLibraries, type Comparison } from "../../application/storage/data/library-copies.ts";
import { faultsIn } from "./integrity.ts";
import { SCHEMA_PLAN, versionOf } from "./migrations.ts";
import { openReader } from "./reader.ts";
import { APPLICATION_ID } from "./schema.ts";
import { reading } from "./snapshot.ts";
import { sqliteStores } from "./stores.ts";

/** Whether the file is a whole library that this Scribe can open. */
export function isSoundLibrary(path: string): boolean {
  try {
    return reading(path, (sqlite) => {
      const setting = (name: string) => sqlite.pragma(name, { simple: true }) as number;
      const isOurs =
        setting("application_id") === APPLICATION_ID && setting("user_version") <= versionOf(SCHEMA_PLAN);
      return isOurs && faultsIn(sqlite).length === 0;
    });
  } catch {
    return false;
  }
}

/** For two sound libraries. One of an earlier format is upgraded in memory. */
export function compareFiles(foundPath: string, ourPath: string, now: number): Comparison {
  const [found, ours] = [openReader(foundPath), openReader(ourPath)];
  try {
    return compareLibraries(sqliteStores(found), sqliteStores(ours), now);
  } finally {
    found.close();
    ours.close();
  }
}
