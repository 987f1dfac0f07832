import sanitise from "sanitize-filename";

/** Leaves room for a number and an extension within the 255 bytes that file systems allow. */
const MAX_STEM_BYTES = 200;

export function splitFileName(name: string): { stem: string; extension: string } {
  const [, stem = name, extension = ""] = /^(.*)\.([^.]*)$/s.exec(name.normalize("NFC")) ?? [];
  return { stem, extension: extension.toLowerCase() };
}

const bytesIn = (text: string): number => new TextEncoder().encode(text).length;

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

/** A readable name that is safe on every system and differs from those taken, even where case is ignored. */
export function freeFileName(wanted: string, taken: string[]): string {
  const { stem, extension } = splitFileName(wanted);
  const safe = sanitise(shortened(stem), { replacement: "_" }).replace(/^[.\s]+/, "") || "source";
  const used = new Set(taken.map((name) => name.normalize("NFC").toLowerCase()));
  for (let copy = 1; ; copy++) {
    const name = `${safe}${copy > 1 ? ` (${copy})` : ""}.${extension}`;
    if (!used.has(name.toLowerCase())) return name;
  }
}
