import { createHash, randomUUID } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { copyFile, mkdir, open, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";

const IS_WINDOWS = process.platform === "win32";
/** On Windows, a virus scanner or the search indexer holds each new file open for a moment. */
const PATIENCE = { maxRetries: IS_WINDOWS ? 8 : 0, retryDelay: 250 };

const codeOf = (error: unknown): string => String((error as NodeJS.ErrnoException).code);

export async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** Windows needs the file to be writable. */
export async function flushFile(path: string): Promise<void> {
  const handle = await open(path, IS_WINDOWS ? "r+" : "r");
  await handle.sync().finally(() => handle.close());
}

/** Puts the names in a folder on disk, where that can be asked: not on Windows, nor on some shared drives. */
export const flushFolder = (path: string): Promise<void> => flushFile(path).catch(() => undefined);

export const removeFromDisk = (path: string): Promise<void> =>
  rm(path, { recursive: true, force: true, ...PATIENCE });

export async function renameOnDisk(from: string, to: string, retries = PATIENCE.maxRetries): Promise<void> {
  try {
    await rename(from, to);
  } catch (error) {
    if (retries === 0 || !["EPERM", "EACCES", "EBUSY"].includes(codeOf(error))) throw error;
    await setTimeout(PATIENCE.retryDelay);
    return renameOnDisk(from, to, retries - 1);
  }
  await flushFolder(dirname(to));
}

/** Makes the file under another name, so that it is whole and on disk afterwards, or as it was. */
async function replaceWhole(path: string, make: (part: string) => Promise<void>): Promise<void> {
  const part = join(dirname(path), `.${randomUUID()}.part`);
  try {
    await make(part);
    await renameOnDisk(part, path);
  } finally {
    await removeFromDisk(part);
  }
}

/** Not write-file-atomic, which takes a write that a full disk cut short for a whole one. */
export async function writeToDisk(path: string, bytes: Uint8Array, mode?: number): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const present = await stat(target).catch(() => undefined);
  await replaceWhole(target, (part) => writeFile(part, bytes, { mode: mode ?? present?.mode, flush: true }));
}

export async function copyToDisk(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await replaceWhole(to, async (part) => {
    await copyFile(from, part, constants.COPYFILE_FICLONE);
    await flushFile(part);
  });
}
