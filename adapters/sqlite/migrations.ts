import type Sqlite from "better-sqlite3";
import { z } from "zod";
import { seenByClaims } from "../../domain/evidence/claim.ts";
import { readJson } from "../../domain/json.ts";
import { followSave } from "../../domain/manuscript/anchor/following.ts";
import { keysOf, keywordOf } from "../../domain/manuscript/anchor/keys.ts";
import { Block } from "../../domain/manuscript/document/block.ts";
import { passagesOf } from "../../domain/manuscript/document/passage.ts";
import { SCHEMA } from "./schema.ts";

/** What a new file gets, and the steps that bring each older file to the same shape. */
export interface SchemaPlan {
  schema: string;
  /** The first step takes version 1 to version 2, and so on. A released step is never edited. */
  steps: (string | ((sqlite: Sqlite.Database) => void))[];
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
CREATE TABLE highlights (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  source_id TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
  json TEXT
) STRICT;
CREATE INDEX highlights_by_source ON highlights (source_id);
CREATE TABLE book_facts (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  json TEXT NOT NULL
) STRICT;
CREATE INDEX book_facts_by_document ON book_facts (document_id);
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
INSERT OR IGNORE INTO anchor_keys SELECT json ->> '$.anchor.blockId', id, document_id FROM suggestions
  WHERE status IN ('open', 'outdated') AND json_valid(json);
INSERT OR IGNORE INTO anchor_keys SELECT keyword_of(json ->> '$.anchor.quote'), id, document_id FROM suggestions
  WHERE status = 'outdated' AND json_valid(json);
DROP INDEX claims_by_block;
ALTER TABLE claims DROP COLUMN block_id;
CREATE INDEX claims_by_document ON claims (document_id);`;

/** Version 1 kept only a claim's sentence, and the block in which it was checked. */
const UnanchoredClaim = z.looseObject({ id: z.string(), blockId: z.string(), sentence: z.string().min(1) });

/** Each starts as lost, and is looked for as if its whole document had just been written. */
function anchorClaims(sqlite: Sqlite.Database, documentId: string): void {
  const rows = <Row>(schema: z.ZodType<Row>, from: string) =>
    sqlite
      .prepare<string, { json: string }>(`SELECT json FROM ${from}`)
      .all(documentId)
      .flatMap(({ json }) => readJson(schema, json) ?? []);
  const blocks = rows(Block, "block_versions WHERE document_id = ? AND replaced_revision IS NULL");
  const claims = rows(UnanchoredClaim, "claims WHERE document_id = ?").map(
    ({ blockId, sentence, ...rest }) => {
      const anchor = { blockId, quote: sentence, prefix: "", suffix: "" };
      return { ...rest, documentId, anchor, loss: { twinsIn: [] } };
    },
  );
  const change = {
    blockIds: new Set(blocks.map(({ id }) => id)),
    before: [],
    after: blocks.flatMap((block) => passagesOf(block)),
  };
  const alone = { documentId, isInProject: () => false, isInTrash: () => false, passagesOf: () => [] };
  const places = new Map(followSave(claims, seenByClaims({ ...change, ...alone })));
  const update = sqlite.prepare("UPDATE claims SET json = ? WHERE id = ?");
  const file = sqlite.prepare("INSERT OR IGNORE INTO anchor_keys VALUES (?, ?, ?)");
  for (const claim of claims.map((each) => ({ ...each, ...places.get(each) }))) {
    update.run(JSON.stringify(claim), claim.id);
    for (const key of keysOf(claim)) file.run(key, claim.id, documentId);
  }
}

function toVersion2(sqlite: Sqlite.Database): void {
  sqlite.function("keyword_of", (quote) => keywordOf(String(quote)));
  sqlite.exec(TO_VERSION_2);
  for (const documentId of sqlite.prepare("SELECT DISTINCT document_id FROM claims").pluck().all())
    anchorClaims(sqlite, documentId as string);
}

export const SCHEMA_PLAN: SchemaPlan = { schema: SCHEMA, steps: [toVersion2] };

export const versionOf = ({ steps }: SchemaPlan): number => steps.length + 1;
