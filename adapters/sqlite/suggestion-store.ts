import type { SuggestionStore } from "../../application/storage/suggestion/ports.ts";
import { readJson } from "../../domain/json.ts";
import type { Fact } from "../../domain/suggestion/fact.ts";
import { Suggestion } from "../../domain/suggestion/suggestion.ts";
import { upcast } from "../../domain/suggestion/upcast.ts";
import { FILED_UNDER } from "./anchor-keys.ts";
import type { Database } from "./database.ts";
import { appendFact, projectSuggestion } from "./fact-log.ts";

export function sqliteSuggestionStore(database: Database): SuggestionStore {
  // A row that cannot be read is left for repair to rebuild. It must not stop a save or a window.
  const states = (sql: string, ...parameters: unknown[]) =>
    database
      .all<{ json: string }>(sql, ...parameters)
      .flatMap(({ json }) => readJson(Suggestion, json, upcast) ?? []);

  return {
    append(fact, state, at) {
      appendFact(database, state, fact, at);
      projectSuggestion(database, state);
    },
    get: (id) => states("SELECT json FROM suggestions WHERE id = ?", id)[0],
    facts: (id) =>
      database
        .allJson<Fact>("SELECT json FROM suggestion_facts WHERE suggestion_id = ? ORDER BY sequence", id)
        .map(upcast),
    list: (documentId, status, limit = -1) =>
      states(
        "SELECT json FROM suggestions WHERE document_id = ? AND status = ? ORDER BY rowid DESC LIMIT ?",
        documentId,
        status,
        limit,
      ).toReversed(),
    filedUnder: (keys) =>
      states(`SELECT json FROM suggestions WHERE ${FILED_UNDER} ORDER BY rowid`, JSON.stringify(keys)),
  };
}
