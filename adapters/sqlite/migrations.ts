import { UNPLACED } from "../../application/storage/evidence/ports.ts";
import { SCHEMA } from "./schema.ts";

/** What a new file gets, and the steps that bring each older file to the same shape. */
export interface SchemaPlan {
  schema: string;
  /** The first step takes version 1 to version 2, and so on. A released step is never edited. */
  steps: string[];
}

/** Version 1 kept the word targets of documents and projects in one preference, by id. */
const takeWordTargets = (table: string) => `
UPDATE ${table} SET details = json_object('wordTarget', target.value)
  FROM json_each((SELECT json FROM preferences WHERE name = 'wordTargets' AND json_valid(json))) AS target
  WHERE target.key = ${table}.id;`;

const TO_VERSION_2 = `
CREATE TABLE file_checksums (
  owner_id TEXT NOT NULL,
  path TEXT NOT NULL,
  sha256 TEXT NOT NULL,
  PRIMARY KEY (owner_id, path)
) STRICT;
CREATE TABLE erased (id TEXT PRIMARY KEY) STRICT;
ALTER TABLE documents ADD COLUMN title_mode TEXT;
ALTER TABLE documents ADD COLUMN original_path TEXT;
ALTER TABLE block_versions RENAME saved_at TO saved_revision;
ALTER TABLE block_versions RENAME replaced_at TO replaced_revision;
ALTER TABLE block_versions RENAME changed_at TO changed_revision;
ALTER TABLE block_versions RENAME reviewed_at TO reviewed_revision;
ALTER TABLE checkpoint_states RENAME replaced_at TO replaced_ordinal;
ALTER TABLE projects ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
ALTER TABLE documents ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
ALTER TABLE sources ADD COLUMN details TEXT NOT NULL DEFAULT '{}';
${takeWordTargets("projects")}
${takeWordTargets("documents")}
DELETE FROM preferences WHERE name = 'wordTargets';
CREATE TABLE anchor_keys (
  key TEXT NOT NULL,
  id TEXT NOT NULL,
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  PRIMARY KEY (id, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX anchors_by_key ON anchor_keys (key);
INSERT INTO anchor_keys SELECT '${UNPLACED}', id, document_id FROM claims WHERE json_valid(json);
INSERT OR IGNORE INTO anchor_keys SELECT json ->> '$.anchor.blockId', id, document_id FROM suggestions
  WHERE status IN ('open', 'outdated') AND json_valid(json);
INSERT OR IGNORE INTO anchor_keys SELECT keyword_of(json ->> '$.anchor.quote'), id, document_id FROM suggestions
  WHERE status = 'outdated' AND json_valid(json);
UPDATE claims SET json = json_set(json_remove(json, '$.blockId', '$.sentence'),
  '$.anchor', json_object('blockId', block_id, 'quote', json ->> '$.sentence', 'prefix', '', 'suffix', ''),
  '$.loss', json_object('twinsIn', json_array())) WHERE json_valid(json);
DROP INDEX claims_by_block;
ALTER TABLE claims DROP COLUMN block_id;
CREATE INDEX claims_by_document ON claims (document_id);`;

export const SCHEMA_PLAN: SchemaPlan = { schema: SCHEMA, steps: [TO_VERSION_2] };

export const versionOf = ({ steps }: SchemaPlan): number => steps.length + 1;
