import type { RevisionStore } from "../../application/storage/manuscript/ports.ts";
import type { KeptRevision } from "../../domain/manuscript/history/revision.ts";
import type { Database } from "./database.ts";
import { blockOrStandIn, STORED_BLOCK, type StoredBlock } from "./stored-block.ts";

const SELECT = `SELECT document_id AS documentId, revision, recorded_at AS savedAt, name, landmark
  FROM revisions WHERE document_id = ?`;

export function sqliteRevisionStore(database: Database): RevisionStore {
  const blocks = (index: string, condition: string, parameters: object) =>
    database
      .all<StoredBlock & { position: string }>(
        `SELECT position, ${STORED_BLOCK} FROM block_versions INDEXED BY ${index}
         WHERE document_id = @documentId AND ${condition} ORDER BY position`,
        parameters,
      )
      .map((row) => ({ position: row.position, block: blockOrStandIn(database, row) }));

  return {
    put: (revision) =>
      database.run(
        `INSERT OR REPLACE INTO revisions (document_id, revision, recorded_at, name, landmark)
         VALUES (@documentId, @revision, @savedAt, @name, @landmark)`,
        revision,
      ),
    get: (documentId, revision) =>
      database.get<KeptRevision>(`${SELECT} AND revision = ?`, documentId, revision),
    list: (documentId) => database.all<KeptRevision>(`${SELECT} ORDER BY revision`, documentId),
    between: (documentId, from, to) => ({
      before: blocks(
        "blocks_by_replacement",
        "replaced_revision > @from AND replaced_revision <= @to AND saved_revision <= @from",
        { documentId, from, to },
      ),
      after: blocks(
        "blocks_by_saving",
        "saved_revision > @from AND saved_revision <= @to AND (replaced_revision IS NULL OR replaced_revision > @to)",
        { documentId, from, to },
      ),
    }),
    formerBlock: (documentId, blockId, revision) =>
      blocks(
        "blocks_by_replacement",
        "replaced_revision > @revision AND saved_revision <= @revision AND block_id = @blockId",
        { documentId, blockId, revision },
      )[0]?.block,
    drop(documentId, revision) {
      database.run("DELETE FROM revisions WHERE document_id = ? AND revision = ?", documentId, revision);
      database.run(
        `DELETE FROM block_versions INDEXED BY blocks_by_replacement WHERE document_id = @documentId
           AND replaced_revision > @revision
           AND replaced_revision <= (SELECT min(revision) FROM revisions WHERE document_id = @documentId AND revision > @revision)
           AND saved_revision > (SELECT max(revision) FROM revisions WHERE document_id = @documentId AND revision < @revision)`,
        { documentId, revision },
      );
    },
  };
}
