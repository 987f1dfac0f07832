import { createHash } from "node:crypto";
import { constants, createReadStream } from "node:fs";
import { copyFile, mkdir, open } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";

export async function hashOf(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}

/** For a file, or for the names in a folder. Windows cannot flush a folder, and needs a file to be writable. */
export async function flushToDisk(path: string, kind: "file" | "folder" = "file"): Promise<void> {
  const isWindows = process.platform === "win32";
  if (isWindows && kind === "folder") return;
  const handle = await open(path, isWindows ? "r+" : "r");
  await handle.sync().finally(() => handle.close());
}

export async function copyToDisk(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  await copyFile(from, to, constants.COPYFILE_FICLONE);
  await flushToDisk(to);
}
