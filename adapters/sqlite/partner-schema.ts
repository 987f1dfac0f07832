export const PARTNER_SCHEMA = `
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
`;
