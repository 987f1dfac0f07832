import { readdir, readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { z } from "zod";
import type { WriteOutsideFile } from "../../application/contracts/bridge.ts";
import { sha256Of } from "../../application/storage/data/checksum.ts";
import { readJson } from "../../domain/json.ts";
import { keptBeside, nameForReplaced } from "../../domain/library/transfer/replaced-file.ts";
import { ok, refuse } from "../../domain/result.ts";
import { hashOf, renameOnDisk, writeToDisk } from "./durable-files.ts";
import { reasonOf } from "./outside-files.ts";

const MAX_RECORDED_EXPORTS = 500;

/** The last export to each path, oldest first. */
const Exports = z.array(z.object({ path: z.string(), sha256: z.string() }));

/** A file that is replaced is first renamed, which needs no room on the disk, and is put back on failure. */
async function replaceKeeping(path: string, bytes: Uint8Array, mode: number): Promise<string> {
  const name = nameForReplaced(basename(path), await readdir(dirname(path)));
  const kept = join(dirname(path), name);
  await renameOnDisk(path, kept);
  try {
    await writeToDisk(path, bytes, mode);
  } catch (error) {
    await renameOnDisk(kept, path);
    throw error;
  }
  return keptBeside(basename(path), name);
}

/** Writes the files that the writer asks for, and destroys none but its own unchanged exports. */
export function outsideFileWriter(dataFolder: string): WriteOutsideFile {
  const recordPath = join(dataFolder, "exports.json");
  const recorded = async () => readJson(Exports, await readFile(recordPath, "utf8").catch(() => "")) ?? [];

  async function record(path: string, sha256: string): Promise<void> {
    const others = (await recorded()).filter((each) => each.path !== path);
    const exports = [...others, { path, sha256 }].slice(-MAX_RECORDED_EXPORTS);
    await writeToDisk(recordPath, Buffer.from(JSON.stringify(exports)));
  }

  async function write(given: string, bytes: Uint8Array, isExport: boolean): Promise<string[]> {
    const path = await realpath(given).catch(() => given);
    const sha256 = await sha256Of(bytes);
    const present = await stat(path).catch(() => undefined);
    const holdsWork = present !== undefined && present.isFile() && present.size > 0;
    const presentHash = holdsWork ? await hashOf(path).catch(() => undefined) : undefined;
    if (presentHash === sha256 && !isExport) return [];

    const isReplaceable =
      !holdsWork ||
      presentHash === sha256 ||
      (await recorded()).some((each) => each.path === path && each.sha256 === presentHash);
    if (isReplaceable) await writeToDisk(path, bytes);
    const report = isReplaceable ? [] : [await replaceKeeping(path, bytes, present.mode)];
    // The data folder may be full or read-only. Without the record, the next export only keeps a file too many.
    if (isExport) await record(await realpath(path), sha256).catch(() => undefined);
    return report;
  }

  return (path, base64, kind) =>
    write(path, Buffer.from(base64, "base64"), kind === "export").then(ok, (error: unknown) =>
      refuse("unwritable", `${path} could not be written: ${reasonOf(error)}.`),
    );
}
