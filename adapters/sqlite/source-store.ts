import type { SourceStore } from "../../application/storage/ports.ts";
import type { Source } from "../../domain/source/source.ts";
import type { Database } from "./database.ts";
import { NOT_TRASHED } from "./trash-store.ts";

const SELECT = "SELECT id, project_id AS projectId, name, bytes, imported_at AS importedAt FROM sources";

export const sqliteSourceStore = (database: Database): SourceStore => ({
  add: (source) =>
    database.run(
      "INSERT INTO sources (id, project_id, name, bytes, imported_at) VALUES (@id, @projectId, @name, @bytes, @importedAt)",
      source,
    ),
  get: (id) => database.get<Source>(`${SELECT} WHERE id = ?`, id),
  rename: (id, name) => database.run("UPDATE sources SET name = ? WHERE id = ?", name, id),
  list: (projectId) =>
    database.all<Source>(`${SELECT} WHERE project_id = ? AND ${NOT_TRASHED} ORDER BY rowid`, projectId),
});
