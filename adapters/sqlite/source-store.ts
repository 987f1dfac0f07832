import type { SourceStore } from "../../application/storage/library/ports.ts";
import type { Source } from "../../domain/library/source/source.ts";
import type { Database } from "./database.ts";
import { NOT_TRASHED } from "./trash-store.ts";

type Row = Omit<Source, "absences"> & { absences: string };

const SELECT =
  "SELECT id, project_id AS projectId, name, bytes, imported_at AS importedAt, absences FROM sources";

const sourceOf = (row: Row): Source => ({ ...row, absences: JSON.parse(row.absences) });

export const sqliteSourceStore = (database: Database): SourceStore => ({
  put: (source) =>
    database.run(
      `INSERT INTO sources (id, project_id, name, bytes, imported_at, absences)
       VALUES (@id, @projectId, @name, @bytes, @importedAt, @absences)
       ON CONFLICT DO UPDATE SET name = @name, absences = @absences`,
      { ...source, absences: JSON.stringify(source.absences) },
    ),
  get(id) {
    const row = database.get<Row>(`${SELECT} WHERE id = ?`, id);
    return row && sourceOf(row);
  },
  list: (projectId) =>
    database
      .all<Row>(`${SELECT} WHERE project_id = ? AND ${NOT_TRASHED} ORDER BY rowid`, projectId)
      .map(sourceOf),
});
