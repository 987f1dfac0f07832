import { around, isLevelWith, type EdgeRow } from "./edge-rows.ts";
import { isSameSize, isSmaller, type BodyType, type Line } from "./line.ts";
import { withCells } from "./lines.ts";
import { isCaption } from "./paragraphs.ts";
import { isBare, type PrintedNumber } from "./printed-numbers.ts";

/** Left and right pages may have different heads, and a chapter's opening has none. */
const NEIGHBOURS = 4;
const MIN_NUMBERED_LINES = 5;

/** The rows that are no part of the text: running heads and feet, and page numbers. */
export function runningRowsOf(pages: EdgeRow[][][], numbers: (PrintedNumber | undefined)[]): EdgeRow[][] {
  const rowsByPage = pages.map((edges) => edges.flat());
  const running = pages.map((edges, index) => {
    const others = around(rowsByPage, index, NEIGHBOURS);
    const number = numbers[index];
    const recurs = (row: EdgeRow) =>
      row === number?.row || others.some((other) => other.text === row.text && isLevelWith(other, row));
    return edges.flatMap((rows) => {
      const end = rows.findIndex((row) => !recurs(row));
      const outer = end < 0 ? rows : rows.slice(0, end);
      const taken = outer.slice(0, outer.findLastIndex(({ isApart }) => isApart) + 1);
      return rows.filter((row) => taken.includes(row) || (row === number?.row && isBare(number)));
    });
  });

  // A head that names the section may be on one page only, but it stands where the others do and no text does.
  return pages.map((edges, index) => {
    const heads = around(running, index, NEIGHBOURS);
    const own = running[index]!;
    const isHead = (row: EdgeRow, rows: EdgeRow[]) => {
      const level = around(rowsByPage, index, NEIGHBOURS).filter((other) => isLevelWith(other, row));
      const alike = level.filter((other) => heads.includes(other) && isSameSize(other, row));
      return (
        (row.isApart || rows.length === 1) &&
        alike.length >= 2 &&
        level.every(({ isApart }) => isApart) &&
        !row.lines.some(isCaption)
      );
    };
    return [
      ...own,
      ...edges.flatMap((rows) => rows.slice(0, 1).filter((row) => !own.includes(row) && isHead(row, rows))),
    ];
  });
}

/** Without the small numbers that count the lines of a manuscript or a poem in its margin. */
export function withoutLineNumbers(lines: Line[], type: BodyType): Line[] {
  const isNumber = (text: string) => /^\p{Cc}?[\d₀-₉]{1,5}\p{Cc}?$/u.test(text);
  const prose = lines.flatMap(({ cells }) => cells.filter(({ text }) => !isNumber(text)));
  const left = prose.reduce((edge, cell) => Math.min(edge, cell.left), Infinity);
  const right = prose.reduce((edge, cell) => Math.max(edge, cell.right), -Infinity);
  const counters = lines.flatMap((line) =>
    line.cells.filter(
      (cell) => isNumber(cell.text) && (cell.right < left || cell.left > right) && isSmaller(cell, type),
    ),
  );
  const values = counters.map(({ text }) => Number(text.normalize("NFKC").replace(/\D/g, "")));
  const step = values[1]! - values[0]!;
  const isCount = values.every((value, index) => value === values[0]! + index * step);
  if (values.length < MIN_NUMBERED_LINES || !isCount || ![1, 5].includes(step)) return lines;
  const dropped = new Set(counters);
  return lines.flatMap((line) => {
    const cells = line.cells.filter((cell) => !dropped.has(cell));
    return cells.length > 0 ? withCells(line, cells) : [];
  });
}
