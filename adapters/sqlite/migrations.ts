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
DELETE FROM preferences WHERE name = 'wordTargets';`;

export const SCHEMA_PLAN: SchemaPlan = { schema: SCHEMA, steps: [TO_VERSION_2] };

export const versionOf = ({ steps }: SchemaPlan): number => steps.length + 1;
