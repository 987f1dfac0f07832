import type { PreferenceStore } from "../../application/storage/data/ports.ts";
import type { Database } from "./database.ts";

export const sqlitePreferenceStore = (database: Database): PreferenceStore => ({
  set: (name, value) =>
    database.run(
      "INSERT OR REPLACE INTO preferences (name, json) VALUES (?, ?)",
      name,
      JSON.stringify(value),
    ),
  all: () =>
    Object.fromEntries(
      database
        .all<{ name: string; json: string }>("SELECT name, json FROM preferences")
        .map(({ name, json }) => [name, JSON.parse(json)]),
    ),
});
