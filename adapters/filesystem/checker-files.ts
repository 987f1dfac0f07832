import { createReadStream, createWriteStream, statSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import { glob } from "tinyglobby";
import type { CheckerFiles } from "../../application/storage/evidence/ports.ts";
import type { ModelFile } from "../../domain/evidence/on-device/model-files.ts";
import { isIntact } from "./backup-layout.ts";
import { flushFile, removeFromDisk, renameOnDisk } from "./durable-files.ts";

/** Enough to reach the files in a copy of Hugging Face's own cache. */
const FOLDER_DEPTH = 6;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Beside `projects`, not in it, and so in no backup. */
export function diskCheckerFiles(dataFolder: string): CheckerFiles {
  const folder = join(dataFolder, "checker");
  const pathOf = ({ name }: ModelFile) => join(folder, name);
  const partOf = (file: ModelFile) => `${pathOf(file)}.part`;

  return {
    folder,
    pathOf,
    has: (file) => sizeOf(pathOf(file)) === file.bytes,
    isIntact: (file) => isIntact(pathOf(file), file.sha256),
    receivedBytes: (file) => sizeOf(partOf(file)),
    async receive(file, { offset, chunks }) {
      await mkdir(folder, { recursive: true });
      await pipeline(chunks, createWriteStream(partOf(file), { flags: offset > 0 ? "a" : "w" }));
    },
    async admit(file) {
      const isRight = await isIntact(partOf(file), file.sha256);
      if (isRight) await flushFile(partOf(file)).then(() => renameOnDisk(partOf(file), pathOf(file)));
      else await removeFromDisk(partOf(file));
      return isRight;
    },
    async findIn(cwd, file) {
      for (const path of await glob("**", { cwd, absolute: true, deep: FOLDER_DEPTH }))
        if (sizeOf(path) === file.bytes && (await isIntact(path, file.sha256)))
          return { offset: 0, chunks: createReadStream(path) };
      return undefined;
    },
    remove: (file) => removeFromDisk(file ? pathOf(file) : folder),
  };
}
