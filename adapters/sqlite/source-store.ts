import type { SourceStore } from "../../application/storage/ports.ts";
import type { Source } from "../../domain/source/source.ts";
import type { Database } from "./database.ts";

export const sqliteSourceStore = (database: Database): SourceStore => ({
  add: (source) =>
    database.run(
      "INSERT INTO sources (id, project_id, name, bytes, imported_at) VALUES (@id, @projectId, @name, @bytes, @importedAt)",
      source,
    ),
  list: (projectId) =>
    database.all<Source>(
      `SELECT id, project_id AS projectId, name, bytes, imported_at AS importedAt
       FROM sources WHERE project_id = ? ORDER BY rowid`,
      projectId,
    ),
});
