import type { BlockStore } from "../../application/storage/manuscript/ports.ts";
import type { BlockVersion } from "../../domain/manuscript/document/changes.ts";
import { checksumOf } from "./checksum.ts";
import type { Database } from "./database.ts";
import { BLOCK_CONDITIONS } from "./schema.ts";
import { blockOrStandIn, isIntact, STORED_BLOCK, type StoredBlock } from "./stored-block.ts";

type Row = Omit<BlockVersion, "block"> & StoredBlock;

const SELECT = `SELECT position, changed_revision AS changedRevision, reviewed_revision AS reviewedRevision, ${STORED_BLOCK}
  FROM block_versions WHERE document_id = ?`;
const CURRENT_BLOCK = "block_id = ? AND replaced_revision IS NULL";

export function sqliteBlockStore(database: Database): BlockStore {
  const toVersion = (row: Row): BlockVersion => {
    const { position, changedRevision, reviewedRevision } = row;
    return { position, changedRevision, reviewedRevision, block: blockOrStandIn(database, row) };
  };
  const one = (sql: string, ...parameters: unknown[]) =>
    database.all<Row>(sql, ...parameters).map(toVersion)[0];

  return {
    commit(documentId, revision, put, remove) {
      for (const blockId of [...remove, ...put.map(({ block }) => block.id)]) {
        database.run(
          `UPDATE block_versions SET replaced_revision = ? WHERE document_id = ? AND ${CURRENT_BLOCK}`,
          revision,
          documentId,
          blockId,
        );
      }
      for (const { block, position, changedRevision, reviewedRevision } of put) {
        const json = JSON.stringify(block);
        database.run(
          `INSERT INTO block_versions (document_id, block_id, saved_revision, changed_revision, reviewed_revision, position, type, checksum, json)
           VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)`,
          [
            documentId,
            block.id,
            revision,
            changedRevision,
            reviewedRevision,
            position,
            block.type,
            checksumOf(json),
            json,
          ],
        );
      }
    },
    get: (documentId, blockId) => one(`${SELECT} AND ${CURRENT_BLOCK}`, documentId, blockId),
    list: (documentId, { filter, from = "", limit = -1 }) =>
      database
        .all<Row>(
          `${SELECT} AND ${BLOCK_CONDITIONS[filter]} AND position >= ? ORDER BY position LIMIT ?`,
          documentId,
          from,
          limit,
        )
        .map(toVersion),
    listAsJson(documentId) {
      const rows = database.all<Row>(`${SELECT} AND ${BLOCK_CONDITIONS.all} ORDER BY position`, documentId);
      const placed = rows.map((row) => {
        const block = isIntact(row) ? row.json : JSON.stringify(blockOrStandIn(database, row));
        return `{"position":${JSON.stringify(row.position)},"block":${block}}`;
      });
      return `[${placed.join(",")}]`;
    },
    stamps: (documentId) =>
      database.all(
        `SELECT block_id AS blockId, changed_revision AS changedRevision, reviewed_revision AS reviewedRevision
         FROM block_versions WHERE document_id = ? AND ${BLOCK_CONDITIONS.all} ORDER BY position`,
        documentId,
      ),
    before: (documentId, position, filter) =>
      one(
        `${SELECT} AND ${BLOCK_CONDITIONS[filter]} AND position < ? ORDER BY position DESC LIMIT 1`,
        documentId,
        position,
      ),
    markReviewed: ({ documentId, blockId, revision }) =>
      database.run(
        `UPDATE block_versions SET reviewed_revision = max(reviewed_revision, ?) WHERE document_id = ? AND ${CURRENT_BLOCK}`,
        revision,
        documentId,
        blockId,
      ),
  };
}
