import type { SourceStore } from "../../application/storage/library/ports.ts";
import type { Source } from "../../domain/library/source/source.ts";
import type { Database } from "./database.ts";
import { allWithDetails } from "./details.ts";
import { NOT_TRASHED } from "./trash-store.ts";

type Row = Omit<Source, "absences"> & { absences: string };

const SELECT =
  "SELECT id, project_id AS projectId, name, bytes, imported_at AS importedAt, absences, details FROM sources";

const sourceOf = (row: Row): Source => ({ ...row, absences: JSON.parse(row.absences) });

export const sqliteSourceStore = (database: Database): SourceStore => ({
  put: (source) =>
    database.run(
      `INSERT INTO sources (id, project_id, name, bytes, imported_at, absences, details)
       VALUES (@id, @projectId, @name, @bytes, @importedAt, @absences, @details)
       ON CONFLICT DO UPDATE SET name = @name, absences = @absences, details = @details`,
      { ...source, absences: JSON.stringify(source.absences), details: JSON.stringify(source.details) },
    ),
  get: (id) => allWithDetails<Row>(database, `${SELECT} WHERE id = ?`, id).map(sourceOf)[0],
  list: (projectId) =>
    allWithDetails<Row>(
      database,
      `${SELECT} WHERE project_id = ? AND ${NOT_TRASHED} ORDER BY rowid`,
      projectId,
    ).map(sourceOf),
});
