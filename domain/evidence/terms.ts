import { stemmer } from "stemmer";
import type { Span } from "../manuscript/text/fold.ts";

/** Scripts in which spaces do not mark off words, so that text is matched character by character. */
export const UNSPACED = String.raw`[[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]&&[\p{L}\p{N}]]`;
const LETTER = String.raw`[[\p{L}\p{N}\p{M}\u00AD]--${UNSPACED}]`;
const JOINT = String.raw`['’]|(?<=\d)[.,](?=\d)|(?<=[\p{L}\p{M}])[\-‐][ \t]*\r?\n\s*(?=\p{L})`;
/** A word or a number, whole even where it has an apostrophe, a separator or a line-end hyphen in it. */
export const WORD = String.raw`${UNSPACED}\p{M}*|${LETTER}+(?:(?:${JOINT})${LETTER}+)*`;
export const LINE_END_HYPHEN = /[-‐][ \t]*\r?\n\s*|(?<=\p{L})\u00AD(?=\p{L})/gu;

const WORDS = new RegExp(WORD, "gv");
const BROKEN_WORDS = /\p{L}{1,40}(?:-\n|\u00AD)\p{L}+/gu;
const IS_UNSPACED = new RegExp(`^${UNSPACED}`, "v");
const MAX_REMEMBERED_WORDS = 200_000;

const COMMON_WORDS = new Set(
  `a about after all also am an and any are as at be because been before being between both but by can could did do
  does during each for from had has have he her here him his how i if in into is it its it's just may me might more
  most much must my no nor not of on only or other our out over shall she should so some such than that the their them
  then there these they this those through thus to too under until up upon us very was we were what when where which
  while who whom whose why will with would yet you your`.split(/\s+/),
);

interface Reading {
  /** Lower case, with no accents, and a number with no thousands separators. */
  plain: string;
  /** What is indexed and searched for: the same for `sailed` and `Sailing`. */
  term: string;
  /** Too frequent in English to tell one passage from another. */
  isCommon: boolean;
}

export interface Word extends Span, Reading {}

const readings = new Map<string, Reading>();

function read(written: string): Reading {
  const known = readings.get(written);
  if (known) return known;
  const plain = written
    .replace(LINE_END_HYPHEN, "")
    // Otherwise 10² would be 102.
    .replace(/(?<=\d)(?=[¹²³⁰⁴-⁹])/g, "e")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\u0300-\u036F\u00AD]|,(?=\d{3}(?!\d))/g, "")
    .replaceAll("’", "'")
    .normalize("NFC");
  const reading = {
    plain,
    term: stemmer(plain.replace(/'s$/, "")),
    isCommon: !plain || COMMON_WORDS.has(plain),
  };
  if (readings.size >= MAX_REMEMBERED_WORDS) readings.clear();
  readings.set(written, reading);
  return reading;
}

export const wordsOf = (text: string): Word[] =>
  Array.from(text.matchAll(WORDS), ({ 0: written, index }) => {
    const { plain, term, isCommon } = read(written);
    return { from: index, to: index + written.length, plain, term, isCommon };
  });

export const termsOf = (text: string): string[] => (text.match(WORDS) ?? []).map((word) => read(word).term);

/** A line-end hyphen may have broken one word or joined two, so a passage is indexed both ways. */
export const indexTermsOf = (text: string): string[] => [
  ...termsOf(text),
  ...(/-\n|\u00AD/.test(text) ? (text.match(BROKEN_WORDS) ?? []) : []).flatMap((broken) =>
    termsOf(broken.replace(LINE_END_HYPHEN, "-")),
  ),
];

/**
 * What a text is about: its distinct telling terms. In an unspaced script a key is two neighbouring
 * characters, with a space between them.
 */
export function keysOf(words: Word[]): string[] {
  const isUnspaced = (word: Word | undefined) => word !== undefined && IS_UNSPACED.test(word.term);
  const keys = words.flatMap((word, index) => {
    if (!isUnspaced(word)) return word.isCommon ? [] : [word.term];
    const [previous, next] = [words[index - 1], words[index + 1]];
    if (isUnspaced(next) && next!.from === word.to) return [`${word.term} ${next!.term}`];
    return isUnspaced(previous) && previous!.to === word.from ? [] : [word.term];
  });
  return [...new Set(keys)];
}

/** Text that can be asked whether it holds a key, or any run of terms. */
export const termLine = (text: string): string => ` ${indexTermsOf(text).join(" ")} `;

export const holds = (line: string, key: string): boolean => line.includes(` ${key} `);
