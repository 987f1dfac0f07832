import type { ProjectStore } from "../../application/storage/library/ports.ts";
import type { Project } from "../../domain/library/project.ts";
import type { Database } from "./database.ts";
import { allWithDetails } from "./details.ts";
import { NOT_TRASHED } from "./trash-store.ts";

const SELECT = "SELECT id, name, revision, open_document_id AS openDocumentId, details FROM projects";

export const sqliteProjectStore = (database: Database): ProjectStore => ({
  put: (project) =>
    database.run(
      `INSERT INTO projects (id, name, revision, open_document_id, details)
       VALUES (@id, @name, @revision, @openDocumentId, @details)
       ON CONFLICT DO UPDATE SET name = @name, revision = @revision, open_document_id = @openDocumentId, details = @details`,
      { ...project, details: JSON.stringify(project.details) },
    ),
  get: (id) => allWithDetails<Project>(database, `${SELECT} WHERE id = ?`, id)[0],
  list: () =>
    allWithDetails<Project>(database, `${SELECT} WHERE ${NOT_TRASHED} ORDER BY opened_at DESC, rowid`),
  // Never below another's, or a project that was opened under a clock set ahead would stay the last opened.
  markOpened: (id, at) =>
    database.run(
      "UPDATE projects SET opened_at = max(?, (SELECT max(opened_at) + 1 FROM projects)) WHERE id = ?",
      at,
      id,
    ),
});
