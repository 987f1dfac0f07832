import type { Word } from "../../terms.ts";
import { dateOf, namedDateAt } from "./dates.ts";
import type { Figure } from "./figure.ts";
import { fractionAt, nextWord, numberAt, scaleOf, type Numeral, type Worded } from "./numbers.ts";
import { unitsBetween } from "./units.ts";

const PER_CENT = /^\s?(?:%|per ?cent\b|pc\b)/i;
/** "A third" is a share in "a third of them" and "rose by a third", and not in "a third ship". */
const AFTER_SHARE = /^(?:\s*[.,;:)]|\s*$|\s(?:of|the|his|her|its|their|all|were|was|are|had|have)\b)/;
const NOT_BEFORE_SHARE = /\b(?:first|second|latter|last|other|the) $/i;
const RATIO = /^ (?:\p{L}+ )?(?:in|out of)(?: every)? $/u;
const MAX_RATIO = 20;
const RANGE = /^(?:\s?\p{Pd}\s?|\s(?:to|or|or even|and)\s)\p{Sc}?$/u;
/** Around a number, these make it part of a time of day, a date in digits, an address or a name. */
const REST_OF_MORE =
  /(?:\d:|\d\/\d+\/|[\p{L}.]\/|\p{Lu}-|\bhalf[ -](?:past|an?)[ -]|\bquarter (?:past|to|of an?) )$/u;
const ADDRESS = /\b(?:https?:|www\.|doi:)\S+/g;
const PART_OF_MORE = /^(?::\d|\/\d+\/|\s?[ap]\.?m\b|\so['’]clock)/;

type Reading = Numeral & Pick<Figure, "kind">;

/** "One in five", "nine members out of ten". */
function ratioAt(worded: Worded, { value, last }: Numeral): Numeral | undefined {
  const { text, words } = worded;
  for (let next = last + 2; next <= last + 5 && next < words.length; next++) {
    const whole = RATIO.test(text.slice(words[last]!.to, words[next]!.from)) && numberAt(worded, next);
    if (!whole || whole.isOrdinal || whole.value <= value) continue;
    const isRatio = value === 1 ? whole.value <= MAX_RATIO : [3, 4, 5, 10].includes(whole.value);
    return isRatio ? { value: value / whole.value, last: whole.last } : undefined;
  }
  return undefined;
}

function readingAt(worded: Worded, first: number, before: string): Reading | undefined {
  const { text, words } = worded;
  const textAfter = ({ last }: Numeral) => text.slice(words[last]!.to, words[last]!.to + 30);
  const share = ({ value, last }: Numeral): Reading => ({ kind: "fraction", value: 100 * value, last });
  const named = namedDateAt(worded, first);
  if (named) return named;

  const fraction = fractionAt(worded, first);
  if (fraction) {
    const scale = nextWord(worded, fraction.last) === "a" && scaleOf(words[fraction.last + 2]);
    if (scale) return { kind: "number", value: fraction.value * scale, last: fraction.last + 2 };
    const isMeasure = unitsBetween("", textAfter(fraction).replace(/^(?: of)? an?\b/, "")).units.length > 0;
    if (fraction.value > 1) return { ...fraction, kind: "number" };
    if (isMeasure && !/^an?$/.test(words[first]!.plain)) return { ...fraction, kind: "other" };
    const isPlain = !/^(?:an?|half)$/.test(words[first]!.plain);
    if (isPlain || (AFTER_SHARE.test(textAfter(fraction)) && !NOT_BEFORE_SHARE.test(before)))
      return share(fraction);
  }

  const number = numberAt(worded, first);
  if (!number) {
    const value = Number.parseFloat(words[first]!.plain);
    return /^\d/.test(words[first]!.plain) ? { kind: "other", value, last: first } : undefined;
  }
  if (/\d\/\d+\/$/.test(before) && number.value > 1000) return { ...number, kind: "year" };
  if (REST_OF_MORE.test(before) || PART_OF_MORE.test(textAfter(number))) return { ...number, kind: "other" };
  if (PER_CENT.test(textAfter(number))) return { ...number, kind: "percentage" };
  const date = dateOf(worded, first, number);
  const isMeasured = unitsBetween(before, number.suffix ?? textAfter(number)).units.length > 0;
  if (date && !(date.kind === "year" && isMeasured)) return date;
  if (number.isOrdinal) return { ...number, kind: "ordinal" };
  if (number.suffix && !isMeasured) return { ...number, kind: "other" };
  const ratio = ratioAt(worded, number);
  return ratio ? share(ratio) : { ...number, kind: "number" };
}

/** In "four or five thousand years", the first figure takes its scale and its unit from the second. */
function joinRange(worded: Worded, low: Figure, high: Figure): void {
  const gap = worded.text.slice(low.end, high.from);
  const isBetween = worded.words[low.first - 1]?.plain === "between";
  if (!RANGE.test(gap) || (gap.includes("and") && !isBetween)) return;
  if (low.kind === "number" && high.kind === "percentage") low.kind = high.kind;
  if (low.kind !== high.kind || (low.kind === "number" && low.value > high.value)) return;
  const scale = scaleOf(worded.words[high.last]) ?? 1;
  if (low.value * scale < high.value) low.value *= scale;
  if (low.units.length === 0) low.units = high.units;
  if (high.units.length === 0) high.units = low.units;
  // "From 4 to 9" is as likely a change as a range, and "12 to 15" alone is not.
  if (
    gap.includes("to") &&
    /\bfrom \p{Sc}?$/u.test(worded.text.slice(Math.max(0, low.from - 8), low.from)) &&
    low.kind !== "year"
  )
    return;
  [low.otherEnd, high.otherEnd] = [high.value, low.value];
}

export function figuresOf(text: string, words: Word[]): Figure[] {
  const worded = { text, words };
  const figures: Figure[] = [];
  const addresses = [...text.matchAll(ADDRESS)];
  for (let first = 0; first < words.length; first++) {
    const { from } = words[first]!;
    const before = text.slice(Math.max(0, from - 20), from);
    const reading = readingAt(worded, first, before);
    if (!reading) continue;
    const { value, last, suffix = "" } = reading;
    const isInAddress = addresses.some(
      ({ 0: address, index }) => index <= from && from < index + address.length,
    );
    const kind = isInAddress ? "other" : reading.kind;
    const to = words[last]!.to - (kind === "number" ? suffix.length : 0);
    const after = text.slice(to, to + 40);
    const { units, length } =
      kind === "number"
        ? unitsBetween(before, after)
        : { units: [], length: PER_CENT.exec(after)?.[0].length };
    const isSpelledOut = !/\p{N}/u.test(text[from]!);
    const figure = { kind, value, from, to, end: to + (length ?? 0), first, last, units, isSpelledOut };
    if (figures.length > 0) joinRange(worded, figures.at(-1)!, figure);
    figures.push(figure);
    first = last;
  }
  return figures;
}
