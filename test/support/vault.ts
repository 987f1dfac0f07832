import { join } from "node:path";
import { diskBackupStore } from "../../adapters/filesystem/backup-store.ts";
import { Database } from "../../adapters/sqlite/database.ts";
import { snapshotDatabase } from "../../adapters/sqlite/snapshot.ts";
import { sqliteStores } from "../../adapters/sqlite/stores.ts";
import { checkpointIfDue } from "../../application/storage/suggestion/checkpoints.ts";
import { evolve } from "../../domain/suggestion/fact.ts";
import { memoryStores } from "../fakes/memory-stores.ts";
import { nextFact } from "./facts.ts";
import { openTestStorage } from "./storage.ts";

/** Real SQL, without the wait for a disk. */
export function quickSqliteStores() {
  return sqliteStores(Database.open(":memory:"));
}

export const BOTH_STORES = [
  ["memory", memoryStores],
  ["sqlite", quickSqliteStores],
];

export const backupStoreIn = (folder) => diskBackupStore(folder, async (paths) => snapshotDatabase(paths));

/** The storage use cases on a real database file, which the test can also reach with SQL. */
export function openStorageIn(folder, ports = {}) {
  const path = join(folder, "scribe.sqlite3");
  const database = Database.open(path);
  return { ...openTestStorage({ stores: sqliteStores(database), ...ports }), database, path };
}

/** Appends a fact for each `[suggestion number, choice]`, as the use cases would. */
export function appendFacts(stores, documentId, steps) {
  stores.transaction(() => {
    for (const [number, choice] of steps) {
      const suggestionId = `${documentId}-s${number}`;
      const state = stores.suggestions.get(suggestionId);
      const fact = nextFact(state, { suggestionId, documentId }, choice);
      stores.suggestions.append(fact, evolve(state, fact), 0);
      checkpointIfDue(stores, documentId);
    }
  });
}

export const manySteps = (count, suggestions = 7) =>
  Array.from({ length: count }, (_, index) => [index % suggestions, index % 11]);
