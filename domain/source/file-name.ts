import sanitise from "sanitize-filename";

/** Leaves room for a number and an extension within the 255 bytes that file systems allow. */
const MAX_STEM_CHARACTERS = 56;

export function splitFileName(name: string): { stem: string; extension: string } {
  const [, stem = name, extension = ""] = /^(.*)\.([^.]*)$/s.exec(name.normalize("NFC")) ?? [];
  return { stem, extension: extension.toLowerCase() };
}

/** A readable name that is safe on every system and differs from those taken, even where case is ignored. */
export function freeFileName(wanted: string, taken: string[]): string {
  const { stem, extension } = splitFileName(wanted);
  const short = Array.from(stem).slice(0, MAX_STEM_CHARACTERS).join("");
  const safe = sanitise(short, { replacement: "_" }).replace(/^[.\s]+/, "") || "source";
  const used = new Set(taken.map((name) => name.normalize("NFC").toLowerCase()));
  for (let copy = 1; ; copy++) {
    const name = `${safe}${copy > 1 ? ` (${copy})` : ""}.${extension}`;
    if (!used.has(name.toLowerCase())) return name;
  }
}
