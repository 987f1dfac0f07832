import type { DataStores } from "../../application/storage/data/ports.ts";
import type { Delivery } from "../../domain/data/delivery/event.ts";
import { upcast } from "../../domain/suggestion/upcast.ts";
import { LONG_GAP_MS } from "../../domain/time.ts";
import { sqliteCheckpointStore } from "./checkpoint-store.ts";
import type { Database } from "./database.ts";
import { sqliteFactLog } from "./fact-log.ts";
import { sqliteQuarantine } from "./quarantine.ts";
import { asQuarantined, isIntact, STORED_BLOCK, type StoredBlock } from "./stored-block.ts";

export const sqliteDataStores = (database: Database): DataStores => ({
  receipts: {
    add: (commandId, value, at) =>
      database.run(
        "INSERT INTO receipts (command_id, recorded_at, json) VALUES (?, ?, ?)",
        commandId,
        at,
        JSON.stringify(value),
      ),
    get: (commandId) =>
      database
        .allJson("SELECT json FROM receipts WHERE command_id = ?", commandId)
        .map((value) => ({ value }))[0],
  },
  deliveries: {
    append(projectId, event) {
      const added = database.run(
        "INSERT INTO deliveries (project_id, json) VALUES (?, ?)",
        projectId,
        JSON.stringify(event),
      );
      return { sequence: Number(added.lastInsertRowid), projectId, event };
    },
    after: (sequence, limit) =>
      database
        .allJson<Delivery>(
          `SELECT json_object('sequence', sequence, 'projectId', project_id, 'event', json(json)) AS json
       FROM deliveries WHERE sequence > ? ORDER BY sequence LIMIT ?`,
          sequence,
          limit,
        )
        .map((delivery) => ({ ...delivery, event: upcast(delivery.event) })),
    lastSequence: () =>
      database.get<{ seq: number }>("SELECT seq FROM sqlite_sequence WHERE name = 'deliveries'")?.seq ?? 0,
  },
  preferences: {
    set: (name, value) =>
      database.run(
        "INSERT OR REPLACE INTO preferences (name, json) VALUES (?, ?)",
        name,
        JSON.stringify(value),
      ),
    all: () =>
      Object.fromEntries(
        database
          .all<{ name: string; json: string }>("SELECT name, json FROM preferences")
          .map(({ name, json }) => [name, JSON.parse(json)]),
      ),
  },
  checksums: {
    put: (ownerId, path, sha256) =>
      database.run("INSERT OR REPLACE INTO file_checksums VALUES (?, ?, ?)", ownerId, path, sha256),
    list: (ownerId) => database.all("SELECT path, sha256 FROM file_checksums WHERE owner_id = ?", ownerId),
    ownersOf: (sha256) =>
      database
        .all<{ id: string }>("SELECT DISTINCT owner_id AS id FROM file_checksums WHERE sha256 = ?", sha256)
        .map(({ id }) => id),
  },
  admin: {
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
  },
  factLog: sqliteFactLog(database),
  checkpoints: sqliteCheckpointStore(database),
  quarantine: sqliteQuarantine(database),
});
