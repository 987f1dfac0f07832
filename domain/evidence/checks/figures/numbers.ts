import { CARDINALS, FIRST_ORDINALS, numbered } from "../../../manuscript/text/number-words.ts";
import type { Word } from "../../terms.ts";

const ORDINALS = new Map([
  ...numbered(FIRST_ORDINALS, 1),
  ...numbered("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth", 13),
  ["thirtieth", 30],
]);
const SCALES = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9, trillion: 1e12 }),
);
/** Only after a currency sign, since 5m is otherwise five metres. */
const SHORT_SCALES = new Map(Object.entries({ k: 1e3, m: 1e6, mn: 1e6, b: 1e9, bn: 1e9, tn: 1e12 }));
const DENOMINATORS = new Map([
  ...[...ORDINALS].filter(([, value]) => value > 2),
  ...Object.entries({ half: 2, quarter: 4, hundredth: 100 }),
]);
const DIGITS = /^(\d+(?:\.\d+)?)(\p{L}*)$/u;
/** As `plain` has ¾, and 6¾. */
const VULGAR_FRACTION = /^(\d*)(\d)⁄(\d)$/;
const SPACE = /^\s$/;
const SPACE_OR_HYPHEN = /^[\s\-‐‑]$/;

/** A text with its words. */
export interface Worded {
  text: string;
  words: Word[];
}

/** A value, and the index of the last word that it takes to write it. */
export interface Numeral {
  value: number;
  last: number;
  isOrdinal?: boolean;
  /** Letters joined to its digits, as in 16km and 1920s. */
  suffix?: string;
}

export const gapAfter = ({ text, words }: Worded, index: number): string =>
  text.slice(words[index]?.to, words[index + 1]?.from);

/** The next word, if only such a gap parts it from this one. */
export const nextWord = (worded: Worded, index: number, gap = SPACE): string =>
  gap.test(gapAfter(worded, index)) ? (worded.words[index + 1]?.plain ?? "") : "";

export const scaleOf = (word: Word | undefined): number | undefined => SCALES.get(word?.plain ?? "");

const times = (value: number, scale: number): number => Number((value * scale).toPrecision(15));

/** "Four-fifths", "a third", "half" or 3/4. */
export function fractionAt(worded: Worded, first: number): Numeral | undefined {
  const plain = worded.words[first]?.plain ?? "";
  if (plain === "half") return { value: 0.5, last: first };
  const count = plain === "a" || plain === "an" ? 1 : CARDINALS.get(plain);
  if (count) {
    const parts = DENOMINATORS.get(nextWord(worded, first, SPACE_OR_HYPHEN).replace(/s$/, "")) ?? 0;
    return count < parts ? { value: count / parts, last: first + 1 } : undefined;
  }
  if (!/^\d/.test(plain)) return undefined;
  const [, whole, above, below] = VULGAR_FRACTION.exec(plain) ?? [];
  if (below) return { value: Number(whole) + Number(above) / Number(below), last: first };
  const divisor = Number(nextWord(worded, first, /^\/$/));
  const isInDate = gapAfter(worded, first - 1) === "/" || gapAfter(worded, first + 1) === "/";
  const isFraction = Number(plain) < divisor && (divisor <= 10 || divisor === 100) && !isInDate;
  return isFraction ? { value: Number(plain) / divisor, last: first + 1 } : undefined;
}

function inDigits(worded: Worded, first: number): Numeral | undefined {
  const { text, words } = worded;
  const { plain, from } = words[first]!;
  const [, digits, suffix] = DIGITS.exec(plain) ?? [];
  if (!digits) return undefined;
  const before = text.slice(Math.max(0, from - 2), from);
  let value = Number(/^\s?\.$/.test(before) ? `.${digits}` : digits);
  let last = first;
  if (/^(?:st|nd|rd|th)$/.test(suffix!)) return { value, last, isOrdinal: true };
  const scale = /\p{Sc}$/u.test(before) ? SHORT_SCALES.get(suffix!) : undefined;
  if (scale) return { value: times(value, scale), last };
  if (suffix) return { value, last, suffix };
  while (digits.length <= 3 && /^\d{3}$/.test(nextWord(worded, last)))
    value = value * 1000 + Number(words[++last]!.plain);
  return { value, last };
}

function inWords(worded: Worded, first: number): Numeral | undefined {
  const { words } = worded;
  const { plain } = words[first]!;
  if (ORDINALS.has(plain)) return { value: ORDINALS.get(plain)!, last: first, isOrdinal: true };
  const start = plain === "a" && SCALES.has(nextWord(worded, first)) ? 1 : CARDINALS.get(plain);
  let group = start ?? SCALES.get(plain) ?? 0;
  if (!group) return undefined;
  let [total, last] = [0, first];
  for (;;) {
    const isAnd = nextWord(worded, last) === "and" && SCALES.has(words[last]!.plain);
    const next = nextWord(worded, isAnd ? last + 1 : last, SPACE_OR_HYPHEN);
    const [scale, part] = [isAnd ? undefined : SCALES.get(next), CARDINALS.get(next)];
    const rank = ORDINALS.get(nextWord(worded, last, /^-$/)) ?? 10;
    if (rank < 10 && group % 100 >= 20)
      return { value: total + group + rank, last: last + 1, isOrdinal: true };
    if (scale && scale < 1000) group *= scale;
    else if (scale) [total, group] = [total + group * scale, 0];
    else if (part && (group % 100 === 0 || (group % 10 === 0 && group % 100 > 10 && part < 10)))
      group += part;
    else return { value: total + group, last };
    last += isAnd ? 2 : 1;
  }
}

/** The number that begins at a word, with any fraction and scale: "6 3/4", "two and a half million". */
export function numberAt(worded: Worded, first: number): Numeral | undefined {
  if (first >= worded.words.length) return undefined;
  const whole = inDigits(worded, first) ?? inWords(worded, first);
  if (!whole || whole.isOrdinal || whole.suffix) return whole;
  const next = nextWord(worded, whole.last, SPACE_OR_HYPHEN);
  const fraction =
    next === "and" || /^\d/.test(next)
      ? fractionAt(worded, whole.last + (next === "and" ? 2 : 1))
      : undefined;
  const isMixed = fraction && nextWord(worded, fraction.last) !== "of";
  const { value, last } = isMixed ? { value: whole.value + fraction.value, last: fraction.last } : whole;
  const scale = SCALES.get(nextWord(worded, last, SPACE_OR_HYPHEN));
  return scale ? { value: times(value, scale), last: last + 1 } : { value, last };
}
