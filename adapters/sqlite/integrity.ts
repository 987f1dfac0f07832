import type Sqlite from "better-sqlite3";
import { messageOf } from "../../domain/result.ts";

export const sqliteCodeOf = (error: unknown): string => String((error as { code?: unknown }).code);

export const isCorruption = (error: unknown): boolean => /^SQLITE_(CORRUPT|NOTADB)/.test(sqliteCodeOf(error));

function findings(sqlite: Sqlite.Database, sql: string): string[] {
  try {
    return (sqlite.prepare(sql).pluck().all() as string[]).filter((finding) => finding !== "ok");
  } catch (error) {
    if (!isCorruption(error)) throw error;
    return [messageOf(error)];
  }
}

/** The thorough check. `integrity_check` alone skips foreign keys. */
export const faultsIn = (sqlite: Sqlite.Database): string[] => [
  ...findings(sqlite, "PRAGMA integrity_check"),
  ...findings(
    sqlite,
    `SELECT DISTINCT 'a row of ' || "table" || ' refers to nothing' FROM pragma_foreign_key_check`,
  ),
];

/** The check at every launch. Table by table, because checking a search index costs as much as building it. */
export const quickFaultsIn = (sqlite: Sqlite.Database): string[] =>
  findings(
    sqlite,
    `SELECT quick_check FROM pragma_table_list AS t, pragma_quick_check(t.name)
     WHERE t.schema = 'main' AND t.type = 'table'`,
  );
