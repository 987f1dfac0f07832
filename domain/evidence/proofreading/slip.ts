import type { Span } from "../../manuscript/text/fold.ts";

/** A fault of spelling or grammar in one passage. */
export interface Slip extends Span {
  message: string;
  /** Each replaces the whole span. */
  fixes: string[];
  /** The word, if all that is wrong is that no dictionary has it. */
  unknownWord: string | undefined;
}

// Common in English and rare in its neighbours, which is why "a" and "in" are absent.
const FUNCTION_WORDS = new Set(
  `the of and to is it that this he she they we you his her their my your its was were are be been has have had
   with for from by at not but or which who what when there would could should will can than then`.split(
    /\s+/,
  ),
);
const MAX_WORD_LETTERS = 40;
const MIN_FUNCTION_WORD_SHARE = 0.14;

/** Goes by the small words, which stay right in a sentence whose long words are misspelt. */
export function looksEnglish(text: string): boolean {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? [];
  return (
    words.length > 0 &&
    words.filter((word) => FUNCTION_WORDS.has(word)).length / words.length >= MIN_FUNCTION_WORD_SHARE
  );
}

/** The checker cuts a word at a letter that it does not expect, as in "Kaʻū". Gives the slip's whole word. */
export function wholeWordOf(text: string, { from, to }: Slip): string {
  const head = /[\p{L}\p{M}]*$/u.exec(text.slice(Math.max(0, from - MAX_WORD_LETTERS), from))![0];
  const tail = /^[\p{L}\p{M}]*/u.exec(text.slice(to, to + MAX_WORD_LETTERS))![0];
  return withoutPossessive(head + text.slice(from, to) + tail);
}

const withoutPossessive = (word: string): string => word.normalize("NFC").replace(/['’]s?$/, "");

export const isCapitalised = (word: string): boolean => /^\p{Lu}/u.test(word);
