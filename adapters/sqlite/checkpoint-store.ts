import type { CheckpointStore } from "../../application/storage/data/ports.ts";
import type { Suggestion } from "../../domain/suggestion/suggestion.ts";
import { upcast } from "../../domain/suggestion/upcast.ts";
import { checksumOf } from "./checksum.ts";
import type { Database } from "./database.ts";

const SELECT = `SELECT suggestion_id AS id, checksum, json FROM checkpoint_states
  WHERE document_id = @documentId AND through <= @through AND (replaced_ordinal IS NULL OR replaced_ordinal > @through)`;

export const sqliteCheckpointStore = (database: Database): CheckpointStore => ({
  list: (documentId) =>
    database
      .all<{ through: number }>(
        "SELECT through FROM checkpoints WHERE document_id = ? ORDER BY through",
        documentId,
      )
      .map(({ through }) => through),
  add(documentId, through, changed) {
    database.run("INSERT INTO checkpoints (document_id, through) VALUES (?, ?)", documentId, through);
    for (const state of changed) {
      const json = JSON.stringify(state);
      database.run(
        `UPDATE checkpoint_states SET replaced_ordinal = ?
         WHERE document_id = ? AND suggestion_id = ? AND replaced_ordinal IS NULL`,
        [through, documentId, state.id],
      );
      database.run(
        "INSERT INTO checkpoint_states (document_id, suggestion_id, through, checksum, json) VALUES (?, ?, ?, ?, ?)",
        [documentId, state.id, through, checksumOf(json), json],
      );
    }
  },
  read(documentId, through, suggestionIds) {
    const rows = database.all<{ id: string; checksum: number; json: string }>(
      suggestionIds ? `${SELECT} AND suggestion_id IN (SELECT value FROM json_each(@ids))` : SELECT,
      { documentId, through, ids: JSON.stringify(suggestionIds ?? []) },
    );
    const intact = rows.filter(({ checksum, json }) => checksum === checksumOf(json));
    return new Map(intact.map(({ id, json }) => [id, upcast(JSON.parse(json) as Suggestion)]));
  },
  dropBefore(documentId, through) {
    database.run("DELETE FROM checkpoints WHERE document_id = ? AND through < ?", documentId, through);
    database.run(
      "DELETE FROM checkpoint_states WHERE document_id = ? AND replaced_ordinal <= ?",
      documentId,
      through,
    );
  },
  clear(documentId) {
    database.run("DELETE FROM checkpoints WHERE document_id = ?", documentId);
    database.run("DELETE FROM checkpoint_states WHERE document_id = ?", documentId);
  },
});
