import type { Backup } from "../../../domain/data/backup.ts";
import type { Result } from "../../../domain/result.ts";

export interface BackedUpFile {
  backup: Backup;
  /** From the data folder, with forward slashes. */
  path: string;
  bytes: number;
  sha256: string;
}

/** The backups of one data folder, each a copy of the database and of every project's files. */
export interface BackupStore {
  folder: string;
  /** The last made first, whatever their times. */
  list(): Promise<Backup[]>;
  /** The backup is whole, verified and on disk when this succeeds, or absent. */
  create(reason: Backup["reason"], at: number): Promise<Result<Backup>>;
  /** Reads the backup through, and says which of its two parts are as they were written. */
  verify(name: string): Promise<{ database: boolean; files: boolean }>;
  /** The project files that each backup lists, the last made first. */
  recordedFiles(): Promise<BackedUpFile[]>;
  remove(name: string): Promise<void>;
}

export async function newestGoodBackup(
  backupStore: Pick<BackupStore, "list" | "verify">,
): Promise<Backup | undefined> {
  for (const backup of await backupStore.list())
    if ((await backupStore.verify(backup.name)).database) return backup;
  return undefined;
}
