import { readFile, realpath, stat } from "node:fs/promises";
import { join, sep } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { ReadOutsideFile } from "../../application/storage/library/ports.ts";
import { tooLarge } from "../../domain/library/transfer/limits.ts";
import { messageOf, ok, refuse } from "../../domain/result.ts";

export const reasonOf = (error: unknown): string =>
  getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);

export const readOutsideFile: ReadOutsideFile = async ({ name, path }, maxBytes, within) => {
  try {
    if (within && !(await realpath(path)).startsWith(join(await realpath(within), sep)))
      return refuse("outside", `${name} is outside ${within}.`);
    const stats = await stat(path);
    if (!stats.isFile()) return refuse("not-a-file", `${name} is not a file.`);
    if (stats.size > maxBytes) return tooLarge(name, maxBytes);
    return ok(await readFile(path));
  } catch (error) {
    return refuse("unreadable", `${name} could not be read: ${reasonOf(error)}.`);
  }
};
