import { HISTORY_SCHEMA } from "./history-schema.ts";
import { PARTNER_SCHEMA } from "./partner-schema.ts";
import { SUGGESTION_SCHEMA } from "./suggestion-schema.ts";

/** "Scrb", in the file's header, so that another program's database is never taken for ours. */
export const APPLICATION_ID = 0x53637262;

/** The rules of `BLOCK_FILTERS`, as SQL. Each has a partial index, so that no query scans a document. */
export const BLOCK_CONDITIONS = {
  all: "replaced_at IS NULL",
  unread: "replaced_at IS NULL AND changed_at > reviewed_at",
  edited: "replaced_at IS NULL AND changed_at > reviewed_at AND changed_at > 1",
  headings: "replaced_at IS NULL AND type = 'heading'",
};

const blockIndexes = Object.entries(BLOCK_CONDITIONS).map(
  ([filter, condition]) =>
    `CREATE INDEX blocks_${filter} ON block_versions (document_id, position) WHERE ${condition};`,
);

export const SCHEMA = `
CREATE TABLE preferences (
  name TEXT PRIMARY KEY,
  json TEXT NOT NULL
) STRICT;

CREATE TABLE projects (
  id TEXT PRIMARY KEY,
  name TEXT NOT NULL,
  revision INTEGER NOT NULL,
  open_document_id TEXT NOT NULL,
  opened_at INTEGER NOT NULL DEFAULT 0
) STRICT;

CREATE TABLE documents (
  id TEXT PRIMARY KEY,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  title TEXT NOT NULL,
  position TEXT NOT NULL,
  revision INTEGER NOT NULL,
  title_mode TEXT,
  original_path TEXT
) STRICT;

-- A row is part of every revision from saved_at up to, but not including, replaced_at.
CREATE TABLE block_versions (
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  block_id TEXT NOT NULL,
  saved_at INTEGER NOT NULL,
  replaced_at INTEGER,
  changed_at INTEGER NOT NULL,
  reviewed_at INTEGER NOT NULL,
  position TEXT NOT NULL,
  type TEXT NOT NULL,
  checksum INTEGER NOT NULL,
  json TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX blocks_by_id ON block_versions (document_id, block_id) WHERE replaced_at IS NULL;
${blockIndexes.join("\n")}

CREATE TABLE trash (
  id TEXT PRIMARY KEY,
  kind TEXT NOT NULL,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  name TEXT NOT NULL,
  trashed_at INTEGER NOT NULL
) STRICT;

-- Documents and sources, so that a window or an earlier copy that still has one does not bring it back.
CREATE TABLE erased (id TEXT PRIMARY KEY) STRICT;

CREATE TABLE sources (
  id TEXT PRIMARY KEY,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  name TEXT NOT NULL,
  bytes INTEGER NOT NULL,
  imported_at INTEGER NOT NULL,
  absences TEXT NOT NULL
) STRICT;

CREATE TABLE file_checksums (
  owner_id TEXT NOT NULL,
  path TEXT NOT NULL,
  sha256 TEXT NOT NULL,
  PRIMARY KEY (owner_id, path)
) STRICT;

${HISTORY_SCHEMA}
${SUGGESTION_SCHEMA}

CREATE TABLE claims (
  id TEXT PRIMARY KEY,
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  block_id TEXT NOT NULL,
  json TEXT NOT NULL
) STRICT;
CREATE INDEX claims_by_block ON claims (document_id, block_id);

${PARTNER_SCHEMA}

CREATE TABLE project_lists (
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  list TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (project_id, list)
) STRICT;
CREATE TABLE receipts (
  command_id TEXT PRIMARY KEY,
  recorded_at INTEGER NOT NULL,
  json TEXT NOT NULL
) STRICT;

CREATE TABLE deliveries (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  json TEXT NOT NULL
) STRICT;
`;
