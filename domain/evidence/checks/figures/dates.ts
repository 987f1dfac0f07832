import { numbered } from "../../../manuscript/text/number-words.ts";
import type { DateKind, Figure } from "./figure.ts";
import { gapAfter, nextWord, type Numeral, type Worded } from "./numbers.ts";

export const MONTH_NAMES =
  "January February March April May June July August September October November December".split(" ");
const MONTHS = new Map([
  ...numbered(MONTH_NAMES.join(" ").toLowerCase(), 1),
  ...numbered("jan feb mar apr may jun jul aug sep oct nov dec", 1),
  ["sept", 9],
]);
const WEEKDAYS = new Map(numbered("monday tuesday wednesday thursday friday saturday sunday", 1));
const DECADES = new Map(
  numbered("twenties thirties forties fifties sixties seventies eighties nineties", 20, 10),
);
/** These are also names or verbs. */
const DOUBTFUL_MONTH = /^(?:...|march|april|june|august)$/;
const LEADS_TO_MONTH =
  /^(?:in|of|by|until|till|since|from|to|and|between|during|last|next|early|late|mid|that|this|every|following)$/;
const ERA = /^\s?(?:B\.?C|A\.?D|C\.?E)/;

type DatePart = Numeral & { kind: DateKind };

const hasCapital = ({ text, words }: Worded, index: number): boolean =>
  /\p{Lu}/u.test(text[words[index]?.from ?? -1] ?? "");

function monthAt(worded: Worded, index: number): number | undefined {
  const [previous, word, next] = [-1, 0, 1].map((step) => worded.words[index + step]?.plain ?? "");
  if (!MONTHS.has(word!) || !hasCapital(worded, index)) return undefined;
  const isByNumber = /^\d/.test(previous!) || /^\d/.test(next!);
  const isInName = gapAfter(worded, index) === " " && hasCapital(worded, index + 1);
  return isByNumber || !DOUBTFUL_MONTH.test(word!) || (LEADS_TO_MONTH.test(previous!) && !isInName)
    ? MONTHS.get(word!)
    : undefined;
}

/** A month, a day of the week or "the sixties". */
export function namedDateAt(worded: Worded, index: number): DatePart | undefined {
  const { plain } = worded.words[index]!;
  const month = monthAt(worded, index);
  if (month) return { kind: "month", value: month, last: index };
  if (WEEKDAYS.has(plain)) return { kind: "weekday", value: WEEKDAYS.get(plain)!, last: index };
  return DECADES.has(plain) ? { kind: "decade", value: DECADES.get(plain)!, last: index } : undefined;
}

/** The part of a date that a number is, if it is one. */
export function dateOf(worded: Worded, first: number, { value, last, isOrdinal, suffix }: Numeral) {
  const { text, words } = worded;
  const part = (kind: DateKind, more = {}): DatePart => ({ kind, value, last, ...more });
  const written = text.slice(words[first]!.from, words[last]!.to);
  const before = text.slice(Math.max(0, words[first]!.from - 9), words[first]!.from);
  const after = text.slice(words[last]!.to, words[last]!.to + 30);
  if (/^(?:\d\d)?\d0['’]?s$/.test(written)) return part("decade");
  if (isOrdinal && /^(?: (?:and|or|to) [\w-]+)?[\s-]centur/i.test(after)) return part("century");
  if (/\b\d{4}-\d\d-$/.test(before)) return part("day");
  if (suffix) return undefined;
  if (/\b\d{4}-$/.test(before) && /^-\d\d/.test(after)) return part("month");
  // 1831–36 ends in 1836.
  const [, start] = /\b(\d{4})[\p{Pd}/]$/u.exec(before) ?? [];
  const end = Number(start?.slice(0, -written.length) + written);
  if (written.length <= 2 && end > Number(start)) return part("year", { value: end });

  const followsMonth = /^\.?\s(?:the\s)?$/.test(
    text.slice(words[first - (words[first - 1]?.plain === "the" ? 2 : 1)]?.to, words[first]!.from),
  );
  const month =
    (followsMonth ? (monthAt(worded, first - 1) ?? (isOrdinal && monthAt(worded, first - 2))) : undefined) ||
    (nextWord(worded, last) && monthAt(worded, last + (nextWord(worded, last) === "of" ? 2 : 1)));
  if (
    month &&
    value <= (followsMonth && /^,? \d{4}/.test(after) ? 99 : 31) &&
    (isOrdinal || /^\d+$/.test(written))
  )
    return part("day");
  return /^(?:1\d|20)\d\d$/.test(written) || ERA.test(after) ? part("year") : undefined;
}

/** The first and last years of a period. A decade may lack its century, and "the 1800s" may be a whole one. */
export function yearsOf({ kind, value }: Figure): [number, number] | undefined {
  if (kind === "year") return [value, value];
  if (kind === "decade") return [value, value + (value % 100 === 0 ? 99 : 9)];
  return kind === "century" ? [100 * value - 100, 100 * value - 1] : undefined;
}

/** The other parts of the date that a day, a month or a year is in. */
export function restOfDate(figures: Figure[], part: Figure): Figure[] {
  const isPart = ({ kind }: Figure) => kind === "day" || kind === "month" || kind === "year";
  const rest: Figure[] = [];
  for (const direction of isPart(part) ? [-1, 1] : []) {
    for (let at = figures.indexOf(part) + direction; figures[at]; at += direction) {
      const [next, previous] = [figures[at]!, figures[at - direction]!];
      const [first, second] = direction > 0 ? [previous, next] : [next, previous];
      // The year of "13 April 1944 – 16 May 2001" ends its date.
      const isJoined = second.from - first.to <= (first.kind === "year" ? "-" : " of ").length;
      if (!isJoined || !isPart(next) || [part, ...rest].some(({ kind }) => kind === next.kind)) break;
      rest.push(next);
    }
  }
  return rest;
}
