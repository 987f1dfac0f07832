import { BROKEN_WORD, compoundsOf, lineBefore } from "./line-joining.ts";

/** From a narrow column to a wide page, in characters. Longer lines are paragraphs already. */
const [MIN_WIDTH, MAX_WIDTH] = [30, 140];
/** Letters differ in width, so a full line may have this share of the characters of the fullest. */
const FULL = 0.8;
/** The width is measured nearby, because a page may set its abstract or notes differently. */
const NEARBY_LINES = 4;

const ITEM = /^(?:[•▪◦●○■‣·*+–-]\s|[•▪◦●]|\(?(?:\d{1,3}|[a-z]|[ivx]+)[.)]\s|\d+(?:\.\d+)+\s|\[\d+\]\s)/;
/** Code, a row of a table, or a line of contents. */
const NOT_PROSE =
  /[{}\t|]|\w_\w|\w\(\w*[^s)]|\(\)|\/\*|\*\/|^(?:\/\/|[#$>] |(?:\w+ )?\S+ [+:-]?= )|(?:\. ?){5}/;
const INDENTED = /^(?:\t|\s\s)/;
const SENTENCE_END = /[.!?:…]—?[”’"')\]]*\d{0,3}$/;
const PAUSE = /[.,;:!?…—][”’"')\]]*$/;
const INNER_SENTENCE_END = /\p{Ll}{2}[.!?][”’"')\d]* [“‘"']?\p{Lu}/u;
/** No line of verse, list or address ends like this. */
const HANGING = /\p{Ll}[-\u2010\u00AD]$|(?:^| )(?:the|an?|of|and|to|in|by|for|with|that|its|was|is|had)$/u;

const startsLower = (line: string): boolean => /^\p{Ll}/u.test(line);
const count = (lines: string[], test: (line: string) => boolean): number => lines.filter(test).length;

const isProse = (line: string): boolean =>
  !NOT_PROSE.test(line) && (line.match(/[\p{L} ]/gu)?.length ?? 0) >= 0.7 * line.length;

/** Whether the line at `index` seems to end only because the next word did not fit. */
function isFull(lines: string[], index: number): boolean {
  const [line, next] = [lines[index]!, lines[index + 1]!];
  if (line.length > MAX_WIDTH || !isProse(line) || NOT_PROSE.test(next) || ITEM.test(next)) return false;
  const nearby = lines.slice(Math.max(0, index - NEARBY_LINES), index + NEARBY_LINES + 1);
  const width = Math.max(...nearby.map(({ length }) => (length > MAX_WIDTH ? 0 : length)));
  if (width < MIN_WIDTH) return false;
  const reach = line.length + 1 + next.split(" ", 1)[0]!.length;
  if (!SENTENCE_END.test(line) || startsLower(next)) return reach >= FULL * width;
  // A paragraph may end just at the margin, so this asks for more.
  return reach >= 0.97 * width && line.length >= 0.9 * width && !/^[“‘"'«„—]/.test(next);
}

/** Verse starts its lines with capitals or ends them at pauses, and a list never finishes a sentence. */
function isParagraph(lines: string[]): boolean {
  const [ends, starts] = [lines.slice(0, -1), lines.slice(1)];
  const hanging = count(ends, (line) => HANGING.test(line));
  const lower = count(starts, startsLower);
  if (ends.length <= 2 && hanging === ends.length) return true;
  if (lower < starts.length / 3) return false;
  const isWide = ends.every(({ length }) => length >= 55);
  const pauses = count(ends, (line) => PAUSE.test(line));
  const hasSentences = lines.some((line) => INNER_SENTENCE_END.test(line));
  if (isWide) return hanging > 0 || hasSentences || SENTENCE_END.test(lines.at(-1)!);
  const isBroken = ends.some((line) => BROKEN_WORD.test(line));
  return (
    isBroken ||
    (pauses <= ends.length / 2 && (hanging > 0 || hasSentences) && lines.some((line) => /[.!?]/.test(line)))
  );
}

/** Too short to tell by itself, but set like the paragraphs around it. */
function isLikeParagraphs(lines: string[], width: number): boolean {
  const hasSentences = lines.some((line) => INNER_SENTENCE_END.test(line)) && lines.some(startsLower);
  return lines
    .slice(0, -1)
    .every(
      (line, index) =>
        Math.abs(line.length - width) <= (1 - FULL) * width &&
        (hasSentences || startsLower(lines[index + 1]!) || !PAUSE.test(line)),
    );
}

/** Each run ends at a line that is not full, or before one that is indented. */
function runsOf(typed: string[]): string[][] {
  const lines = typed.map((line) => line.trim());
  const runs: string[][] = [];
  for (const [index, line] of typed.entries()) {
    if (index > 0 && lines[index] && !INDENTED.test(line) && isFull(lines, index - 1))
      runs.at(-1)!.push(line);
    else runs.push([line]);
  }
  return runs;
}

/** Puts back together the paragraphs that a page broke into lines. Any other line stays as it is. */
export function unwrapLines(text: string, dictionary?: ReadonlySet<string>): string {
  const runs = runsOf(text.split("\n"));
  const trimmed = runs.map((run) => run.map((line) => line.trim()));
  const certain = new Set(trimmed.filter((lines) => lines.length > 1 && isParagraph(lines)));
  if (certain.size === 0) return text;
  const widths = [...certain].flatMap((lines) => lines.slice(0, -1).map(({ length }) => length));
  const width = widths.toSorted((a, b) => a - b)[Math.floor(widths.length / 2)]!;
  const isCompound = compoundsOf(text, dictionary);
  return runs
    .map((run, index) => {
      const lines = trimmed[index]!;
      if (!certain.has(lines) && !isLikeParagraphs(lines, width)) return run.join("\n");
      return run
        .map((line, at) => {
          const own = at > 0 ? line.trimStart() : line;
          return lines[at + 1] ? lineBefore(own.trimEnd(), lines[at + 1]!, isCompound) : own;
        })
        .join("");
    })
    .join("\n");
}
