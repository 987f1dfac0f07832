import { bytesIn, firstFreeName } from "../source/file-name.ts";

/** With the addition, within the 255 bytes that file systems allow. */
const MAX_NAME_BYTES = 235;

/** "Book (old).docx", then "Book (old 2).docx": it sorts beside the new file, and opens in the same program. */
export function nameForReplaced(name: string, taken: string[]): string {
  const extension = /(?<=.)\.[^.]{1,10}$/.exec(name)?.[0] ?? "";
  const stem = Array.from(name.slice(0, name.length - extension.length));
  while (bytesIn(stem.join("") + extension) > MAX_NAME_BYTES) stem.pop();
  return firstFreeName(taken, (copy) => `${stem.join("")} (old${copy > 1 ? ` ${copy}` : ""})${extension}`);
}

export const keptBeside = (name: string, kept: string): string =>
  `The earlier ${name} was not Scribe's own unchanged export, so it is kept beside the new one as "${kept}".`;
