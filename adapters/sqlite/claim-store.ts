import type { ClaimStore } from "../../application/storage/evidence/ports.ts";
import { Claim } from "../../domain/evidence/claim.ts";
import { readJson } from "../../domain/json.ts";
import { keysOf } from "../../domain/manuscript/anchor/keys.ts";
import { FILED_UNDER, fileUnder, unfile } from "./anchor-keys.ts";
import type { Database } from "./database.ts";

const SELECT = "SELECT json FROM claims WHERE document_id = ?";
const FILED = `SELECT json FROM claims WHERE ${FILED_UNDER} ORDER BY rowid`;

export const sqliteClaimStore = (database: Database): ClaimStore => ({
  put(claim) {
    database.run(
      `INSERT INTO claims (id, document_id, json) VALUES (?, ?, ?)
       ON CONFLICT DO UPDATE SET document_id = excluded.document_id, json = excluded.json`,
      [claim.id, claim.documentId, JSON.stringify(claim)],
    );
    fileUnder(database, claim, keysOf(claim));
  },
  remove(id) {
    database.run("DELETE FROM claims WHERE id = ?", id);
    unfile(database, id);
  },
  hasAny: (documentId) => database.get(`${SELECT} LIMIT 1`, documentId) !== undefined,
  list: (documentId) => database.allJson<Claim>(`${SELECT} ORDER BY rowid`, documentId),
  // A row that cannot be read must not stop a save.
  filedUnder: (keys) =>
    database
      .all<{ json: string }>(FILED, JSON.stringify(keys))
      .flatMap(({ json }) => readJson(Claim, json) ?? []),
});
