import { mainSize } from "./body-type.ts";
import { groupsOf, isSameSize, least, most, RAISED, UNRAISED, type Cell, type Line } from "./line.ts";
import { lowered, SUPERSCRIPT_NUMBER } from "./scripts.ts";
import type { TextRun } from "./text-run.ts";

// In multiples of the size of the type.
const SPACE = 0.14;
const WIDE_GAP = 0.85;
const TABLE_GAP = 1.5;
/** A font's own superior figures have the size and baseline of the text, and differ only in being narrow. */
const SUPERIOR_FIGURE_WIDTH = 0.41;

const MARGIN_NOTE_LINES = 6;
const ELEMENTS = /^(?:(?:Cl|Na|Ca|Fe|Mg|Si|Al|[HCNOSP])\d*)+$/;
const LEADER = /(?:\. ?){6}/;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;
/** Accents that TeX sets as characters of their own, and what each is when combined. */
const [ACCENTS, COMBINING] = [
  "`´ˆ˜¯˘˙¨˚˝ˇ¸",
  "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030A\u030B\u030C\u0327",
];

const rightOf = ({ x, width }: TextRun): number => x + width;
const gapBetween = (a: TextRun, b: TextRun): number => Math.max(b.x - rightOf(a), a.x - rightOf(b));

function cleaned(text: string): string {
  if (!/[^ -~]/.test(text)) return text;
  return text
    .toWellFormed()
    .replace(/[\uFB00-\uFB06]/g, (ligature) => ligature.normalize("NFKC"))
    .replace(/[\s\p{Cc}\uFFFC]+/gu, " ");
}

/** Without what is printed twice to look bold, with accents on their letters, and initials at their line's size. */
function tidied(given: TextRun[]): TextRun[] {
  const runs: TextRun[] = [];
  for (const each of given) {
    const [last, run] = [runs.at(-1), { ...each, text: cleaned(each.text) }];
    if (!run.text.trim() || !(run.size > 0)) continue;
    if (last?.text === run.text && Math.hypot(last.x - run.x, last.y - run.y) < 0.1 * run.size) continue;
    const [gap, rise] = last ? [(run.x - rightOf(last)) / run.size, (last.y - run.y) / run.size] : [NaN, NaN];
    const accent = COMBINING[ACCENTS.indexOf(last?.text.at(-1) ?? " ")];
    if (last && accent && gap < -0.15 && gap > -1 && Math.abs(rise) < 0.5) {
      last.text = last.text.slice(0, -1);
      run.text = run.text.replace(/^\p{L}/u, (letter) => letter.replace("ı", "i") + accent);
      if (!last.text.trim()) runs.pop();
    } else if (last && last.size > 1.8 * run.size && /^[“‘]?\p{Lu}$/u.test(last.text)) {
      if (Math.abs(gap) < 1 && rise > -0.2 && rise * run.size < last.size)
        Object.assign(last, { size: run.size, y: run.y, width: run.x - last.x });
    }
    runs.push(run);
  }
  return runs;
}

function isOnLine(last: TextRun, run: TextRun, line: TextRun[]): boolean {
  // The last run may be raised or lowered.
  const base = line.slice(-4).reduce((a, b) => (b.size >= a.size ? b : a));
  const size = Math.max(base.size, run.size);
  if (Math.abs(run.y - base.y) > 0.6 * size) return false;
  if (run.x < last.x - 2 * size || rightOf(run) < last.x - 0.5 * size)
    return RIGHT_TO_LEFT.test(last.text + run.text) && gapBetween(last, run) < size;
  const isInMargin = !isSameSize(last, run) && last.text.length > 3 && run.text.length > 3;
  return !isInMargin || gapBetween(last, run) < WIDE_GAP * size;
}

/** A note in the margin may be drawn in the middle of the line that it stands beside. */
function rejoined(drawn: TextRun[][]): TextRun[][] {
  const lines: TextRun[][] = [];
  for (const runs of drawn) {
    const [first, recent] = [runs[0]!, lines.slice(-MARGIN_NOTE_LINES - 1)];
    const at = recent.findIndex(
      (line) =>
        Math.abs(line.at(-1)!.y - first.y) < 0.2 * first.size &&
        Math.abs(first.x - rightOf(line.at(-1)!)) < first.size,
    );
    const isBeside = (line: TextRun[]) =>
      rightOf(line.at(-1)!) < recent[at]![0]!.x || line[0]!.x > rightOf(runs.at(-1)!);
    if (at >= 0 && recent.slice(at + 1).every(isBeside)) for (const run of runs) recent[at]!.push(run);
    else lines.push(runs);
  }
  return lines;
}

function inWritingDirection(runs: TextRun[]): TextRun[] {
  const share = runs.reduce((sum, { text }) => sum + (RIGHT_TO_LEFT.test(text) ? 1 : -1) * text.length, 0);
  return share > 0 ? runs.toSorted((a, b) => b.x - a.x) : runs;
}

/** A font's inferior figures look the same as its superior ones, so only the chemistry can tell them apart. */
function isFormula(before: TextRun[], after: TextRun | undefined): boolean {
  const formula = /[\p{L}\d]*$/u.exec(
    before
      .map(({ text }) => text)
      .join("")
      .slice(-20),
  )![0];
  return ELEMENTS.test(formula) && (/[OHNl]$/.test(formula) || /^[A-Z]/.test(after?.text ?? ""));
}

function lineOf(runs: TextRun[], page: number): Line {
  const size = runs.length > 1 ? mainSize(runs) : runs[0]!.size;
  const { y } = runs.reduce((a, b) =>
    isSameSize(b, { size }) && (!isSameSize(a, { size }) || b.text.length > a.text.length) ? b : a,
  );
  const gaps = runs.map((run, index) => (index > 0 ? gapBetween(runs[index - 1]!, run) / size : NaN));

  function written(run: TextRun, index: number): string {
    const text = run.text.trim();
    const isSmall = run.size < 0.88 * size;
    const isSuperior =
      /^[−*†‡]?\d[\d,–]*$/.test(run.text) &&
      run.width < SUPERIOR_FIGURE_WIDTH * size * text.replaceAll(",", "").length &&
      (index > 0 ? gaps[index]! < SPACE && !/[([\s]$/.test(runs[index - 1]!.text) : gaps[1]! < SPACE);
    const isInFormula =
      isSuperior &&
      !isSmall &&
      index > 0 &&
      isFormula(runs.slice(Math.max(0, index - 3), index), runs[index + 1]);
    if (isInFormula || (isSmall && run.y > y + 0.08 * size)) return lowered(run.text);
    if ((isSmall && run.y < y - 0.15 * size) || isSuperior)
      return run.text.replace(text, () => RAISED + text + UNRAISED);
    return run.text.replace(SUPERSCRIPT_NUMBER, (number) => RAISED + number.normalize("NFKC") + UNRAISED);
  }

  const pieces = runs.map((run, index) => ({ run, gap: gaps[index]!, text: written(run, index) }));
  const cells = groupsOf(
    pieces,
    (last, { gap }) => gap * size < WIDE_GAP * (last === pieces[0] ? last.run.size : size),
  ).map((cell): Cell => ({
    text: cell
      .map(({ gap, text }) => (gap > SPACE ? ` ${text}` : text))
      .join("")
      .replaceAll(UNRAISED + RAISED, "")
      .replaceAll(`${UNRAISED} ${RAISED}`, " ")
      .replace(/ {2,}/g, " ")
      .trim()
      .normalize("NFC"),
    left: least(cell, ({ run }) => run.x),
    right: most(cell, ({ run }) => rightOf(run)),
    size: most(cell, ({ run }) => run.size),
  }));
  const spaces = gaps.filter((gap) => gap > SPACE);
  const widest = most(spaces, (gap) => gap);
  const isEven =
    spaces.every((gap) => gap > 0.6 * widest) &&
    runs.every(({ text }) => !/\S \S/.test(text)) &&
    runs.filter(({ text }) => /\p{L}/u.test(text)).length > runs.length / 2;
  return withCells({ page, y, size, isRow: widest > TABLE_GAP && !isEven }, cells);
}

export const withCells = (
  { page, y, size, isRow }: Pick<Line, "page" | "y" | "size" | "isRow">,
  cells: Cell[],
): Line => ({
  page,
  y,
  size,
  cells,
  isRow: (isRow && cells.length > 1) || cells.some(({ text }) => LEADER.test(text)),
  text: cells.map(({ text }) => text).join(" "),
  left: least(cells, ({ left }) => left),
  right: most(cells, ({ right }) => right),
});

/** A page's lines, in the order of its runs. */
export const linesOf = (runs: TextRun[], page: number): Line[] =>
  rejoined(groupsOf(tidied(runs), isOnLine)).map((line) => lineOf(inWritingDirection(line), page));
