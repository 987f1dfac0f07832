import type { BookFactStore } from "../../application/storage/evidence/ports.ts";
import { BookFact } from "../../domain/evidence/book-facts/book-fact.ts";
import { readJson } from "../../domain/json.ts";
import { keysOf } from "../../domain/manuscript/anchor/keys.ts";
import { FILED_UNDER, fileUnder, unfile } from "./anchor-keys.ts";
import type { Database } from "./database.ts";

const STAMP = "SELECT count(*) || ' ' || max(sequence) AS stamp FROM book_facts WHERE document_id = ?";

export function sqliteBookFactStore(database: Database): BookFactStore {
  const rows = (where: string, value: string) =>
    database
      .all<{ id: string; json: string }>(
        `SELECT id, json FROM book_facts WHERE ${where} ORDER BY sequence`,
        value,
      )
      .map(({ id, json }) => ({ id, fact: readJson(BookFact, json) }));
  const facts = (where: string, value: string) => rows(where, value).flatMap(({ fact }) => fact ?? []);
  return {
    put(fact) {
      database.run("REPLACE INTO book_facts (id, document_id, json) VALUES (?, ?, ?)", [
        fact.id,
        fact.documentId,
        JSON.stringify(fact),
      ]);
      fileUnder(database, fact, keysOf(fact));
    },
    remove(id) {
      database.run("DELETE FROM book_facts WHERE id = ?", id);
      unfile(database, id);
    },
    get: (id) => facts("id = ?", id)[0],
    list: (documentId) => facts("document_id = ?", documentId),
    filedUnder: (keys) => facts(FILED_UNDER, JSON.stringify(keys)),
    stamp: (documentId) => database.get<{ stamp: string | null }>(STAMP, documentId)?.stamp ?? undefined,
    unreadable: (documentId) =>
      rows("document_id = ?", documentId).flatMap(({ id, fact }) => (fact ? [] : id)),
  };
}
