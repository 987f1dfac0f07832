export const HISTORY_SCHEMA = `
-- The revisions that block_versions can still rebuild.
CREATE TABLE revisions (
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  revision INTEGER NOT NULL,
  recorded_at INTEGER NOT NULL,
  name TEXT,
  landmark TEXT,
  PRIMARY KEY (document_id, revision)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_saving ON block_versions (document_id, saved_at);
CREATE INDEX blocks_by_replacement ON block_versions (document_id, replaced_at) WHERE replaced_at IS NOT NULL;

CREATE TABLE quarantine (
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  subject TEXT NOT NULL,
  reason TEXT NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (document_id, subject, reason)
) STRICT;
`;
