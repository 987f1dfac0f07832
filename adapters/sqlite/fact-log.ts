import type { FactLog } from "../../application/storage/data/ports.ts";
import { readJson } from "../../domain/json.ts";
import { suggestionKeys, type Fact } from "../../domain/suggestion/fact.ts";
import { FACT_VERSION, type StoredFact } from "../../domain/suggestion/replay.ts";
import { Suggestion } from "../../domain/suggestion/suggestion.ts";
import { upcast } from "../../domain/suggestion/upcast.ts";
import { fileUnder } from "./anchor-keys.ts";
import { checksumOf } from "./checksum.ts";
import type { Database } from "./database.ts";

type FactRow = Omit<StoredFact, "matchesChecksum"> & { checksum: number };

export function appendFact(database: Database, { id, documentId }: Suggestion, fact: Fact, at: number): void {
  const ordinal = database.number(
    `INSERT INTO fact_heads (document_id, length) VALUES (?, 1)
     ON CONFLICT DO UPDATE SET length = length + 1 RETURNING length`,
    documentId,
  );
  const json = JSON.stringify(fact);
  database.run(
    `INSERT INTO suggestion_facts (document_id, ordinal, suggestion_id, recorded_at, version, checksum, json)
     VALUES (?, ?, ?, ?, ?, ?, ?)`,
    [documentId, ordinal, id, at, FACT_VERSION, checksumOf(documentId, ordinal, id, json), json],
  );
}

export function projectSuggestion(database: Database, state: Suggestion): void {
  database.run(
    `INSERT INTO suggestions (id, document_id, status, json) VALUES (?, ?, ?, ?)
     ON CONFLICT DO UPDATE SET document_id = excluded.document_id, status = excluded.status, json = excluded.json`,
    [state.id, state.documentId, state.status, JSON.stringify(state)],
  );
  fileUnder(database, state, suggestionKeys(state));
}

export const sqliteFactLog = (database: Database): FactLog => ({
  head(documentId) {
    const head = database.get<{ length: number; isSealed: number }>(
      "SELECT length, is_sealed AS isSealed FROM fact_heads WHERE document_id = ?",
      documentId,
    );
    return { length: head?.length ?? 0, isSealed: head?.isSealed === 1 };
  },
  bytes: (documentId) =>
    database.number(
      "SELECT total(octet_length(json)) FROM suggestion_facts WHERE document_id = ?",
      documentId,
    ),
  *after(documentId, ordinal) {
    const rows = database.iterate<FactRow>(
      `SELECT ordinal, suggestion_id AS suggestionId, version, checksum, json
       FROM suggestion_facts WHERE document_id = ? AND ordinal > ? ORDER BY ordinal`,
      documentId,
      ordinal,
    );
    for (const { checksum, ...row } of rows) {
      yield {
        ...row,
        matchesChecksum: checksum === checksumOf(documentId, row.ordinal, row.suggestionId, row.json),
      };
    }
  },
  seal: (documentId) => database.run("UPDATE fact_heads SET is_sealed = 1 WHERE document_id = ?", documentId),
  projection: (documentId) =>
    new Map(
      database
        .all<{ id: string; status: string; json: string }>(
          "SELECT id, status, json FROM suggestions WHERE document_id = ? ORDER BY rowid",
          documentId,
        )
        .map(({ id, status, json }) => {
          const state = readJson(Suggestion, json, upcast);
          return [id, state?.status === status ? state : undefined];
        }),
    ),
  project(suggestionId, state) {
    if (state) projectSuggestion(database, state);
    else database.run("DELETE FROM suggestions WHERE id = ?", suggestionId);
  },
});
