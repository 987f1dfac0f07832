/** "Scrb", in the file's header, so that another program's database is never taken for ours. */
export const APPLICATION_ID = 0x53637262;

/** The rules of `BLOCK_FILTERS`, as SQL. Each has a partial index, so that no query scans a document. */
export const BLOCK_CONDITIONS = {
  all: "replaced_revision IS NULL",
  unread: "replaced_revision IS NULL AND changed_revision > reviewed_revision",
  edited: "replaced_revision IS NULL AND changed_revision > reviewed_revision AND changed_revision > 1",
  headings: "replaced_revision IS NULL AND type = 'heading'",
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
  opened_at INTEGER NOT NULL DEFAULT 0,
  details TEXT NOT NULL DEFAULT '{}'
) STRICT;

CREATE TABLE documents (
  id TEXT PRIMARY KEY,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  title TEXT NOT NULL,
  position TEXT NOT NULL,
  revision INTEGER NOT NULL,
  title_mode TEXT,
  original_path TEXT,
  details TEXT NOT NULL DEFAULT '{}'
) STRICT;

-- A row is part of every revision from saved_revision up to, but not including, replaced_revision.
CREATE TABLE block_versions (
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  block_id TEXT NOT NULL,
  saved_revision INTEGER NOT NULL,
  replaced_revision INTEGER,
  changed_revision INTEGER NOT NULL,
  reviewed_revision INTEGER NOT NULL,
  position TEXT NOT NULL,
  type TEXT NOT NULL,
  checksum INTEGER NOT NULL,
  json TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX blocks_by_id ON block_versions (document_id, block_id) WHERE replaced_revision IS NULL;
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
  absences TEXT NOT NULL,
  details TEXT NOT NULL DEFAULT '{}'
) STRICT;

-- One that was removed keeps a row with no json, so that reading its PDF again does not bring it back.
CREATE TABLE highlights (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  source_id TEXT NOT NULL REFERENCES sources ON DELETE CASCADE,
  json TEXT
) STRICT;
CREATE INDEX highlights_by_source ON highlights (source_id);

CREATE TABLE file_checksums (
  owner_id TEXT NOT NULL,
  path TEXT NOT NULL,
  sha256 TEXT NOT NULL,
  PRIMARY KEY (owner_id, path)
) STRICT;

-- The revisions that block_versions can still rebuild.
CREATE TABLE revisions (
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  recorded_at INTEGER NOT NULL,
  name TEXT,
  landmark TEXT,
  PRIMARY KEY (document_id, revision)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_saving ON block_versions (document_id, saved_revision);
CREATE INDEX blocks_by_replacement ON block_versions (document_id, replaced_revision) WHERE replaced_revision IS NOT NULL;

CREATE TABLE quarantine (
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  subject TEXT NOT NULL,
  reason TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (document_id, subject, reason)
) STRICT;

CREATE TABLE suggestion_facts (
  sequence INTEGER PRIMARY KEY,
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  ordinal INTEGER NOT NULL,
  suggestion_id TEXT NOT NULL,
  recorded_at INTEGER NOT NULL,
  version INTEGER NOT NULL,
  checksum INTEGER NOT NULL,
  json TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX facts_in_order ON suggestion_facts (document_id, ordinal);
CREATE INDEX facts_by_suggestion ON suggestion_facts (suggestion_id);
CREATE TRIGGER facts_never_change BEFORE UPDATE ON suggestion_facts
  BEGIN SELECT RAISE(ABORT, 'Suggestion facts are immutable.'); END;
CREATE TRIGGER facts_never_go BEFORE DELETE ON suggestion_facts
  WHEN EXISTS (SELECT 1 FROM documents WHERE id = old.document_id)
  BEGIN SELECT RAISE(ABORT, 'Suggestion facts are kept for as long as their document.'); END;

-- Counted apart from the facts, so that the loss of the last one shows as a gap too.
CREATE TABLE fact_heads (
  document_id TEXT PRIMARY KEY REFERENCES documents ON DELETE CASCADE,
  length INTEGER NOT NULL,
  is_sealed INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

-- The projection of suggestion_facts.
CREATE TABLE suggestions (
  id TEXT PRIMARY KEY,
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  status TEXT NOT NULL,
  json TEXT NOT NULL
) STRICT;
CREATE INDEX suggestions_by_status ON suggestions (document_id, status);

CREATE TABLE checkpoints (
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  through INTEGER NOT NULL,
  PRIMARY KEY (document_id, through)
) STRICT, WITHOUT ROWID;

-- A row is part of every checkpoint from through up to, but not including, replaced_ordinal.
CREATE TABLE checkpoint_states (
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  suggestion_id TEXT NOT NULL,
  through INTEGER NOT NULL,
  replaced_ordinal INTEGER,
  checksum INTEGER NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (document_id, suggestion_id, through)
) STRICT;
CREATE INDEX replaced_states ON checkpoint_states (document_id, replaced_ordinal) WHERE replaced_ordinal IS NOT NULL;

CREATE TABLE claims (
  id TEXT PRIMARY KEY,
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  json TEXT NOT NULL
) STRICT;
CREATE INDEX claims_by_document ON claims (document_id);

CREATE TABLE book_facts (
  sequence INTEGER PRIMARY KEY AUTOINCREMENT,
  id TEXT NOT NULL UNIQUE,
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  json TEXT NOT NULL
) STRICT;
CREATE INDEX book_facts_by_document ON book_facts (document_id);

-- Lets a save find the anchored things of any kind that it can affect, and read no others.
CREATE TABLE anchor_keys (
  key TEXT NOT NULL,
  id TEXT NOT NULL,
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  PRIMARY KEY (id, key)
) STRICT, WITHOUT ROWID;
CREATE INDEX anchors_by_key ON anchor_keys (key);

CREATE TABLE spending (
  day TEXT NOT NULL,
  purse TEXT NOT NULL,
  tokens REAL NOT NULL,
  usd REAL NOT NULL,
  PRIMARY KEY (day, purse)
) STRICT;

-- A project's workflow and its accepted goals, which change together.
CREATE TABLE plans (
  project_id TEXT PRIMARY KEY REFERENCES projects ON DELETE CASCADE,
  json TEXT NOT NULL
) STRICT;

CREATE TABLE messages (
  sequence INTEGER PRIMARY KEY,
  project_id TEXT NOT NULL REFERENCES projects ON DELETE CASCADE,
  json TEXT NOT NULL
) STRICT;
CREATE INDEX messages_by_project ON messages (project_id);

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
