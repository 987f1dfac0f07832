import type { Span } from "../../manuscript/text/fold.ts";
import { CARDINALS, FIRST_ORDINALS, numbered } from "../../manuscript/text/number-words.ts";
import type { Word } from "../terms.ts";

const ORDINALS = new Map([
  ...numbered(FIRST_ORDINALS, 1),
  ...numbered("thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth", 13),
  ["thirtieth", 30],
]);
const SCALES = new Map(
  Object.entries({ dozen: 12, hundred: 100, thousand: 1e3, million: 1e6, billion: 1e9 }),
);
const MONTHS = new Map([
  ...numbered("january february march april may june july august september october november december", 1),
  ...numbered("jan feb mar apr may jun jul aug sep oct nov dec", 1),
  ["sept", 9],
]);

/** After a number, these make it part of a fraction or a time of day. */
const PART_OF_MORE =
  /^(?:[\s-](?:and[\s-](?:a|one|two|three)[\s-])?(?:half|(?:third|quarter|fifth|tenth)s?)\b|\s?[½¼¾]|[:/]\d)/;
/** Before a number, these do. */
const REST_OF_MORE =
  /(?:\d[:/]|\s\.|\b(?:[Hh]alf|quarters?)(?: of)?(?: past| to| an?)? |\b[Oo]ne (?:in|out of) |\d{4}-\d\d-)$/;

/** A number or a part of a date. `first` and `last` are indexes into the words of its text. */
export interface Figure extends Span {
  /** `other` is written in a way that has no one value, such as 7:30, 1920s or 3.2m, and is never compared. */
  kind: "number" | "ordinal" | "year" | "month" | "day" | "other";
  value: number;
  first: number;
  last: number;
  isSpelledOut: boolean;
}

type Reading = Pick<Figure, "kind" | "value" | "last">;

export function figuresOf(text: string, words: Word[]): Figure[] {
  const gapAfter = (index: number) => text.slice(words[index]!.to, words[index + 1]?.from);
  const textBefore = (index: number) => text.slice(Math.max(0, words[index]!.from - 20), words[index]!.from);
  const monthAt = (index: number) => {
    const word = words[index];
    return word && /\p{Lu}/u.test(text[word.from]!) ? MONTHS.get(word.plain) : undefined;
  };
  const nextIs = (index: number, gap: RegExp) =>
    (gap.test(gapAfter(index)) ? words[index + 1]?.plain : "") ?? "";

  function digits(first: number): Reading | undefined {
    const [, number, ending] = /^(\d+(?:\.\d+)?)(st|nd|rd|th)?$/.exec(words[first]!.plain) ?? [];
    if (!number)
      return /^\d/.test(words[first]!.plain)
        ? { kind: "other", value: Number.parseFloat(words[first]!.plain), last: first }
        : undefined;
    let [value, last] = [Number(number), first];
    // 1831–36 ends in 1836.
    const [, start] = /\b(\d{4})\p{Pd}$/u.exec(textBefore(first)) ?? [];
    if (start && number.length <= 2) {
      const end = Number(start.slice(0, -number.length) + number);
      return { kind: end > Number(start) ? "year" : "other", value: end, last };
    }
    const isByMonth = monthAt(first - 1) ?? monthAt(first + (words[first + 1]?.plain === "of" ? 2 : 1));
    if (isByMonth && value <= 31) return { kind: "day", value, last };
    if (ending) return { kind: "ordinal", value, last };
    while (number.length <= 3 && /^\d{3}$/.test(nextIs(last, /^\s$/))) {
      value = value * 1000 + Number(words[++last]!.plain);
    }
    const scale = SCALES.get(nextIs(last, /^\s$/));
    if (scale) return { kind: "number", value: Math.round(value * scale), last: last + 1 };
    const isYear = /^(1\d|20)\d\d$/.test(text.slice(words[first]!.from, words[last]!.to));
    return { kind: isYear ? "year" : "number", value, last };
  }

  function spelledOut(first: number): Reading | undefined {
    const { plain } = words[first]!;
    if (ORDINALS.has(plain)) return { kind: "ordinal", value: ORDINALS.get(plain)!, last: first };
    const start = plain === "a" && SCALES.has(nextIs(first, /^\s$/)) ? 1 : CARDINALS.get(plain);
    let group = start ?? SCALES.get(plain) ?? 0;
    if (!group) return undefined;
    let [total, last] = [0, first];
    for (;;) {
      const isAnd = nextIs(last, /^\s$/) === "and" && SCALES.has(words[last]!.plain);
      const next = nextIs(isAnd ? last + 1 : last, /^[\s-]$/);
      const [scale, part] = [isAnd ? undefined : SCALES.get(next), CARDINALS.get(next)];
      const rank = ORDINALS.get(nextIs(last, /^-$/)) ?? 10;
      if (rank < 10 && group % 100 >= 20)
        return { kind: "ordinal", value: total + group + rank, last: last + 1 };
      if (scale && scale < 1000) group *= scale;
      else if (scale) [total, group] = [total + group * scale, 0];
      else if (part && (group % 100 === 0 || (group % 10 === 0 && group % 100 > 10 && part < 10)))
        group += part;
      else return { kind: "number", value: total + group, last };
      last += isAnd ? 2 : 1;
    }
  }

  const figures: Figure[] = [];
  for (let first = 0; first < words.length; first++) {
    const month = monthAt(first);
    const inDigits = digits(first);
    const reading = month
      ? { kind: "month" as const, value: month, last: first }
      : (inDigits ?? spelledOut(first));
    if (!reading) continue;
    const span = { from: words[first]!.from, to: words[reading.last]!.to };
    const isPart =
      PART_OF_MORE.test(text.slice(span.to, span.to + 30)) || REST_OF_MORE.test(textBefore(first));
    figures.push({
      ...reading,
      ...span,
      kind: isPart ? "other" : reading.kind,
      first,
      isSpelledOut: !inDigits,
    });
    first = reading.last;
  }
  return figures;
}
