import { z } from "zod";

const MAX_LABEL_CHARACTERS = 40;

/** From the file's page `from` until the next run, the printed numbers count up from `first`. */
const Run = z.object({
  from: z.int().positive(),
  /** Such as "213", "iv" or "A-1". Empty where the pages have no number. */
  first: z.string().max(MAX_LABEL_CHARACTERS),
});

/** In the order of the file. */
export const PageNumbering = z.array(Run);
export type PageNumbering = z.infer<typeof PageNumbering>;

interface Paged {
  details: { pageCount?: number; pageNumbering?: PageNumbering; ownPageNumbering?: PageNumbering };
}

const NUMERALS = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});
const ROMAN = /^(?=.)m{0,3}(?:cm|cd|d?c{0,3})(?:xc|xl|l?x{0,3})(?:ix|iv|v?i{0,3})$/i;

function toRoman(number: number): string {
  const [numeral, value] = NUMERALS.find(([, each]) => each <= number) ?? [];
  return value ? numeral + toRoman(number - value) : "";
}

function fromRoman(roman: string): number {
  const [numeral, value] = NUMERALS.find(([each]) => roman.startsWith(each)) ?? [];
  return numeral ? value! + fromRoman(roman.slice(numeral.length)) : 0;
}

/** The number in a label, and how to write another in the same style. A label such as "Cover" has none. */
export function counterOf(label: string): { value: number; write: (value: number) => string } | undefined {
  const [, prefix, digits] = /^(.*?)(\d{1,9})$/.exec(label) ?? [];
  if (digits) {
    const width = digits.startsWith("0") ? digits.length : 0;
    return { value: Number(digits), write: (value) => prefix + String(value).padStart(width, "0") };
  }
  if (!ROMAN.test(label)) return undefined;
  const isLower = label === label.toLowerCase();
  return {
    value: fromRoman(label.toLowerCase()),
    write: (value) => (isLower ? toRoman(value) : toRoman(value).toUpperCase()),
  };
}

function labelIn(numbering: PageNumbering, page: number): string | undefined {
  const run = numbering.findLast(({ from }) => from <= page);
  if (!run || run.from === page) return run?.first || undefined;
  const counter = counterOf(run.first);
  return counter?.write(counter.value + page - run.from);
}

/** From what is printed on each page of a file, in order. */
export function numberingOf(labels: (string | undefined)[]): PageNumbering {
  const numbering: PageNumbering = [];
  for (const [index, label] of labels.entries()) {
    const first = label?.trim().slice(0, MAX_LABEL_CHARACTERS) ?? "";
    if (first !== (labelIn(numbering.slice(-1), index + 1) ?? "")) numbering.push({ from: index + 1, first });
  }
  return numbering;
}

const inForce = ({ details }: Paged): PageNumbering =>
  details.ownPageNumbering ?? details.pageNumbering ?? [];

/** Undefined where it is unknown, or the page has none. */
export const printedPage = (source: Paged, page: number): string | undefined =>
  labelIn(inForce(source), page);

/** The first page of the file on which this is printed. */
export function filePage(source: Paged, printed: string): number | undefined {
  const wanted = printed.trim().toLowerCase();
  return inForce(source)
    .map(({ from, first }) => from + (counterOf(wanted)?.value ?? 0) - (counterOf(first)?.value ?? 0))
    .filter((page) => page >= 1 && page <= (source.details.pageCount ?? Infinity))
    .find((page) => printedPage(source, page)?.toLowerCase() === wanted);
}

/**
 * The numbering once the writer has said what is printed on one page. It counts on from there, and back as far as 1.
 * Pages numbered in another style, such as a preface in Roman numerals, keep their numbers.
 */
export function correctedNumbering(source: Paged, page: number, printed: string): PageNumbering {
  const label = printed.trim().slice(0, MAX_LABEL_CHARACTERS);
  const counter = counterOf(label);
  const from = counter ? Math.max(1, page - Math.max(0, counter.value - 1)) : page;
  const isAlike = (first: string) => counter !== undefined && counterOf(first)?.write(1) === counter.write(1);
  const runs = inForce(source);
  const before = runs
    .filter((run) => run.from < from)
    .map((run) => (isAlike(run.first) ? { ...run, first: "" } : run));
  const after = runs.filter((run) => run.from > page && counterOf(run.first) && !isAlike(run.first));
  return [...before, { from, first: counter?.write(counter.value - (page - from)) ?? label }, ...after];
}
