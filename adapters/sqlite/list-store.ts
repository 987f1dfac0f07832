import type { ListStore } from "../../application/storage/library/ports.ts";
import type { Database } from "./database.ts";

export const sqliteListStore = (database: Database): ListStore => ({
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
});
