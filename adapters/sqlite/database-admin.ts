import type { DatabaseAdmin } from "../../application/storage/data/ports.ts";
import { LONG_GAP_MS } from "../../domain/time.ts";
import type { Database } from "./database.ts";
import { asQuarantined, isIntact, STORED_BLOCK, type StoredBlock } from "./stored-block.ts";

export const sqliteDatabaseAdmin = (database: Database): DatabaseAdmin => ({
  bytes: () => database.number("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"),
  faults: () => database.faults(),
  damagedBlocks: (documentId) =>
    database
      .all<StoredBlock>(
        `SELECT ${STORED_BLOCK} FROM block_versions WHERE document_id = ? AND replaced_revision IS NULL`,
        documentId,
      )
      .filter((stored) => !isIntact(stored))
      .map((stored) => ({ ...asQuarantined(database, stored), blockId: stored.blockId })),
  documentIds: () =>
    database.all<{ id: string }>("SELECT id FROM documents ORDER BY rowid").map(({ id }) => id),
  prune: ({ deliveriesThrough, receiptsBefore, keptReceipts }) =>
    database.transaction(() => {
      database.run("DELETE FROM deliveries WHERE sequence <= ?", deliveriesThrough);
      database.run(
        `DELETE FROM receipts WHERE recorded_at < ?
           AND (recorded_at > ? OR rowid <= (SELECT max(rowid) FROM receipts) - ?)`,
        receiptsBefore,
        receiptsBefore - LONG_GAP_MS,
        keptReceipts,
      );
    }),
});
