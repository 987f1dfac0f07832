import sanitise from "sanitize-filename";

/** Leaves room for a number and an extension within the 255 bytes that file systems allow. */
const MAX_STEM_BYTES = 200;

export function splitFileName(name: string): { stem: string; extension: string } {
  const [, stem = name, extension = ""] = /^(.*)\.([^.]*)$/s.exec(name.normalize("NFC")) ?? [];
  return { stem, extension: extension.toLowerCase() };
}

export const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

/** Cuts out the middle, because files often differ only at the end. */
function shortened(stem: string): string {
  if (bytesIn(stem) <= MAX_STEM_BYTES) return stem;
  const characters = Array.from(stem);
  const fitting = (from: string[], bytes: number) => from.filter((each) => (bytes -= bytesIn(each)) >= 0);
  const start = fitting(characters, MAX_STEM_BYTES * 0.6).join("");
  const end = fitting(characters.toReversed(), MAX_STEM_BYTES * 0.35)
    .toReversed()
    .join("");
  return `${start}…${end}`;
}

export const comparableName = (name: string): string => name.normalize("NFC").toLowerCase();

/** Tries copy 1, 2, 3… for a name that differs from those taken, even where case is ignored. */
export function firstFreeName(taken: string[], nameOf: (copy: number) => string): string {
  const used = new Set(taken.map(comparableName));
  for (let copy = 1; ; copy++) if (!used.has(comparableName(nameOf(copy)))) return nameOf(copy);
}

/** A readable name that is safe on every system and is not taken. */
export function freeFileName(wanted: string, taken: string[]): string {
  const { stem, extension } = splitFileName(wanted);
  const safe = sanitise(shortened(stem), { replacement: "_" }).replace(/^[.\s]+/, "") || "source";
  return firstFreeName(taken, (copy) => `${safe}${copy > 1 ? ` (${copy})` : ""}.${extension}`);
}

/** The last part of a path in the data folder. */
export const nameIn = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
