import { mkdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite from "better-sqlite3";
import type { Corpus, IndexedPassage, PassageIndex } from "../../application/analysis/ports.ts";
import { indexTermsOf } from "../../domain/evidence/terms.ts";

/** Raise it when passages, terms or checks change: an index of another version is made again. */
const INDEX_VERSION = 6;
const CORPORA: Corpus[] = ["sources", "draft"];

// Terms arrive already cut and stemmed, so FTS5 has only to split them at spaces.
const corpusSchema = (corpus: Corpus) => `
CREATE TABLE ${corpus} (
  id INTEGER PRIMARY KEY,
  owner_id TEXT NOT NULL,
  block_id TEXT NOT NULL,
  ordinal INTEGER NOT NULL,
  json TEXT NOT NULL
) STRICT;
CREATE INDEX ${corpus}_by_owner ON ${corpus} (owner_id, block_id, ordinal);
CREATE VIRTUAL TABLE ${corpus}_terms USING fts5 (
  terms, content = '', contentless_delete = 1, tokenize = "ascii tokenchars '.,'''"
);
CREATE VIRTUAL TABLE ${corpus}_vocabulary USING fts5vocab (${corpus}_terms, row);
CREATE TRIGGER ${corpus}_removed AFTER DELETE ON ${corpus}
  BEGIN DELETE FROM ${corpus}_terms WHERE rowid = old.id; END;`;

const SCHEMA = `${CORPORA.map(corpusSchema).join("")}
CREATE TABLE notes (topic TEXT, name TEXT, json TEXT NOT NULL, PRIMARY KEY (topic, name)) STRICT;
PRAGMA user_version = ${INDEX_VERSION};`;

/** In FTS5's query language, a quoted string is only ever words. */
const quoted = (key: string): string => `"${key.replaceAll('"', '""')}"`;

function removeIndexFile(path: string): void {
  for (const suffix of ["", "-wal", "-shm"]) rmSync(path + suffix, { force: true });
}

function openFile(path: string): Sqlite.Database {
  mkdirSync(dirname(path), { recursive: true });
  const kept = new Sqlite(path);
  try {
    if (kept.pragma("user_version", { simple: true }) === INDEX_VERSION) return kept;
  } catch {
    // Not a database any more, and nothing in it was the only copy.
  }
  kept.close();
  removeIndexFile(path);
  const sqlite = new Sqlite(path);
  sqlite.pragma("journal_mode = WAL");
  sqlite.transaction(() => sqlite.exec(SCHEMA))();
  return sqlite;
}

/** A file of its own, so that indexing never holds the lock that a save needs. */
export function sqlitePassageIndex(path: string): PassageIndex {
  const sqlite = openFile(path);
  sqlite.pragma("synchronous = NORMAL");
  const statements = new Map<string, Sqlite.Statement>();
  const prepared = (sql: string) => statements.get(sql) ?? statements.set(sql, sqlite.prepare(sql)).get(sql)!;
  const column = <Value>(sql: string, ...parameters: unknown[]) =>
    prepared(sql)
      .pluck()
      .all(...parameters) as Value[];
  const passages = (sql: string, ...parameters: unknown[]) =>
    column<string>(sql, ...parameters).map((json) => JSON.parse(json) as IndexedPassage);

  return {
    add(corpus, passage) {
      const { ownerId, blockId = "", ordinal, text } = passage;
      const { lastInsertRowid } = prepared(
        `INSERT INTO ${corpus} (owner_id, block_id, ordinal, json) VALUES (?, ?, ?, ?)`,
      ).run(ownerId, blockId, ordinal, JSON.stringify(passage));
      prepared(`INSERT INTO ${corpus}_terms (rowid, terms) VALUES (?, ?)`).run(
        BigInt(lastInsertRowid),
        indexTermsOf(text).join(" "),
      );
    },
    remove(corpus, ownerId, blockId) {
      if (blockId === undefined) prepared(`DELETE FROM ${corpus} WHERE owner_id = ?`).run(ownerId);
      else prepared(`DELETE FROM ${corpus} WHERE owner_id = ? AND block_id = ?`).run(ownerId, blockId);
    },
    search(corpus, { keys, limit, ownerIds }) {
      if (keys.length === 0) return [];
      const ofOwners = `AND +rowid IN (SELECT id FROM ${corpus} WHERE owner_id IN (SELECT value FROM json_each(@owners)))`;
      return passages(
        `SELECT json FROM (
           SELECT rowid AS id, bm25(${corpus}_terms) AS score FROM ${corpus}_terms
           WHERE ${corpus}_terms MATCH @match ${ownerIds ? ofOwners : ""} ORDER BY score LIMIT @limit
         ) JOIN ${corpus} USING (id) ORDER BY score, id`,
        { match: keys.map(quoted).join(" OR "), limit, owners: JSON.stringify(ownerIds ?? []) },
      );
    },
    count: (corpus, key) =>
      key === undefined
        ? column<number>(`SELECT count(*) FROM ${corpus}`)[0]!
        : column<number>(
            `SELECT count(*) FROM ${corpus}_terms WHERE ${corpus}_terms MATCH ?`,
            quoted(key),
          )[0]!,
    complete: (corpus, prefix) =>
      column<string>(`SELECT term FROM ${corpus}_vocabulary WHERE term >= ? LIMIT 1`, prefix).find((term) =>
        term.startsWith(prefix),
      ),
    range: (sourceId, first, last) =>
      passages(
        "SELECT json FROM sources WHERE owner_id = ? AND block_id = '' AND ordinal BETWEEN ? AND ? ORDER BY ordinal",
        sourceId,
        first,
        last,
      ),
    note(topic, name, value) {
      if (value === undefined) prepared("DELETE FROM notes WHERE topic = ? AND name = ?").run(topic, name);
      else prepared("INSERT OR REPLACE INTO notes VALUES (?, ?, ?)").run(topic, name, JSON.stringify(value));
    },
    notes(topic) {
      const rows = prepared("SELECT name, json FROM notes WHERE topic = ?").raw().all(topic);
      return new Map((rows as [string, string][]).map(([name, json]) => [name, JSON.parse(json)]));
    },
    transaction: (work) => sqlite.transaction(work)(),
    close(fault) {
      sqlite.close();
      if (fault instanceof Sqlite.SqliteError && /CORRUPT|NOTADB/.test(fault.code)) removeIndexFile(path);
    },
  };
}
