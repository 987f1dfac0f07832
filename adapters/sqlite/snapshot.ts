import Sqlite from "better-sqlite3";
import { faultsIn } from "./integrity.ts";

export function reading<T>(path: string, work: (sqlite: Sqlite.Database) => T): T {
  const sqlite = new Sqlite(path, { readonly: true });
  try {
    return work(sqlite);
  } finally {
    sqlite.close();
  }
}

/** A consistent, compact and verified copy of a database in use. It only reads, so under WAL no save waits for it. */
export function snapshotDatabase({ from, to }: { from: string; to: string }): void {
  reading(from, (sqlite) => sqlite.prepare("VACUUM INTO ?").run(to));
  const [fault] = reading(to, faultsIn);
  if (fault) throw new Error(`the copy of the database did not verify (${fault})`);
}
