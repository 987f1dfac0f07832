import type { DocumentStore } from "../../application/storage/manuscript/ports.ts";
import type { Document } from "../../domain/manuscript/document/document.ts";
import type { Database } from "./database.ts";
import { allWithDetails } from "./details.ts";
import { NOT_TRASHED } from "./trash-store.ts";

const SELECT = `SELECT id, project_id AS projectId, title, title_mode AS titleMode, original_path AS originalPath,
  position, revision, details FROM documents`;

export const sqliteDocumentStore = (database: Database): DocumentStore => ({
  put: (document) =>
    database.run(
      `INSERT INTO documents (id, project_id, title, title_mode, original_path, position, revision, details)
       VALUES (@id, @projectId, @title, @titleMode, @originalPath, @position, @revision, @details)
       ON CONFLICT DO UPDATE SET title = @title, title_mode = @titleMode, position = @position,
         revision = @revision, details = @details`,
      {
        ...document,
        titleMode: document.titleMode ?? null,
        originalPath: document.originalPath ?? null,
        details: JSON.stringify(document.details),
      },
    ),
  get: (id) => allWithDetails<Document>(database, `${SELECT} WHERE id = ?`, id)[0],
  list: (projectId) =>
    allWithDetails<Document>(
      database,
      `${SELECT} WHERE project_id = ? AND ${NOT_TRASHED} ORDER BY position`,
      projectId,
    ),
});
