import type { Database } from "./database.ts";

/** The condition that a row of any anchored kind is filed under one of the keys in a JSON array. */
export const FILED_UNDER = "id IN (SELECT id FROM anchor_keys WHERE key IN (SELECT value FROM json_each(?)))";

export const unfile = (database: Database, id: string) =>
  database.run("DELETE FROM anchor_keys WHERE id = ?", id);

export function fileUnder(
  database: Database,
  thing: { id: string; documentId: string },
  keys: string[],
): void {
  unfile(database, thing.id);
  for (const key of new Set(keys))
    database.run("INSERT INTO anchor_keys VALUES (?, ?, ?)", key, thing.id, thing.documentId);
}
