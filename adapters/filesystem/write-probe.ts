import { accessSync, constants, existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { diskTroubleOf } from "../../domain/data/disk-trouble.ts";
import { DATABASE_FILE } from "./backup-layout.ts";

/** Enough for SQLite to open its log and commit a save. */
const PROBE_BYTES = 128 * 1024;

/** The error that a write to the data folder would meet, if its disk is full or read-only. */
export function writeFault(root: string): unknown {
  const probe = join(root, `probe-${crypto.randomUUID()}.part`);
  try {
    for (const path of [root, join(root, DATABASE_FILE)])
      if (existsSync(path)) accessSync(path, constants.W_OK);
    writeFileSync(probe, new Uint8Array(PROBE_BYTES));
    return undefined;
  } catch (error) {
    return diskTroubleOf(error) && error;
  } finally {
    rmSync(probe, { force: true });
  }
}
