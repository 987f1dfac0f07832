import type { Span } from "../../manuscript/text/fold.ts";

/** About twenty printed pages: quick to lay out, however long the source. */
export const PART_CHARACTERS = 40_000;

/** Cuts a source into parts for reading, between paragraphs where it can. Together they are the text. */
export function partsOf(text: string, size = PART_CHARACTERS): Span[] {
  const parts: Span[] = [];
  let from = 0;
  while (text.length - from > size) {
    const latterHalf = text.slice(from + size / 2, from + size);
    const gap = [/\n\r?\n/g, /\s/g, /[^\uD800-\uDBFF]/g]
      .values()
      .map((boundary) => [...latterHalf.matchAll(boundary)].at(-1))
      .find(Boolean);
    const to = gap ? from + size / 2 + gap.index + gap[0].length : from + size;
    parts.push({ from, to });
    from = to;
  }
  return [...parts, { from, to: text.length }];
}
