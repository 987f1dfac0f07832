import { existsSync, readFileSync, rmSync } from "node:fs";
import { cp, mkdir, realpath } from "node:fs/promises";
import { join } from "node:path";
import type { Clock } from "../../application/async/clock.ts";
import { newestGoodBackup } from "../../application/storage/data/backups.ts";
import type { Comparison } from "../../application/storage/data/library-copies.ts";
import type { Reinstatement } from "../../application/storage/data/ports.ts";
import { diskTroubleOf } from "../../domain/data/disk-trouble.ts";
import { Displacement } from "../../domain/data/displacement.ts";
import { readJson } from "../../domain/json.ts";
import { backupPath, backupsIn, DATABASE_FILE, timeName } from "./backup-layout.ts";
import { copyToDisk, flushFile, removeFromDisk, renameOnDisk, writeToDisk } from "./durable-files.ts";

const LOG_FILE = `${DATABASE_FILE}-wal`;

/** What only SQLite can say or do. */
export interface Databases {
  /** Copies the database that this process has open, wherever its files are by now. */
  copyOwn(to: string): void;
  isOwnLog(): boolean;
  copy(paths: { from: string; to: string }): void;
  isSound(path: string): boolean;
  compare(foundPath: string, ourPath: string, now: number): Comparison;
}

interface Choice {
  base: Displacement["base"];
  /** The database to carry on with. */
  path?: string;
  /** The session's own, if it can be read and is not the one. */
  own?: string;
  missing?: Comparison["missing"];
}

/** `formerRoot` leads to the folder that the session began in, also after it has been renamed. */
export function diskReinstatement(
  root: string,
  formerRoot: string,
  databases: Databases,
  clock: Clock,
): Reinstatement {
  const pendingPath = join(root, "recovered-text.json");
  const work = join(root, "reinstating");

  /** The path of the copy, if one could be made and is sound. */
  function candidate(name: string, make: (to: string) => void): string | undefined {
    const path = join(work, name);
    try {
      make(path);
    } catch (error) {
      if (diskTroubleOf(error)?.kind === "full") throw error;
      return undefined;
    }
    return databases.isSound(path) ? path : undefined;
  }

  /** Tried on a copy, since opening a database beside the wrong log changes it. */
  async function foundCandidate(names: string[]): Promise<string | undefined> {
    if (!names.every((name) => existsSync(join(root, name)))) return undefined;
    const trial = join(work, `trial-${names.length}`);
    for (const name of names) await copyToDisk(join(root, name), join(trial, name));
    return candidate(`found-${names.length}`, (to) =>
      databases.copy({ from: join(trial, DATABASE_FILE), to }),
    );
  }

  async function backupCandidate(): Promise<string | undefined> {
    const backup = await newestGoodBackup(backupsIn(root));
    if (!backup) return undefined;
    const path = join(work, "backup");
    await copyToDisk(backupPath(root, backup.name, DATABASE_FILE), path);
    return path;
  }

  async function choose(): Promise<Choice> {
    const own = candidate("own", (to) => databases.copyOwn(to));
    const withLog = databases.isOwnLog() ? undefined : await foundCandidate([DATABASE_FILE, LOG_FILE]);
    const found = withLog ?? (await foundCandidate([DATABASE_FILE]));
    const ours = own ?? (await backupCandidate());
    if (!ours) return { base: found ? "found" : "empty", path: found };
    const comparison = found ? databases.compare(found, ours, clock.now()) : undefined;
    if (!comparison || comparison.isEarlierCopy) return { base: own ? "own" : "backup", path: ours };
    return { base: "found", path: found, own, missing: comparison.missing };
  }

  /** Overwrites nothing. Another library gets only the images, which the text that is put back may show. */
  async function fetchFormerFiles(base: Displacement["base"]): Promise<void> {
    const isImageOrParent = (path: string) => !/projects[/\\][^/\\]+[/\\](?!images)[^/\\]+$/.test(path);
    for (const name of base === "own" ? ["projects", "pi"] : ["projects"]) {
      const options = { recursive: true, force: false, filter: base === "own" ? undefined : isImageOrParent };
      // Refused if the folder has not moved, or is gone for good.
      await realpath(join(formerRoot, name))
        .then((from) => cp(from, join(root, name), options))
        .catch(() => undefined);
    }
  }

  return {
    async reinstate(texts) {
      await removeFromDisk(work);
      await mkdir(work, { recursive: true, mode: 0o700 });
      const { base, path, own, missing = [] } = await choose();
      const inSession = new Set(texts.map(({ document }) => document.id));
      await fetchFormerFiles(base);

      const aside = join(root, "set-aside", timeName(clock.now()));
      const logName = databases.isOwnLog() ? `session-${LOG_FILE}` : LOG_FILE;
      const moves = [
        [join(root, DATABASE_FILE), DATABASE_FILE],
        [join(root, LOG_FILE), logName],
        ...(own ? [[own, `session-${DATABASE_FILE}`]] : []),
        // Storage refuses to start empty beside backups, and none of these is good.
        ...(base === "empty" ? [[backupPath(root), "backups"]] : []),
      ].filter(([from]) => existsSync(from!));
      const displacement: Displacement = {
        base,
        setAsideIn: moves.length > 0 ? aside : undefined,
        isFolderGone: !existsSync(join(root, "projects")),
        texts: [...texts, ...missing.filter(({ document }) => !inSession.has(document.id))],
      };
      // Before anything moves, so that a crash from here on loses no text.
      await writeToDisk(pendingPath, Buffer.from(JSON.stringify(displacement)), 0o600);

      if (moves.length > 0) await mkdir(aside, { recursive: true, mode: 0o700 });
      for (const [from, name] of moves) await renameOnDisk(from!, join(aside, name!));
      for (const name of [`${DATABASE_FILE}-shm`, "index"]) await removeFromDisk(join(root, name));
      if (path) await flushFile(path).then(() => renameOnDisk(path, join(root, DATABASE_FILE)));
      await removeFromDisk(work);
    },
    pending: () =>
      existsSync(pendingPath) ? readJson(Displacement, readFileSync(pendingPath, "utf8")) : undefined,
    clear: () => rmSync(pendingPath),
  };
}
