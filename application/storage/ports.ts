import type { DataStores } from "./data/ports.ts";
import type { BookFactStore, ClaimStore, HighlightStore } from "./evidence/ports.ts";
import type { LibraryStores } from "./library/ports.ts";
import type { ManuscriptStores } from "./manuscript/ports.ts";
import type { PartnerStores } from "./partner/ports.ts";
import type { SuggestionStore } from "./suggestion/ports.ts";

export interface Stores extends ManuscriptStores, LibraryStores, PartnerStores, DataStores {
  suggestions: SuggestionStore;
  claims: ClaimStore;
  bookFacts: BookFactStore;
  highlights: HighlightStore;
  /** All of the work is on disk when this returns, and none of it if it throws. */
  transaction: <T>(work: () => T) => T;
  close(): void;
}
