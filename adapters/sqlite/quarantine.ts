import type { Quarantine } from "../../application/storage/data/ports.ts";
import type { Database } from "./database.ts";

export const sqliteQuarantine = (database: Database): Quarantine => ({
  add(entry) {
    // Storage records the same damage when it reads that row itself.
    if (database.isReadOnly) return;
    database.run(
      `INSERT OR IGNORE INTO quarantine (document_id, subject, reason, json)
       VALUES (@documentId, @subject, @reason, @json)`,
      entry,
    );
  },
  count: () => database.number("SELECT count(*) FROM quarantine"),
});
