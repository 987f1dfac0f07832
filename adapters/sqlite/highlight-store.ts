import type { HighlightStore } from "../../application/storage/evidence/ports.ts";
import { Highlight, type HighlightChanges } from "../../domain/evidence/highlights/highlight.ts";
import { readJson } from "../../domain/json.ts";
import type { Database } from "./database.ts";

interface Row {
  sequence: number;
  id: string;
  json: string | null;
}

const read = (row: Row | undefined) => (row?.json ? readJson(Highlight, row.json) : undefined);

/** A row is replaced, never updated, so that each change gets a new `sequence`. */
export function sqliteHighlightStore(database: Database): HighlightStore {
  const rowOf = (id: string) => database.get<Row>("SELECT * FROM highlights WHERE id = ?", id);
  return {
    put: (highlight) =>
      database.run("REPLACE INTO highlights (id, source_id, json) VALUES (?, ?, ?)", [
        highlight.id,
        highlight.sourceId,
        JSON.stringify(highlight),
      ]),
    remove: (id) =>
      database.run(
        "REPLACE INTO highlights (id, source_id) SELECT id, source_id FROM highlights WHERE id = ?",
        id,
      ),
    get: (id) => read(rowOf(id)),
    wasEverPut: (id) => rowOf(id) !== undefined,
    changes(ownerId, after) {
      const changes: HighlightChanges = { sequence: after, put: [], removed: [] };
      const rows = database.iterate<Row>(
        `SELECT * FROM highlights WHERE sequence > ?
         AND source_id IN (SELECT id FROM sources WHERE ? IN (id, project_id)) ORDER BY sequence`,
        after,
        ownerId,
      );
      for (const row of rows) {
        const highlight = read(row);
        if (highlight) changes.put.push(highlight);
        else changes.removed.push(row.id);
        changes.sequence = row.sequence;
      }
      return changes;
    },
    countUnreadable: () =>
      database.all<Row>("SELECT * FROM highlights WHERE json IS NOT NULL").filter((row) => !read(row)).length,
  };
}
