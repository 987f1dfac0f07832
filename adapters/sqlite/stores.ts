import type { Stores } from "../../application/storage/ports.ts";
import { sqliteBlockStore } from "./block-store.ts";
import type { Database } from "./database.ts";
import { sqliteDeliveryLog } from "./delivery-log.ts";
import { sqliteDocumentStore } from "./document-store.ts";
import { sqliteProjectStore } from "./project-store.ts";
import { sqliteReceiptStore } from "./receipt-store.ts";
import { sqliteSourceStore } from "./source-store.ts";
import { sqliteSuggestionStore } from "./suggestion-store.ts";
import { sqlitePreferenceStore } from "./preference-store.ts";
import { sqliteTrashStore } from "./trash-store.ts";
import { sqlitePartnerStores } from "./partner-stores.ts";

export const sqliteStores = (database: Database): Stores => ({
  ...sqlitePartnerStores(database),
  preferences: sqlitePreferenceStore(database),
  projects: sqliteProjectStore(database),
  documents: sqliteDocumentStore(database),
  blocks: sqliteBlockStore(database),
  sources: sqliteSourceStore(database),
  trash: sqliteTrashStore(database),
  suggestions: sqliteSuggestionStore(database),
  receipts: sqliteReceiptStore(database),
  deliveries: sqliteDeliveryLog(database),
  transaction: (work) => database.transaction(work),
  close: () => database.close(),
});
