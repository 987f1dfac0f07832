import type { TrashStore } from "../../application/storage/library/ports.ts";
import type { Trashed } from "../../domain/library/trash.ts";
import type { Database } from "./database.ts";

export const NOT_TRASHED = "id NOT IN (SELECT id FROM trash)";

const TABLES = { project: "projects", document: "documents", source: "sources" };

const SELECT = "SELECT id, kind, project_id AS projectId, name, trashed_at AS trashedAt FROM trash";

export const sqliteTrashStore = (database: Database): TrashStore => ({
  add: (item) =>
    database.run(
      "INSERT INTO trash (id, kind, project_id, name, trashed_at) VALUES (@id, @kind, @projectId, @name, @trashedAt)",
      item,
    ),
  get: (id) => database.get<Trashed>(`${SELECT} WHERE id = ?`, id),
  remove: (id) => database.run("DELETE FROM trash WHERE id = ?", id),
  wasErased: (id) => database.get("SELECT 1 FROM erased WHERE id = ?", id) !== undefined,
  erase({ id, kind }) {
    for (const table of [TABLES.document, TABLES.source])
      database.run(`INSERT OR IGNORE INTO erased SELECT id FROM ${table} WHERE ? IN (id, project_id)`, id);
    database.run("DELETE FROM trash WHERE id = ?", id);
    database.run(`DELETE FROM ${TABLES[kind]} WHERE id = ?`, id);
    database.run(
      "DELETE FROM file_checksums WHERE owner_id NOT IN (SELECT id FROM sources UNION SELECT id FROM documents)",
    );
  },
  list: () => database.all<Trashed>(`${SELECT} ORDER BY rowid DESC`),
});
