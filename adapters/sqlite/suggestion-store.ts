import type { SuggestionStore } from "../../application/storage/ports.ts";
import type { Fact } from "../../domain/suggestion/fact.ts";
import type { Suggestion } from "../../domain/suggestion/suggestion.ts";
import type { Database } from "./database.ts";

export const sqliteSuggestionStore = (database: Database): SuggestionStore => ({
  append(fact, state, at) {
    database.run(
      "INSERT INTO suggestion_facts (document_id, suggestion_id, recorded_at, json) VALUES (?, ?, ?, ?)",
      [state.documentId, state.id, at, JSON.stringify(fact)],
    );
    database.run(
      `INSERT INTO suggestions (id, document_id, status, json) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET status = excluded.status, json = excluded.json`,
      [state.id, state.documentId, state.status, JSON.stringify(state)],
    );
  },
  get: (id) => database.allJson<Suggestion>("SELECT json FROM suggestions WHERE id = ?", id)[0],
  facts: (id) =>
    database.allJson<Fact>("SELECT json FROM suggestion_facts WHERE suggestion_id = ? ORDER BY sequence", id),
  list: (documentId, status, limit = -1) =>
    database
      .allJson<Suggestion>(
        "SELECT json FROM suggestions WHERE document_id = ? AND status = ? ORDER BY rowid DESC LIMIT ?",
        documentId,
        status,
        limit,
      )
      .toReversed(),
});
