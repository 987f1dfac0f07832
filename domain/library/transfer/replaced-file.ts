/** With the addition, within the 255 bytes that file systems allow. */
const MAX_NAME_BYTES = 235;

const folded = (name: string): string => name.normalize("NFC").toLowerCase();

/** "Book (old).docx", then "Book (old 2).docx": it sorts beside the new file, and opens in the same program. */
export function nameForReplaced(name: string, taken: string[]): string {
  const extension = /(?<=.)\.[^.]{1,10}$/.exec(name)?.[0] ?? "";
  const stem = Array.from(name.slice(0, name.length - extension.length));
  while (new TextEncoder().encode(stem.join("") + extension).length > MAX_NAME_BYTES) stem.pop();
  const used = new Set(taken.map(folded));
  for (let copy = 1; ; copy++) {
    const kept = `${stem.join("")} (old${copy > 1 ? ` ${copy}` : ""})${extension}`;
    if (!used.has(folded(kept))) return kept;
  }
}

export const keptBeside = (name: string, kept: string): string =>
  `The earlier ${name} was not Scribe's own unchanged export, so it is kept beside the new one as "${kept}".`;
