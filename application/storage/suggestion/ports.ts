import type { Fact } from "../../../domain/suggestion/fact.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";

export interface SuggestionStore {
  /** Appends an immutable fact, and makes `state` the projection of its suggestion. */
  append(fact: Fact, state: Suggestion, at: number): void;
  get(id: string): Suggestion | undefined;
  facts(id: string): Fact[];
  /** The newest `limit`, oldest first. */
  list(documentId: string, status: Suggestion["status"], limit?: number): Suggestion[];
  /** The outdated ones that are anchored in one of the blocks, or whose quote is in the text. Oldest first. */
  outdatedIn(documentId: string, blockIds: string[], text: string): Suggestion[];
}
