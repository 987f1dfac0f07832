import { existsSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { isAbsolute, join, normalize } from "node:path";
import type { Clock } from "../../application/async/clock.ts";
import type { Rescue } from "../../application/host/recovery.ts";
import { ok, refuse, sentenceOf } from "../../domain/result.ts";
import {
  backupPath,
  backupsIn,
  DATABASE_FILE,
  isIntact,
  readManifest,
  timeName,
  type Manifest,
} from "./backup-layout.ts";
import { copyToDisk, removeFromDisk, renameOnDisk } from "./durable-files.ts";

/** The database goes first: if this is cut short, a missing file is noticed, but a missing log is not. */
const DATABASE_FILES = ["", "-wal", "-shm", "-journal"].map((suffix) => DATABASE_FILE + suffix);

const isInWorkspace = (path: string): boolean => !isAbsolute(path) && /^projects[/\\]/.test(normalize(path));

export function diskRescue(root: string, clock: Clock): Rescue {
  async function setAside(names: string[]): Promise<string> {
    const folder = join(root, "set-aside", timeName(clock.now()));
    // The indexes go by revision numbers, which the restored library will use again for other text.
    await removeFromDisk(join(root, "index"));
    await mkdir(folder, { recursive: true, mode: 0o700 });
    for (const name of names)
      if (existsSync(join(root, name))) await renameOnDisk(join(root, name), join(folder, name));
    return folder;
  }

  async function bringBack({ backup, files }: Manifest): Promise<string> {
    const incoming = join(root, "restoring");
    for (const { path } of files) {
      const [from, to] = [backupPath(root, backup.name, path), join(root, path)];
      if (isInWorkspace(path) && !existsSync(to) && existsSync(from)) await copyToDisk(from, to);
    }
    await copyToDisk(backupPath(root, backup.name, DATABASE_FILE), incoming);
    const folder = await setAside(DATABASE_FILES);
    await renameOnDisk(incoming, join(root, DATABASE_FILE));
    return folder;
  }

  return {
    ...backupsIn(root),
    async restore(name) {
      try {
        if (name === undefined) return ok(await setAside([...DATABASE_FILES, "backups"]));
        const manifest = await readManifest(root, name);
        if (!manifest) return refuse("no-such-backup", `There is no backup named "${name}".`);
        if (!(await isIntact(backupPath(root, name, DATABASE_FILE), manifest.databaseSha256))) {
          return refuse("damaged-backup", `The backup ${name} is damaged. Choose another.`);
        }
        return ok(await bringBack(manifest));
      } catch (error) {
        return refuse("restore-failed", `The restore failed, and nothing was deleted: ${sentenceOf(error)}`);
      }
    },
  };
}
