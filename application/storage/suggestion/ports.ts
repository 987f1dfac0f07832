import type { Fact } from "../../../domain/suggestion/fact.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";

export interface SuggestionStore {
  /** Appends an immutable fact, and makes `state` the projection of its suggestion. */
  append(fact: Fact, state: Suggestion, at: number): void;
  get(id: string): Suggestion | undefined;
  facts(id: string): Fact[];
  /** The newest `limit`, oldest first. */
  list(documentId: string, status: Suggestion["status"], limit?: number): Suggestion[];
  /** The unsettled ones of any document whose anchors have one of the keys, oldest first. */
  filedUnder(keys: string[]): Suggestion[];
}
