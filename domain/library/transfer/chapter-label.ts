import { CARDINALS, FIRST_ORDINALS, numbered, TENS, UNITS } from "../../manuscript/text/number-words.ts";
import { MAX_SHORT_LINE_CHARACTERS } from "./line.ts";

/** What a line such as "CHAPTER ONE" says of its place in a book. */
export interface Label {
  /** A "section" has a name and no number, as a prologue has. A "number" has nothing but its number. */
  rank: "part" | "chapter" | "section" | "number";
  /** 0 for what opens a book, and NaN where it cannot be told. */
  number: number;
}

const NUMBER_WORDS = new Map([...CARDINALS, ...numbered(FIRST_ORDINALS, 1)]);
const NUMERALS: Record<string, number> = { i: 1, v: 5, x: 10, l: 50, c: 100 };

const anyOf = (words: string) => `(?:${words.replaceAll(" ", "|")})`;
const NUMBER = String.raw`\d{1,3}|(?=[ivxlc])c{0,3}(?:x[cl]|l?x{0,3})(?:i[xv]|v?i{0,3})|${anyOf(TENS)}(?:[\p{Pd} ]${anyOf(`${UNITS} ${FIRST_ORDINALS}`)})?|${anyOf(`${UNITS} ${FIRST_ORDINALS}`)}`;
const CHAPTER_ABROAD = anyOf(
  "chapitre kapitel kapittel cap[ií]tulo capitolo hoofdstuk rozdział kapitola luku глава розділ",
);
const PART = anyOf("part book volume partie livre teil buch parte libro deel часть книга");
const OPENING = anyOf("prologue prolog pr[oó]logo preface foreword introduction");
const LATER = anyOf("interlude epilogue epilog ep[ií]logo conclusion afterword acknowledge?ments");

/** A label, and whatever follows it. A writer may set it between dashes. */
const pattern = (label: string) =>
  new RegExp(String.raw`^[\p{Pd}~* ]*(?:${label})(?![\p{L}\p{N}]|[.,]\d)(?<rest>.*?)[\p{Pd}~* ]*$`, "isu");

const PATTERNS: [RegExp, Label["rank"], number?][] = [
  [pattern(String.raw`(?:chapter|${CHAPTER_ABROAD})\s+(?:the\s+)?(?<number>${NUMBER})`), "chapter"],
  [pattern(String.raw`${CHAPTER_ABROAD}\s+\p{L}+$|[\p{L}\d]+\.?\s+kapitel$|第\S{1,5}章`), "chapter"],
  [pattern(String.raw`${PART}\s+(?:the\s+)?(?<number>${NUMBER})`), "part"],
  [pattern(String.raw`${OPENING}(?=$|\s*[\n.:\p{Pd}])`), "section", 0],
  [pattern(String.raw`(?:${LATER}|appendix(?: [a-z\d]+)?)(?=$|\s*[\n.:\p{Pd}])`), "section"],
  [pattern(String.raw`(?<number>${NUMBER})(?=$|\s*[\n.:\p{Pd}])`), "number"],
];

function valueOf(written: string): number {
  if (/^\d+$/.test(written)) return Number(written);
  const words = written.toLowerCase().split(/[\p{Pd} ]/u);
  if (NUMBER_WORDS.has(words[0]!)) return words.reduce((sum, word) => sum + NUMBER_WORDS.get(word)!, 0);
  const values = Array.from(words[0]!, (letter) => NUMERALS[letter]!);
  return values.reduce((sum, value, at) => sum + (value < (values[at + 1] ?? 0) ? -value : value), 0);
}

/** As against the rest of a sentence, a page number, or more of a list. */
function isTitle(rest: string): boolean {
  if (/\.{3}[ .]*\d+$|\n.*\n/s.test(rest) || labelOf(rest.trim())?.rank === "chapter") return false;
  if (/^\s*$|^ *[.:\p{Pd}][^\n]*$/u.test(rest)) return true;
  return /^[.:]?\s+(?!of\b)/iu.test(rest) && /^[.:]?\s+[^\s\p{Ll}\d]/u.test(rest) && !/[.,;:]$/.test(rest);
}

export function labelOf(text: string): Label | undefined {
  if (text.length > MAX_SHORT_LINE_CHARACTERS) return undefined;
  for (const [label, rank, fixed = NaN] of PATTERNS) {
    const { number, rest } = label.exec(text)?.groups ?? {};
    if (rest !== undefined && number !== "" && isTitle(rest))
      return { rank, number: number ? valueOf(number) : fixed };
  }
  return undefined;
}

/** A chapter's number with no title after it. */
export const isBareLabel = (text: string): boolean =>
  PATTERNS.some(
    ([label, rank]) =>
      /^(chapter|number)$/.test(rank) && /^[.:]?$/.test(label.exec(text)?.groups?.rest ?? "?"),
  );
