import { z } from "zod";
import { compoundsOf, lineBefore } from "../../manuscript/text/line-joining.ts";
import { countWords } from "../../manuscript/text/words.ts";

/** From this length a quotation is set off from the text, as in APA style. */
const BLOCK_WORDS = 40;

/** A pair of double marks and what they enclose, or a lone one whose fellow was not selected. */
const DOUBLE = /“([^“”]*)”|„([^„“”]*)([“”])|(?<![\p{L}\p{N}])"(?=\S)([^"]*)"|[“”„]|(?<!\d)"/gu;
const SINGLE_PAIR = /(?<![\p{L}\p{N}])[‘'](?=\S)((?:[^‘’']|(?<=\p{L})[’'](?=\p{L}))+)[’'](?!\p{L})/gu;
const SINGLE_FOR: Record<string, string> = { "“": "‘", "”": "’", "„": "‚" };
const CLOSING_FOR: Record<string, string> = { "“": "”", "„": "“", "«": "»", "「": "」", "‘": "’", '"': '"' };
const MARKS = /[“”„«»「」]|(?<![\p{L}\p{N}])‘|’(?!\p{L})|"/gu;

/** A source's words on their way into the draft. */
export const Quotation = z.object({
  paragraphs: z.array(z.string().min(1)).min(1),
  /** The Markdown of the footnote that gives their place. */
  footnote: z.string(),
});
export type Quotation = z.infer<typeof Quotation>;

/** Mends the words that a source in plain text broke at the ends of its lines. */
export function paragraphsOfQuote(quote: string, dictionary?: ReadonlySet<string>): string[] {
  const isCompound = compoundsOf(quote, dictionary);
  return quote
    .split(/(?<!-)\n/)
    .map((paragraph) =>
      paragraph
        .split("\n")
        .map((line, at, lines) => (lines[at + 1] ? lineBefore(line, lines[at + 1]!, isCompound) : line))
        .join("")
        .replace(/\s+/g, " ")
        .replaceAll("\u00AD", "")
        .trim(),
    )
    .filter(Boolean);
}

export const isSetOff = (paragraphs: string[]): boolean =>
  paragraphs.length > 1 || countWords(paragraphs[0]!) >= BLOCK_WORDS;

/** Words that are all one quotation already need no second pair of marks, nor half of a pair at either end. */
const unenclosed = (words: string): string =>
  words.replace(/^[“„"]([^“”„"]+)[”“"]?$|^([^“”„"]+)(?:”|(?<!\d)")$|^‘([^‘’]+)’$/u, "$1$2$3");

/** The words as they stand inside double marks: their own double marks become single, and the reverse within those. */
export function nested(words: string): string {
  const doubled = (inner: string) => inner.replace(SINGLE_PAIR, "“$1”");
  return unenclosed(words).replace(
    DOUBLE,
    (mark, curly?: string, low?: string, lowEnd?: string, straight?: string) => {
      if (low !== undefined) return `‚${low}${SINGLE_FOR[lowEnd!]}`;
      const inner = curly ?? straight;
      return inner === undefined ? (SINGLE_FOR[mark] ?? "'") : `‘${doubled(inner)}’`;
    },
  );
}

/** The mark that would close the quotation in which this start of a paragraph ends, if it ends in one. */
export function awaitedMark(before: string): string | undefined {
  const awaited: string[] = [];
  for (const { 0: mark, index } of before.matchAll(MARKS)) {
    const opens = mark in CLOSING_FOR && (mark !== '"' || !/[\p{L}\p{N}.,!?]/u.test(before[index - 1] ?? ""));
    if (awaited.includes(mark)) awaited.length = awaited.lastIndexOf(mark);
    else if (opens) awaited.push(CLOSING_FOR[mark]!);
  }
  return awaited.at(-1);
}

/** What to put between two parts of a paragraph, and how far beyond it the footnote belongs. */
export interface RunIn {
  text: string;
  footnoteAfter: number;
  /** Follows the footnote. */
  space: string;
}

/** A quotation in the run of a sentence. Marks that the writer has typed are used, not doubled. */
export function runIn(words: string, before: string, after: string, marks: string | undefined): RunIn {
  const lead = /(?:^|[\s([{“„«「‘—–]|(?:^|[\s([:—])")$/u.test(before) ? "" : " ";
  const space = /^[\p{L}\p{N}(“]/u.test(after) ? " " : "";
  const awaited = awaitedMark(before);
  if (!awaited) {
    const text = marks ? marks[0]! + nested(words) + marks[1]! : words;
    return { text: lead + text, footnoteAfter: 0, space };
  }
  const text = lead + (/["”“]/.test(awaited) ? nested(words) : words);
  const next = after.matchAll(MARKS).find(({ 0: mark }) => mark === awaited || /[“„«「]/.test(mark));
  return next?.[0] === awaited
    ? { text: text + space, footnoteAfter: next.index + 1, space: "" }
    : { text: text + awaited, footnoteAfter: 0, space };
}
