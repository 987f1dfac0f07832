import type { ChecksumStore } from "../../application/storage/data/ports.ts";
import type { Database } from "./database.ts";

export const sqliteChecksumStore = (database: Database): ChecksumStore => ({
  put: (ownerId, path, sha256) =>
    database.run("INSERT OR REPLACE INTO file_checksums VALUES (?, ?, ?)", ownerId, path, sha256),
  list: (ownerId) => database.all("SELECT path, sha256 FROM file_checksums WHERE owner_id = ?", ownerId),
});
