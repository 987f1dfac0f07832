import { RAISED, RAISED_TEXT, UNRAISED, withoutRaised, type Line } from "./line.ts";
import { raised } from "./scripts.ts";

const NOTE_LABELS = /^[[(]?(?:\d{1,4}|[*∗†‡§¶‖]{1,3})(?: ?[,–-] ?(?:\d{1,4}|[*∗†‡§¶]))*[\])]?,?$/;
const LETTER_LABEL = /^(?:[a-z]|[ivxl]{2,7})$/;
const ORDINAL = /^(?:st|nd|rd|th|d|e|er|re|ère|ème|es|o|a|º|ª)$/;

// What stands before raised text.
const TEN = /(?<![\d.,])10$/;
const UNIT = /(?:(?:^|[\s/(])(?:[kcdmnµμ]m|ft|yd|mi)|\d ?(?:[kcdmnµμ]?m|ft|in)|\/[ms])$/;
const SMALL_NUMBER = /(?<![\d.,])\d{1,2}$/;
const LONG_WORD = /(?:\p{L}{4}|\p{L}{2}[.,;:!?”’]+)$/u;
const VARIABLE =
  /(?:^|[^\p{L}'’])(?:\p{L}|(?!(?:a[mnst]|b[ey]|do|go|he|ye|i[fnst]|m[ey]|no|o[fnrx]|so|to|u[ps]|we)$)\p{Ll}{2}|sin|cos|tan|log)[)\]|]?$|[+−=][^()]{0,12}\)$|[₀-₉|‖]$/u;
const NUMBER = /\d$/;
const YEAR = /(?<![\d.,])(?:1\d|20)\d\d$/;
const PROSE = /(?:[\p{L}\p{N}%°](?: ?[.,;:!?…»]|["'”’)\]—。、」])+|[\p{L}'’]\p{L}|[\d%°]) ?$/u;
const ISOTOPE = /^(?:Cl|Na|Ca|Fe|Mg|Si|Al|Pb|Sr|Cs|He|[HCNOSPKFU])(?!\p{L})/u;

/** `doubtful` and `power` are note marks only if a note is waiting for one. */
type Reading = "mark" | "doubtful" | "power" | "plain" | "superscript";

/** Raised letters that are part of their word, as in 19th, Mme and the LaTeX logo. */
function isPartOfWord(text: string, before: string, after: string): boolean {
  if (!/^\p{L}+$/u.test(text)) return false;
  if (NUMBER.test(before)) return ORDINAL.test(text);
  if (/\b[MDN]$/.test(before) && /^(?:r|rs|me|o)$/.test(text)) return true;
  return text.length > 2 || /\p{L}{3}$/u.test(before) || /^\p{Lu}{3}/u.test(before.slice(-1) + text + after);
}

function readingOf(text: string, before: string, after: string): Reading {
  if (/^(?:[®™©°◦′]+|TM)$/.test(text)) return "plain";
  if (LETTER_LABEL.test(text) && (LONG_WORD.test(before) || YEAR.test(before))) return "mark";
  if (isPartOfWord(text, before, after)) return "plain";
  if (!NOTE_LABELS.test(text) || /^(?: ?[/⁄₀-₉]|[\p{Ll}\p{Sm}])/u.test(after)) return "superscript";
  if (!/\S$/.test(before) && ISOTOPE.test(after)) return "superscript";
  if (/^\d+$/.test(text)) {
    const isSquareOrCube = /^[23]$/.test(text);
    if (TEN.test(before) || (isSquareOrCube && UNIT.test(before))) return "power";
    if (UNIT.test(before) || YEAR.test(before)) return "mark";
    if (NUMBER.test(before)) return isSquareOrCube || SMALL_NUMBER.test(before) ? "doubtful" : "mark";
  }
  if (VARIABLE.test(before)) return "doubtful";
  if (before === "" || PROSE.test(before)) return "mark";
  return /\S$/.test(before) ? "doubtful" : "superscript";
}

const labelsIn = (text: string): string[] => text.replaceAll("∗", "*").match(/[^\s,[\]()]+/g) ?? [];

/** Each raised text of a line is replaced, and what follows it is read in the light of the replacement. */
function rewritten(line: string, write: (text: string, reading: Reading) => string): string {
  if (!line.includes(RAISED)) return line;
  let [result, from] = ["", 0];
  let before = "";
  for (const { 0: whole, 1: text = "", index } of line.matchAll(RAISED_TEXT)) {
    const between = line.slice(from, index);
    from = index + whole.length;
    before = (before + between).slice(-24);
    const written = write(text, readingOf(text, before, line.slice(from, from + 3)));
    // French sets a space before a mark.
    result += (written.startsWith(RAISED) ? between.trimEnd() : between) + written;
    if (written.startsWith(RAISED) && /\p{Lu}/u.test(line.charAt(from))) result += " ";
    before += withoutRaised(written);
  }
  return result + line.slice(from);
}

function labelsRead(lines: Line[], isWanted: (reading: Reading) => boolean): Set<string> {
  const labels: string[] = [];
  for (const { text: line } of lines)
    rewritten(line, (text, reading) => {
      if (isWanted(reading)) labels.push(...labelsIn(text));
      return "";
    });
  return new Set(labels);
}

/** The labels of what may be note marks. One that opens a line is the note's own. */
export const possibleMarks = (lines: Line[]): Set<string> =>
  labelsRead(
    lines.map((line) => (line.text.startsWith(RAISED) ? { ...line, text: line.text.slice(1) } : line)),
    (reading) => reading !== "plain" && reading !== "superscript",
  );

/** The raised label with which a line opens. */
export function raisedLabel({ text }: Line): string | undefined {
  const label = text.startsWith(RAISED) ? text.slice(1, text.indexOf(UNRAISED)) : "";
  return NOTE_LABELS.test(label) || LETTER_LABEL.test(label) ? labelsIn(label)[0] : undefined;
}

/**
 * Leaves only note marks raised, and writes exponents and ordinals as text. What could be either is a mark
 * if a note on its page has no other, or if it fills a gap in the count of the marks around it.
 */
export function settleRaisedText(pages: { body: Line[]; notes: Line[] }[]): void {
  const sure = pages.map(({ body }) => labelsRead(body, (reading) => reading === "mark"));
  for (const [index, { body, notes }] of pages.entries()) {
    const unmarked = new Set(notes.flatMap((line) => (line.opensNote && raisedLabel(line)) || []));
    for (const label of sure[index]!) unmarked.delete(label);
    const doubtful = labelsRead(body, (reading) => reading === "doubtful");
    const isNear = (number: number) => [-1, 0, 1].some((step) => sure[index + step]?.has(String(number)));
    const fillsGap = (number: number) =>
      !isNear(number) && isNear(number - 1) && (number > 3 || isNear(number + 1));

    function isMark(text: string, reading: Reading): boolean {
      if (reading === "mark") return true;
      if (reading === "doubtful") return unmarked.delete(labelsIn(text)[0]!) || fillsGap(Number(text));
      return reading === "power" && !doubtful.has(text) && unmarked.delete(text);
    }
    const write = (text: string, reading: Reading): string => {
      if (isMark(text, reading)) return marked(text);
      return reading === "plain" ? text.replace("◦", "°") : raised(text);
    };
    for (const line of [...body, ...notes]) {
      const end = line.opensNote ? line.text.indexOf(UNRAISED) + 1 : 0;
      const label = end > 0 ? `${marked(line.text.slice(1, end - 1))} ` : "";
      line.text = label + rewritten(line.text.slice(end).trim(), write);
    }
  }
}

const marked = (text: string): string =>
  labelsIn(text)
    .map((label) => RAISED + label + UNRAISED)
    .join("");
