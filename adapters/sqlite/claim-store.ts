import type { ClaimStore } from "../../application/storage/evidence/ports.ts";
import type { Claim } from "../../domain/evidence/claim.ts";
import type { Database } from "./database.ts";

const SELECT = "SELECT json FROM claims WHERE document_id = ?";

export const sqliteClaimStore = (database: Database): ClaimStore => ({
  add: (claim) =>
    database.run("INSERT INTO claims (id, document_id, block_id, json) VALUES (?, ?, ?, ?)", [
      claim.id,
      claim.documentId,
      claim.blockId,
      JSON.stringify(claim),
    ]),
  remove: (id) => database.run("DELETE FROM claims WHERE id = ?", id),
  hasAny: (documentId) => database.get(`${SELECT} LIMIT 1`, documentId) !== undefined,
  list: (documentId, blockId) =>
    blockId === undefined
      ? database.allJson<Claim>(`${SELECT} ORDER BY rowid`, documentId)
      : database.allJson<Claim>(`${SELECT} AND block_id = ? ORDER BY rowid`, documentId, blockId),
});
