import type { Stores } from "../../application/storage/ports.ts";
import { sqliteBlockStore } from "./block-store.ts";
import { sqliteBookFactStore } from "./book-fact-store.ts";
import { sqliteClaimStore } from "./claim-store.ts";
import { sqliteDataStores } from "./data-stores.ts";
import type { Database } from "./database.ts";
import { sqliteHighlightStore } from "./highlight-store.ts";
import { sqliteLibraryStores } from "./library-stores.ts";
import { sqlitePartnerStores } from "./partner-stores.ts";
import { sqliteRevisionStore } from "./revision-store.ts";
import { sqliteSuggestionStore } from "./suggestion-store.ts";

export const sqliteStores = (database: Database): Stores => ({
  ...sqliteLibraryStores(database),
  ...sqliteDataStores(database),
  ...sqlitePartnerStores(database),
  blocks: sqliteBlockStore(database),
  suggestions: sqliteSuggestionStore(database),
  claims: sqliteClaimStore(database),
  bookFacts: sqliteBookFactStore(database),
  highlights: sqliteHighlightStore(database),
  revisions: sqliteRevisionStore(database),
  transaction: (work) => database.transaction(work),
  close: () => database.close(),
});
