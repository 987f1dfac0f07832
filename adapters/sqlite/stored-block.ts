import { Block } from "../../domain/document/block.ts";
import { salvageBlock } from "../../domain/document/salvage.ts";
import { readJson } from "../../domain/json.ts";
import { checksumOf } from "./checksum.ts";
import type { Database } from "./database.ts";
import { sqliteQuarantine } from "./quarantine.ts";

export const STORED_BLOCK = "rowid, block_id AS blockId, checksum, json";

export interface StoredBlock {
  rowid: number;
  blockId: string;
  checksum: number;
  json: string;
}

/** Blocks are validated on their way in, so one that matches its checksum need not be validated again. */
export function readBlock(
  database: Database,
  { rowid, blockId, checksum, json }: StoredBlock,
): Block | undefined {
  if (checksum === checksumOf(json)) return JSON.parse(json) as Block;
  const { documentId, savedAt } = database.get<{ documentId: string; savedAt: number }>(
    "SELECT document_id AS documentId, saved_at AS savedAt FROM block_versions WHERE rowid = ?",
    rowid,
  )!;
  const block = readJson(Block, json);
  const isReadable = block?.id === blockId;
  const reason = isReadable ? "bad-checksum" : "invalid-payload";
  sqliteQuarantine(database).add({
    documentId,
    subject: `block ${blockId} of revision ${savedAt}`,
    reason,
    json,
  });
  return isReadable ? block : undefined;
}

/** One bad row never keeps the writer from the rest of the document. */
export const blockOrStandIn = (database: Database, stored: StoredBlock): Block =>
  readBlock(database, stored) ?? salvageBlock(stored.blockId, stored.json);
