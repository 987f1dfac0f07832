import type { Stores } from "../../application/storage/ports.ts";
import { sqliteBlockStore } from "./block-store.ts";
import { sqliteCheckpointStore } from "./checkpoint-store.ts";
import { sqliteChecksumStore } from "./checksum-store.ts";
import { sqliteClaimStore } from "./claim-store.ts";
import { sqliteDatabaseAdmin } from "./database-admin.ts";
import type { Database } from "./database.ts";
import { sqliteDeliveryLog } from "./delivery-log.ts";
import { sqliteDocumentStore } from "./document-store.ts";
import { sqliteFactLog } from "./fact-log.ts";
import { sqliteListStore } from "./list-store.ts";
import { sqlitePartnerStores } from "./partner-stores.ts";
import { sqlitePreferenceStore } from "./preference-store.ts";
import { sqliteProjectStore } from "./project-store.ts";
import { sqliteQuarantine } from "./quarantine.ts";
import { sqliteReceiptStore } from "./receipt-store.ts";
import { sqliteRevisionStore } from "./revision-store.ts";
import { sqliteSourceStore } from "./source-store.ts";
import { sqliteSuggestionStore } from "./suggestion-store.ts";
import { sqliteTrashStore } from "./trash-store.ts";

export const sqliteStores = (database: Database): Stores => ({
  ...sqlitePartnerStores(database),
  preferences: sqlitePreferenceStore(database),
  lists: sqliteListStore(database),
  projects: sqliteProjectStore(database),
  documents: sqliteDocumentStore(database),
  blocks: sqliteBlockStore(database),
  sources: sqliteSourceStore(database),
  trash: sqliteTrashStore(database),
  suggestions: sqliteSuggestionStore(database),
  claims: sqliteClaimStore(database),
  receipts: sqliteReceiptStore(database),
  deliveries: sqliteDeliveryLog(database),
  revisions: sqliteRevisionStore(database),
  factLog: sqliteFactLog(database),
  checkpoints: sqliteCheckpointStore(database),
  checksums: sqliteChecksumStore(database),
  quarantine: sqliteQuarantine(database),
  admin: sqliteDatabaseAdmin(database),
  transaction: (work) => database.transaction(work),
  close: () => database.close(),
});
