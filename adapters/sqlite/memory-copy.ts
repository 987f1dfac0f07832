import { copyFileSync, mkdtempSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { reading } from "./snapshot.ts";

/** Where the header says that the file is in WAL mode, which a database in memory cannot be. */
const FORMAT_VERSIONS = { from: 18, to: 20, withoutLog: 1 };

const serialised = (path: string): Buffer => reading(path, (sqlite) => sqlite.serialize());

/** SQLite reads a log only with an index beside it, and must be able to make one if it is missing. */
function withLog(path: string): Buffer {
  try {
    return serialised(path);
  } catch {
    const folder = mkdtempSync(join(tmpdir(), "scribe-"));
    try {
      for (const suffix of ["", "-wal"]) copyFileSync(path + suffix, join(folder, `copy${suffix}`));
      return serialised(join(folder, "copy"));
    } finally {
      rmSync(folder, { recursive: true });
    }
  }
}

/** For a disk that cannot be written to, where SQLite cannot open the file itself even to read it. */
export function copyIntoMemory(path: string): Sqlite.Database {
  const hasLog = statSync(`${path}-wal`, { throwIfNoEntry: false })?.size;
  const image = hasLog ? withLog(path) : readFileSync(path);
  return new Sqlite(image.fill(FORMAT_VERSIONS.withoutLog, FORMAT_VERSIONS.from, FORMAT_VERSIONS.to));
}
