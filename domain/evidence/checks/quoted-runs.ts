import type { Span } from "../../manuscript/text/fold.ts";
import type { Prose } from "./prose.ts";

const OPENS = String.raw`(?<=^|[\s(\[\p{Pd}:])`;
const QUOTATION = new RegExp(
  [
    "„[^„“”]{1,4000}[“”]",
    "“[^“”]{1,4000}”",
    "«[^«»]{1,4000}»",
    "「[^「」]{1,4000}」",
    String.raw`${OPENS}"(?=\S)[^"]{1,4000}"`,
    String.raw`${OPENS}[‘'](?=\S)(?:[^‘’']|(?<=\p{L})[’'](?=\p{L})){1,4000}[’'](?!\p{L})`,
  ].join("|"),
  "gu",
);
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

/** Words that the writer presents as somebody's own, unbroken and unchanged. */
export interface QuotedRun extends Span {
  /** It has a speech tag, so it may be dialogue that only happens to resemble a source. */
  isSpeech: boolean;
}

export function quotedRuns({ text, isQuoted }: Pick<Prose, "text" | "isQuoted">): QuotedRun[] {
  const marked = Array.from(text.matchAll(QUOTATION), ({ 0: quotation, index }) => {
    const end = index + quotation.length;
    const isSpeech =
      SPEECH_TAG_AFTER.test(text.slice(end, end + 60)) ||
      SPEECH_TAG_BEFORE.test(text.slice(Math.max(0, index - 60), index));
    return { from: index + 1, to: end - 1, isSpeech };
  });
  const whole = {
    from: 0,
    to: ATTRIBUTION.exec(isQuoted ? text : "")?.index ?? text.length,
    isSpeech: false,
  };
  // A block quote that is mostly in quotation marks has the writer's own words around them.
  const isMostlyMarked = marked[0]?.from === 1 || marked.some(({ from, to }) => to - from > whole.to / 2);
  const quotations = isQuoted && !isMostlyMarked ? [whole] : marked;

  return quotations.flatMap(({ from, to, isSpeech }) => {
    const runs: QuotedRun[] = [];
    let start = from;
    for (const { 0: change, index } of text.slice(from, to).matchAll(MARKED_CHANGE)) {
      runs.push({ from: start, to: from + index, isSpeech });
      start = from + index + change.length;
    }
    return [...runs, { from: start, to, isSpeech }];
  });
}
