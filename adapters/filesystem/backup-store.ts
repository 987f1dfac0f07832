import { existsSync } from "node:fs";
import { link, mkdir, readdir, stat, writeFile } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import type { BackupStore } from "../../application/storage/data/ports.ts";
import type { Backup } from "../../domain/data/backup.ts";
import { ok, refuse, sentenceOf } from "../../domain/result.ts";
import {
  backupPath,
  backupsIn,
  DATABASE_FILE,
  MANIFEST_FILE,
  readManifests,
  timeName,
  type CopiedFile,
  type Manifest,
} from "./backup-layout.ts";
import { copyToDisk, flushFile, flushFolder, hashOf, removeFromDisk, renameOnDisk } from "./durable-files.ts";

/** Writes a verified copy of a database that is in use, or throws. */
export type SnapshotDatabase = (paths: { from: string; to: string }) => Promise<void>;

export function diskBackupStore(root: string, snapshot: SnapshotDatabase): BackupStore {
  // A backup gets its name only when it is whole, and loses it before it is taken apart.
  const unfinished = backupPath(root, "unfinished");
  const discard = () => removeFromDisk(unfinished);

  /** A clock that has stopped, or was set back, gives the same time twice. */
  const freeName = (at: number): string =>
    existsSync(backupPath(root, timeName(at))) ? freeName(at + 1) : timeName(at);

  async function workspaceFiles(): Promise<string[]> {
    const projects = join(root, "projects");
    if (!existsSync(projects)) return [];
    const entries = await readdir(projects, { recursive: true, withFileTypes: true });
    return entries
      .filter((entry) => entry.isFile())
      .map((entry) => relative(root, join(entry.parentPath, entry.name)));
  }

  /** A file that has not changed is shared with the backup before, where the disk has hard links. */
  async function keepFile(path: string, earlier?: CopiedFile & { in: string }): Promise<CopiedFile> {
    const [from, to] = [join(root, path), join(unfinished, path)];
    const { size: bytes, mtimeMs: modifiedAt } = await stat(from);
    if (earlier?.bytes === bytes && earlier.modifiedAt === modifiedAt) {
      await mkdir(dirname(to), { recursive: true });
      const isLinked = await link(backupPath(root, earlier.in, path), to).then(
        () => true,
        () => false,
      );
      if (isLinked) return { path, bytes, modifiedAt, sha256: earlier.sha256 };
    }
    await copyToDisk(from, to);
    const sha256 = await hashOf(to);
    // A session log may grow while it is copied; anything else must come out the same.
    if (sha256 !== (await hashOf(from)) && (await stat(from)).mtimeMs === modifiedAt) {
      throw new Error(`the copy of ${path} did not verify`);
    }
    return { path, bytes, modifiedAt, sha256 };
  }

  async function keepFiles(previous: Manifest | undefined): Promise<CopiedFile[]> {
    const earlier = new Map(
      previous?.files.map((file) => [file.path, { ...file, in: previous.backup.name }]),
    );
    const files: CopiedFile[] = [];
    for (const path of await workspaceFiles()) {
      try {
        files.push(await keepFile(path, earlier.get(path)));
      } catch (error) {
        if (existsSync(join(root, path))) throw error;
      }
    }
    return files;
  }

  async function assemble(reason: Backup["reason"], createdAt: number): Promise<Backup> {
    await discard();
    await mkdir(unfinished, { recursive: true, mode: 0o700 });
    // The database first: a file is on disk before its record, so every record's file is then copied too.
    const database = join(unfinished, DATABASE_FILE);
    await snapshot({ from: join(root, DATABASE_FILE), to: database });
    await flushFile(database);
    const [last] = await readManifests(root);
    // A backup that was asked for shares nothing, so that it cannot inherit a copy that has gone bad.
    const files = await keepFiles(reason === "automatic" ? last : undefined);

    const bytes = files.reduce((sum, file) => sum + file.bytes, (await stat(database)).size);
    const backup = {
      name: freeName(createdAt),
      sequence: (last?.backup.sequence ?? 0) + 1,
      createdAt,
      reason,
      bytes,
    };
    const manifest: Manifest = { backup, databaseSha256: await hashOf(database), files };
    await writeFile(join(unfinished, MANIFEST_FILE), JSON.stringify(manifest, null, 2), { flush: true });
    await flushFolder(unfinished);
    await renameOnDisk(unfinished, backupPath(root, backup.name));
    return backup;
  }

  return {
    folder: backupPath(root),
    ...backupsIn(root),
    async create(reason, at) {
      try {
        return ok(await assemble(reason, at));
      } catch (error) {
        await discard().catch(() => undefined);
        return refuse("backup-failed", `The backup failed: ${sentenceOf(error)}`);
      }
    },
    async remove(name) {
      await discard();
      await renameOnDisk(backupPath(root, name), unfinished);
      await discard();
    },
  };
}
