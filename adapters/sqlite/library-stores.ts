import type { LibraryStores } from "../../application/storage/library/ports.ts";
import type { ManuscriptStores } from "../../application/storage/manuscript/ports.ts";
import type { Project } from "../../domain/library/project.ts";
import type { Source } from "../../domain/library/source/source.ts";
import type { Trashed } from "../../domain/library/trash.ts";
import type { Document } from "../../domain/manuscript/document/document.ts";
import type { Database } from "./database.ts";
import { recordTable } from "./record-table.ts";

const TABLES = { project: "projects", document: "documents", source: "sources" };

const SELECT_TRASH = "SELECT id, kind, project_id AS projectId, name, trashed_at AS trashedAt FROM trash";

/** The records of the library. A document's text is in the block store. */
export function sqliteLibraryStores(database: Database): LibraryStores & Pick<ManuscriptStores, "documents"> {
  const projects = recordTable<Project>(database, TABLES.project, ["name", "revision", "openDocumentId"]);
  const documents = recordTable<Document>(database, TABLES.document, [
    "projectId",
    "title",
    "titleMode",
    "originalPath",
    "position",
    "revision",
  ]);
  const sources = recordTable<Source>(
    database,
    TABLES.source,
    ["projectId", "name", "bytes", "importedAt"],
    ["absences"],
  );
  return {
    projects: {
      ...projects,
      list: () => projects.untrashed("ORDER BY opened_at DESC, rowid"),
      // Never below another's, or a project that was opened under a clock set ahead would stay the last opened.
      markOpened: (id, at) =>
        database.run(
          "UPDATE projects SET opened_at = max(?, (SELECT max(opened_at) + 1 FROM projects)) WHERE id = ?",
          at,
          id,
        ),
    },
    documents: {
      ...documents,
      list: (projectId) => documents.untrashed("AND project_id = ? ORDER BY position", projectId),
    },
    sources: {
      ...sources,
      list: (projectId) => sources.untrashed("AND project_id = ? ORDER BY rowid", projectId),
    },
    lists: {
      read: (projectId, list) =>
        database.allJson<string[]>(
          "SELECT json FROM project_lists WHERE project_id = ? AND list = ?",
          projectId,
          list,
        )[0] ?? [],
      write: (projectId, list, entries) =>
        database.run(
          "INSERT OR REPLACE INTO project_lists VALUES (?, ?, ?)",
          projectId,
          list,
          JSON.stringify(entries),
        ),
    },
    trash: {
      add: (item) =>
        database.run(
          "INSERT INTO trash (id, kind, project_id, name, trashed_at) VALUES (@id, @kind, @projectId, @name, @trashedAt)",
          item,
        ),
      get: (id) => database.get<Trashed>(`${SELECT_TRASH} WHERE id = ?`, id),
      remove: (id) => database.run("DELETE FROM trash WHERE id = ?", id),
      wasErased: (id) => database.get("SELECT 1 FROM erased WHERE id = ?", id) !== undefined,
      erase({ id, kind }) {
        for (const table of [TABLES.document, TABLES.source])
          database.run(
            `INSERT OR IGNORE INTO erased SELECT id FROM ${table} WHERE ? IN (id, project_id)`,
            id,
          );
        database.run("DELETE FROM trash WHERE id = ?", id);
        database.run(`DELETE FROM ${TABLES[kind]} WHERE id = ?`, id);
        database.run(
          "DELETE FROM file_checksums WHERE owner_id NOT IN (SELECT id FROM sources UNION SELECT id FROM documents)",
        );
      },
      list: () => database.all<Trashed>(`${SELECT_TRASH} ORDER BY rowid DESC`),
    },
  };
}
