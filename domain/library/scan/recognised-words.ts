import type { TextRun } from "../layout/text-run.ts";

/** In points from the top left of the page. */
export interface Letter {
  text: string;
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A line as the recogniser saw it. Confidence is out of 100. */
export interface SeenLine {
  baseline: number;
  xHeight: number;
  words: { confidence: number; left: number; right: number; letters: Letter[] }[];
}

/** Of the size of the type, in a usual book face. */
const X_HEIGHT = 0.45;
const MARK_SIZE = 0.65;
/** A note mark stands clear of the baseline, and is taller than a quotation mark. In x-heights. */
const MARK = { rise: 0.45, height: 0.8 };
const CONFIDENCE = { legible: 50, sure: 80 };

type Word = SeenLine["words"][number];

const textOf = (letters: Letter[]): string => letters.map(({ text }) => text).join("");

export const wordsIn = (lines: SeenLine[]): Word[] => lines.flatMap(({ words }) => words);

/** Whether a block is type, and not what the recogniser made of a picture, handwriting or another script. */
export function isLegible(block: SeenLine[]): boolean {
  const words = wordsIn(block);
  const mean = words.reduce((sum, { confidence }) => sum + confidence, 0) / words.length;
  return mean >= CONFIDENCE.legible && words.some(({ letters }) => /[\p{L}\p{N}]/u.test(textOf(letters)));
}

/** Specks give a stray letter or two, but seldom a word. */
export const hasRealWord = (lines: SeenLine[]): boolean =>
  wordsIn(lines).some(
    ({ confidence, letters }) => confidence >= CONFIDENCE.sure && /\p{L}{3}|\d{3}/u.test(textOf(letters)),
  );

/** The recogniser knows no raised figures, and gives them as figures of the line or as the nearest sign. */
function markOf(letters: Letter[]): string {
  const label = textOf(letters).replace(/[!lI|]/g, "1");
  return /^\d+$/.test(label) ? label : "*";
}

function runsOfWord(
  { left, right, letters }: Word,
  { baseline, xHeight }: SeenLine,
  opensLine: boolean,
): TextRun[] {
  const size = xHeight / X_HEIGHT;
  const isRaised = ({ text, top, bottom }: Letter) =>
    baseline - bottom >= MARK.rise * xHeight &&
    bottom - top >= MARK.height * xHeight &&
    !/(?![lI])\p{L}/u.test(text);
  const first = opensLine ? letters.findIndex((letter) => !isRaised(letter)) : 0;
  const last = letters.findLastIndex((letter) => !isRaised(letter));
  const mark = (raised: Letter[], x: number, end: number): TextRun[] =>
    raised.length > 0
      ? [{ text: markOf(raised), x, y: baseline - xHeight, width: end - x, size: MARK_SIZE * size }]
      : [];
  if (last < 0) return mark(letters, left, right);

  const [before, after] = [letters.slice(0, first), letters.slice(last + 1)];
  const [x, end] = [before.at(-1)?.right ?? left, after[0]?.left ?? right];
  // A capital I with no serifs is given as a rule.
  const text = textOf(letters.slice(first, last + 1)).replace(/^\|(?=$|['’])/, "I");
  return [
    ...mark(before, left, x),
    // The boxes of two words may touch, so a gap cannot be left to stand for the space.
    { text: opensLine ? text : ` ${text}`, x, y: baseline, width: end - x, size },
    ...mark(after, end, right),
  ];
}

/** A run for each word, and a small raised one for each note mark, as a typeset PDF would have them. */
export const runsOfLine = (line: SeenLine): TextRun[] =>
  line.words.flatMap((word, index) => runsOfWord(word, line, index === 0));
