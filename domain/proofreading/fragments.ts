import { diffChars } from "diff";
import type { Span } from "../text/fold.ts";
import { sentenceSpans } from "../text/sentences.ts";
import { isCapitalised, looksEnglish, type Slip } from "./slip.ts";

// The small words of English's neighbours, of which its dictionary has several.
const FOREIGN_WORDS = new Set(
  `der das den dem und ist nicht ein eine ich sie mit von zu auf le la les et est une un des du de dans que qui
   pour je ne pas au el los las y es en por una del se il di che è non lo het een niet não uma os och ett og
   det er sed quod cum`.split(/\s+/),
);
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
  return isNear && (word.length >= LONG_WORD_LETTERS || opensProse) ? "typo" : "exempt";
}

/**
 * The slips worth showing in a footnote, or in a passage with too few small words to tell its language by.
 * There a sentence is English if the checker knows its words, or nearly; and names and fragments are no fault.
 */
export function slipsInFragments(text: string, slips: Slip[]): Slip[] {
  return sentenceSpans(text).flatMap((sentence) => {
    const words = text.slice(sentence.from, sentence.to);
    const own = slips.filter(({ from }) => from >= sentence.from && from < sentence.to);
    const {
      typo = [],
      strange = [],
      other = [],
    } = Object.groupBy(own, (slip) => kindOf(text, sentence, slip));
    const misspelt = [...typo, ...strange].toSorted((a, b) => a.from - b.from);
    if (!mayBeEnglish(words)) return [];
    // "Was" and "is" are small words of other languages too.
    if (looksEnglish(words) && strange.length * 3 <= wordsIn(words).length) {
      const grammar = other.filter(({ from, to }) => /\s/.test(text.slice(from, to)));
      return [...misspelt, ...grammar].toSorted((a, b) => a.from - b.from);
    }
    const known =
      wordsIn(words).filter((word) => word.length > 1 && !FOREIGN_WORDS.has(word)).length - own.length;
    const telling = typo.filter(
      ({ from, to }) => known >= 3 || to - from >= (known > 1 ? 5 : LONG_WORD_LETTERS),
    );
    const doubtful = misspelt.length - telling.length + other.length;
    const isEnglish = known * 2 >= telling.length && known >= doubtful * 4;
    return isEnglish ? misspelt : [];
  });
}
