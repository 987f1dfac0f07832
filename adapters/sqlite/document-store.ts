import type { DocumentStore } from "../../application/storage/manuscript/ports.ts";
import type { Document } from "../../domain/manuscript/document/document.ts";
import type { Database } from "./database.ts";
import { NOT_TRASHED } from "./trash-store.ts";

const SELECT = `SELECT id, project_id AS projectId, title, title_mode AS titleMode, original_path AS originalPath,
  position, revision FROM documents`;

export const sqliteDocumentStore = (database: Database): DocumentStore => ({
  put: (document) =>
    database.run(
      `INSERT INTO documents (id, project_id, title, title_mode, original_path, position, revision)
       VALUES (@id, @projectId, @title, @titleMode, @originalPath, @position, @revision)
       ON CONFLICT DO UPDATE SET title = @title, title_mode = @titleMode, position = @position, revision = @revision`,
      { ...document, titleMode: document.titleMode ?? null, originalPath: document.originalPath ?? null },
    ),
  get: (id) => database.get<Document>(`${SELECT} WHERE id = ?`, id),
  list: (projectId) =>
    database.all<Document>(`${SELECT} WHERE project_id = ? AND ${NOT_TRASHED} ORDER BY position`, projectId),
});
