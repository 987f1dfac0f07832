import type { Span } from "./fold.ts";

const ABBREVIATION = String.raw`\b(?:\p{Lu}|Mrs?|Ms|Dr|Prof|St|Mt|Capt|Col|Gen|Lt|Rev|Jr|Sr|No|vs|vol|pp?|fig|ch|cf|ca?|e\.g|i\.e|Jan|Feb|Aug|Sept?|Oct|Nov|Dec)`;
const CLOSERS = String.raw`["'”’»」』)\]\uFFFC]*`;
const BOUNDARY = new RegExp(
  [
    String.raw`(?:[!?…।؟]|\.(?<!${ABBREVIATION}\.))${CLOSERS}\s+(?![\s\p{Ll}])`,
    String.raw`[。！？]${CLOSERS}\s*`,
    String.raw`\n(?<!-\n)\s*`,
  ].join("|"),
  "gu",
);

/** Each sentence with the space that follows it, so that together they are the text. */
export function sentenceSpans(text: string): Span[] {
  const spans: Span[] = [];
  let from = 0;
  for (const match of text.matchAll(BOUNDARY))
    spans.push({ from, to: (from = match.index + match[0].length) });
  return from < text.length ? [...spans, { from, to: text.length }] : spans;
}

export const sentencesOf = (text: string): string[] =>
  sentenceSpans(text).map(({ from, to }) => text.slice(from, to));

/** The whole sentences that a span touches, without the space after them. */
export function sentencesAround(text: string, span: Span): Span {
  const spans = sentenceSpans(text);
  const from = spans.findLast((each) => each.from <= span.from)?.from ?? 0;
  const end = spans.find((each) => each.to >= span.to && each.to > from)?.to ?? text.length;
  return { from, to: from + text.slice(from, end).trimEnd().length };
}
