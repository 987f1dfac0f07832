import type { QuarantinedJson } from "../../domain/data/maintenance-report.ts";
import { readJson } from "../../domain/json.ts";
import { Block } from "../../domain/manuscript/document/block.ts";
import { salvageBlock } from "../../domain/manuscript/document/salvage.ts";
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

export const isIntact = ({ checksum, json }: StoredBlock): boolean => checksum === checksumOf(json);

export function asQuarantined(database: Database, { rowid, blockId, json }: StoredBlock): QuarantinedJson {
  const { documentId, revision } = database.get<{ documentId: string; revision: number }>(
    "SELECT document_id AS documentId, saved_revision AS revision FROM block_versions WHERE rowid = ?",
    rowid,
  )!;
  const subject = `block ${blockId} of revision ${revision}`;
  return { documentId, subject, reason: "bad-checksum", json };
}

/** One bad row never keeps the writer from the rest of the document. */
export function blockOrStandIn(database: Database, stored: StoredBlock): Block {
  // Blocks are validated on their way in, so one that matches its checksum need not be validated again.
  if (isIntact(stored)) return JSON.parse(stored.json) as Block;
  try {
    sqliteQuarantine(database).add(asQuarantined(database, stored));
  } catch {
    // The disk is full, or this connection only reads. The row is still there for the next reader.
  }
  const block = readJson(Block, stored.json);
  return block?.id === stored.blockId ? block : salvageBlock(stored.blockId, stored.json);
}
