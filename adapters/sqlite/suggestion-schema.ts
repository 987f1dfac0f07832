export const SUGGESTION_SCHEMA = `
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

-- A row is part of every checkpoint from through up to, but not including, replaced_at.
CREATE TABLE checkpoint_states (
  document_id TEXT NOT NULL REFERENCES documents ON DELETE CASCADE,
  suggestion_id TEXT NOT NULL,
  through INTEGER NOT NULL,
  replaced_at INTEGER,
  checksum INTEGER NOT NULL,
  json TEXT NOT NULL,
  PRIMARY KEY (document_id, suggestion_id, through)
) STRICT;
CREATE INDEX replaced_states ON checkpoint_states (document_id, replaced_at) WHERE replaced_at IS NOT NULL;
`;
