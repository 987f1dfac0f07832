import type { Span } from "../../manuscript/text/fold.ts";
import { wordsOf } from "../terms.ts";
import type { Prose } from "./prose.ts";

/** Fewer words than this can be anybody's; more are compared in parts, to bound the cost of aligning them. */
export const QUOTED_WORDS = { min: 5, max: 500 };

const OPENS = String.raw`(?<=^|[\s(\[\p{Pd}:])`;
const IN_SINGLE_MARKS = String.raw`[^‘’']|(?<=\p{L})[’'](?=\p{L})`;
const QUOTATION = new RegExp(
  [
    "„[^„“”]{1,4000}[“”]",
    "“[^“”]{1,4000}”",
    "«[^«»]{1,4000}»",
    String.raw`${OPENS}»(?=\S)[^«»]{1,4000}«`,
    "「[^「」]{1,4000}」",
    String.raw`${OPENS}"(?=\S)[^"]{1,4000}"`,
    // The mark in "the trustees’ report" closes nothing if a surer one follows.
    String.raw`${OPENS}[‘'](?=\S)(?:${IN_SINGLE_MARKS}|(?<=s)[’'](?= \p{Ll})){1,4000}(?<![s\s]|in)[’'](?!\p{L})`,
    String.raw`${OPENS}[‘'](?=\S)(?:${IN_SINGLE_MARKS}){1,4000}[’'](?!\p{L})`,
  ].join("|"),
  "gu",
);
const STRAY_OPENING = new RegExp(String.raw`[“„«]|${OPENS}"(?=\S)|(?<=^|[:,] )‘`, "u");
const STRAY_CLOSING = /(?<=[^\s\d])[”"](?!\p{L})/u;
/** An ellipsis, or square brackets with any word that they touch, as in "[T]he" and "sail[ed]". */
const MARKED_CHANGE =
  /…|\.(?:\s?\.){2,3}|[\p{Lu}\p{Ll}]{0,40}\[[^\][]{0,300}\]\p{Ll}*|\((?:sic|[^()]{0,12}\b(?:[Ee]mphasis|[Ii]talics)\b[^()]{0,20})\)/gu;
/** Who said it: after a dash, in brackets, or as a last short sentence with a year or a page in it. */
const ATTRIBUTION =
  /(?:(?<=[.!?]\s*)(?:—|–|--).{0,80}|\s(?:—|–|--)\s*\p{Lu}.{0,60}|\([^()]{0,120}\)\.?|(?<=[.!?]\s+)\p{Lu}.{0,40}\d\.?)[\s\uFFFC]*$/u;
const SPEAKS =
  "said|says|asked|cried|replied|answered|shouted|whispered|muttered|murmured|called|snapped|told|sighed";
const SPEECH_TAG_AFTER = new RegExp(String.raw`^,?\s*(?:[\p{L}.]+\s+){0,2}(?:${SPEAKS})\b`, "u");
const SPEECH_TAG_BEFORE = new RegExp(String.raw`\b(?:${SPEAKS})(?:\s+\p{L}+){0,2}[,:]\s*$`, "u");

/** Words that the writer presents as somebody's own. The span leaves out the marks. */
export interface Quotation extends Span {
  /** It has a speech tag, so it may be dialogue that only happens to resemble a source. */
  isSpeech: boolean;
  /** It lacks a mark: it runs over several paragraphs, has another inside it, or is still being typed. */
  isOpen: boolean;
}

function lengthWithoutNotes(text: string): number {
  let length = text.length;
  while (/[\s\uFFFC]/.test(text[length - 1] ?? "")) length--;
  return length;
}

function openQuotationIn(text: string, { from, to }: Span): Quotation[] {
  const between = text.slice(from, to);
  const [opening, closing] = [between.search(STRAY_OPENING), between.search(STRAY_CLOSING)];
  const traits = { isSpeech: false, isOpen: true };
  return [
    ...(closing > 0 && (opening < 0 || closing < opening) ? [{ from, to: from + closing, ...traits }] : []),
    ...(opening >= 0 ? [{ from: from + opening + 1, to, ...traits }] : []),
  ];
}

/** In the order of the text. */
export function quotationsOf({ text, isQuoted }: Pick<Prose, "text" | "isQuoted">): Quotation[] {
  const marked = Array.from(text.matchAll(QUOTATION), ({ 0: quotation, index }) => {
    const end = index + quotation.length;
    const isSpeech =
      SPEECH_TAG_AFTER.test(text.slice(end, end + 60)) ||
      SPEECH_TAG_BEFORE.test(text.slice(Math.max(0, index - 60), index));
    return { from: index + 1, to: end - 1, isSpeech, isOpen: false };
  });
  if (isQuoted) {
    const end = ATTRIBUTION.exec(text)?.index ?? lengthWithoutNotes(text);
    // A block quote that is mostly in quotation marks has the writer's own words around them.
    const isMostlyMarked = marked[0]?.from === 1 || marked.some(({ from, to }) => to - from > end / 2);
    return isMostlyMarked ? marked : [{ from: 0, to: end, isSpeech: false, isOpen: false }];
  }
  return [...marked, undefined].flatMap((next, index) => {
    const gap = { from: (marked[index - 1]?.to ?? -1) + 1, to: next ? next.from - 1 : text.length };
    return [...openQuotationIn(text, gap), ...(next ? [next] : [])];
  });
}

/** Words of a quotation that are given as unbroken and unchanged. */
export interface QuotedRun extends Span {
  isSpeech: boolean;
}

export function runsOf(text: string, { from, to, isSpeech }: Quotation): QuotedRun[] {
  const changes = [...text.slice(from, to).matchAll(MARKED_CHANGE)];
  return [...changes, undefined].flatMap((next, index) => {
    const previous = changes[index - 1];
    const start = from + (previous ? previous.index + previous[0].length : 0);
    const words = wordsOf(text.slice(start, next ? from + next.index : to));
    const parts = Math.ceil(words.length / QUOTED_WORDS.max);
    const firstOf = (part: number) => Math.floor((part * words.length) / parts);
    return Array.from({ length: parts }, (_, part) => ({
      from: start + words[firstOf(part)]!.from,
      to: start + words[firstOf(part + 1) - 1]!.to,
      isSpeech,
    }));
  });
}

export const quotedRuns = (prose: Pick<Prose, "text" | "isQuoted">): QuotedRun[] =>
  quotationsOf(prose).flatMap((quotation) => runsOf(prose.text, quotation));
