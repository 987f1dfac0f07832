import { patternOf } from "../../manuscript/find/query.ts";
import type { Span } from "../../manuscript/text/fold.ts";

export const MAX_SOURCE_MATCHES = 10_000;

const LINE_END_HYPHEN = String.raw`(?:-\n|\u00AD)?`;

function forgiving(character: string): string {
  if (character === " ") return String.raw`\s+`;
  return character === "-" ? String.raw`[\p{Pd}\u00AD]\n?` : patternOf(character);
}

/** The first places where words stand in a source's plain text, whatever their case, spacing and line ends. */
export function findInSource(text: string, words: string): Span[] {
  const wanted = words.normalize("NFC").replace(/[ﬀ-ﬆ]/g, (ligature) => ligature.normalize("NFKC"));
  if (!wanted.trim()) return [];
  const pattern = Array.from(wanted.replace(/\s+/g, " "), forgiving).join(LINE_END_HYPHEN);
  return text
    .matchAll(new RegExp(pattern, "giu"))
    .take(MAX_SOURCE_MATCHES)
    .map(({ 0: found, index }) => ({ from: index, to: index + found.length }))
    .toArray();
}
