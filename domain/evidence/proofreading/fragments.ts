import { diffChars } from "diff";
import type { Span } from "../../manuscript/text/fold.ts";
import { sentenceSpans } from "../../manuscript/text/sentences.ts";
import { isCapitalised, looksEnglish, type Slip } from "./slip.ts";

// The small words of English's neighbours, of which its dictionary has several.
const FOREIGN_WORDS = new Set(
  `der das den dem und ist nicht ein eine ich sie mit von zu auf le la les et est une un des du de dans que qui
   pour je ne pas au el los las y es en por una del se il di che è non lo het een niet não uma os och ett og
   det er sed quod cum`.split(/\s+/),
);
/** Small words of English that its neighbours have too. */
const SHARED_WORDS = /\b(?:is|was|will|we|to|for|at)\b/gi;
const MAX_FOREIGN_SHARE = 0.2;
/** A word this long is seldom one letter away from an English word by chance. */
const LONG_WORD_LETTERS = 8;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{M}]+/gu) ?? [];

/** False where it is not worth asking the checker. */
export function mayBeEnglish(text: string): boolean {
  const words = wordsIn(text);
  const foreign = words.filter((word) => FOREIGN_WORDS.has(word) || !/[a-z]/.test(word));
  return foreign.length < words.length * MAX_FOREIGN_SHARE;
}

/** One letter added, dropped, changed or moved, or two in a long word. */
function isNearly(word: string, fix: string): boolean {
  const mayDifferBy = word.length >= LONG_WORD_LETTERS ? 2 : 1;
  if (Math.abs(word.length - fix.length) > mayDifferBy) return false;
  return diffChars(word, fix, { maxEditLength: 2 }) !== undefined;
}

/** What a flagged word most likely is. `exempt` is a name or an abbreviation. */
function kindOf(text: string, sentence: Span, { from, to, unknownWord: word, fixes }: Slip) {
  const after = text.slice(to, to + 5);
  if (/^\p{L}{1,4}\. ?[\d\p{Ll}]/u.test(text.slice(from, from + 7))) return "exempt";
  if (!word) return "other";
  // An accent or a last vowel is how a word of another language differs from its English cousin.
  const isForeign = /[^a-z'’]/i.test(word) || fixes.includes(word.replace(/[aeio]$/, ""));
  const isNear = !isForeign && fixes.some((fix) => isNearly(word.toLowerCase(), fix.toLowerCase()));
  if (!isCapitalised(word)) return isNear ? "typo" : "strange";
  const opensProse = from === sentence.from && /^ (?!and |et )\p{Ll}/u.test(after);
  // "Starbuck" is no slip for "Starbucks".
  const hasOtherEnding = fixes.some((fix) => fix.startsWith(word) || word.startsWith(fix));
  return isNear && !hasOtherEnding && (word.length >= LONG_WORD_LETTERS || opensProse) ? "typo" : "exempt";
}

/** For a sentence with no small words to go by: whether the checker knows its words, or nearly. */
function isMostlyKnown(sentence: string, slips: Slip[], typos: Slip[], doubts: number): boolean {
  const flagged = new Set(slips.flatMap(({ unknownWord = "" }) => wordsIn(unknownWord)));
  if (!flagged.isDisjointFrom(FOREIGN_WORDS)) return false;
  const known = wordsIn(sentence).filter((word) => word.length > 2 && !flagged.has(word)).length;
  // Any short word is near an English one, so only one of them is taken for a typo, and only among several known.
  const short = typos.filter(({ from, to }) => to - from < (known > 1 ? 5 : LONG_WORD_LETTERS)).length;
  const doubtful = doubts + Math.max(0, short - Number(known >= 3));
  return known * 2 >= typos.length && known >= doubtful * 4;
}

/**
 * The slips worth showing in a footnote, or in a passage with too few small words to tell its language by.
 * There each sentence is judged alone, and names and fragments are no fault.
 */
export function slipsInFragments(text: string, slips: Slip[]): Slip[] {
  return sentenceSpans(text).flatMap((span) => {
    const sentence = text.slice(span.from, span.to);
    if (!mayBeEnglish(sentence)) return [];
    const own = slips
      .filter(({ from }) => from >= span.from && from < span.to)
      .toSorted((a, b) => a.from - b.from);
    const { typo = [], strange = [], other = [] } = Object.groupBy(own, (slip) => kindOf(text, span, slip));
    const shown = new Set([...typo, ...strange]);
    if (looksEnglish(sentence.replace(SHARED_WORDS, "x")))
      return own.filter(
        (slip) => shown.has(slip) || (other.includes(slip) && /\s/.test(text.slice(slip.from, slip.to))),
      );
    return isMostlyKnown(sentence, own, typo, strange.length + other.length)
      ? own.filter((slip) => shown.has(slip))
      : [];
  });
}
