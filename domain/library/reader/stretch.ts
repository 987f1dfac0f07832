import { z } from "zod";
import type { SourcePassage } from "../../evidence/source-passages.ts";
import type { Span } from "../../manuscript/text/fold.ts";

/** Longer than any word that a page's end may divide. */
const MARGIN_CHARACTERS = 40;

/** Unbroken plain text that one page or part shows, with a little of what lies on either side. */
export const Stretch = z.object({
  offset: z.int(),
  before: z.string(),
  text: z.string(),
  after: z.string(),
  /** Where each of its passages begins, and under what. */
  passages: z.array(
    z.object({
      offset: z.int(),
      heading: z.string().optional(),
      page: z.int().optional(),
      isRecognised: z.boolean().optional(),
    }),
  ),
});
export type Stretch = z.infer<typeof Stretch>;

/** `text` is the passages joined. */
export function stretchOf(text: string, passages: SourcePassage[], { from, to }: Span): Stretch {
  const within: Stretch["passages"] = [];
  let offset = 0;
  for (const passage of passages) {
    if (offset < to + MARGIN_CHARACTERS && offset + passage.text.length > from - MARGIN_CHARACTERS) {
      const { text: _text, ...whereabouts } = passage;
      within.push({ ...whereabouts, offset });
    }
    offset += passage.text.length;
  }
  return {
    offset: from,
    before: text.slice(Math.max(0, from - MARGIN_CHARACTERS), from),
    text: text.slice(from, to),
    after: text.slice(to, to + MARGIN_CHARACTERS),
    passages: within,
  };
}

/** The source's own words for a span, and where they stand. Undefined unless the stretches hold all of it. */
export function wordsAt(stretches: Stretch[], { from, to }: Span) {
  let quote = "";
  for (const { offset, before, text, after } of stretches.toSorted((a, b) => a.offset - b.offset)) {
    const start = offset - before.length;
    if (start <= from + quote.length)
      quote += (before + text + after).slice(from + quote.length - start, to - start);
  }
  const passage = stretches
    .flatMap(({ passages }) => passages)
    .toSorted((a, b) => a.offset - b.offset)
    .findLast(({ offset }) => offset <= from);
  return passage && quote.length === to - from ? { ...passage, quote, offset: from } : undefined;
}

/**
 * The one run of the source that a selection stands for. Dragging from one page to the next also takes in the notes
 * between, which lie elsewhere in the text, so only what joins up with the first words counts.
 */
export function selectedRun(spans: Span[]): Span | undefined {
  const runs: Span[] = [];
  for (const { from, to } of spans.toSorted((a, b) => a.from - b.from)) {
    const last = runs.at(-1);
    if (last && from <= last.to + MARGIN_CHARACTERS) last.to = Math.max(last.to, to);
    else runs.push({ from, to });
  }
  return runs.findLast(({ from }) => from <= spans[0]!.from);
}
