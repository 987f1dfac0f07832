import { groupsOf, isBeneath, least, most, overlaps, startsInLowerCase, type Line } from "./line.ts";
import { withCells } from "./lines.ts";

const MIN_COLUMN = { lines: 4, characters: 18 };
/** A page with more is a diagram or a form. */
const MAX_FRAMES = 40;
const MAX_COLUMNS = 6;

/** Where a second column of prose begins, if the page is drawn a row at a time across its columns. */
function gutterOf(lines: Line[]): number | undefined {
  const starts = lines.flatMap(({ cells }) =>
    cells.filter((cell, index) =>
      [cell, cells[index - 1]].every((each) => (each?.text.length ?? 0) >= MIN_COLUMN.characters),
    ),
  );
  const column = groupsOf(
    starts.toSorted((a, b) => a.left - b.left),
    (a, b) => b.left - a.left < 2,
  ).find(
    (cells) =>
      cells.length >= MIN_COLUMN.lines &&
      cells.filter(startsInLowerCase).length > cells.length / 2 &&
      cells.filter(({ text }) => /[\p{L},-]$/u.test(text)).length > cells.length / 2,
  );
  return column && column[0]!.left - 2;
}

function byColumn(lines: Line[], columns = 1): Line[] {
  const gutter = columns < MAX_COLUMNS ? gutterOf(lines) : undefined;
  if (gutter === undefined) return lines;
  const spans = ({ cells }: Line) => cells.some(({ left, right }) => left < gutter && right > gutter);
  const side = (band: Line[], isLeft: boolean) =>
    band.flatMap((line) => {
      const cells = line.cells.filter(({ left }) => left < gutter === isLeft);
      return cells.length > 0 ? withCells(line, cells) : [];
    });
  return groupsOf(lines, (a, b) => spans(a) === spans(b)).flatMap((band) =>
    spans(band[0]!) ? band : [...side(band, true), ...byColumn(side(band, false), columns + 1)],
  );
}

const frameOf = (lines: Line[]) => ({
  lines,
  left: least(lines, ({ left }) => left),
  right: most(lines, ({ right }) => right),
  top: lines[0]!.y,
  bottom: lines.at(-1)!.y,
  isColumn: lines.filter(({ text }) => text.length >= MIN_COLUMN.characters).length >= MIN_COLUMN.lines,
  isRightToLeft: /[\p{sc=Arabic}\p{sc=Hebrew}]/u.test(lines[0]!.text),
});
type Frame = ReturnType<typeof frameOf>;

function precedes(a: Frame, b: Frame): boolean {
  if (overlaps(a, b)) return a.bottom < b.top;
  return (
    a.isColumn && b.isColumn && !a.isRightToLeft && a.right <= b.left && a.top < b.bottom && b.top < a.bottom
  );
}

/**
 * Nearly every program draws text in the order in which it is read, and that tells more than the page's shape can.
 * So the file's order is changed only where the page plainly contradicts it.
 */
export function inReadingOrder(drawn: Line[]): Line[] {
  const lines = byColumn(drawn);
  const waiting = groupsOf(lines, isBeneath).map(frameOf);
  if (waiting.length > MAX_FRAMES) return lines;
  const ordered: Frame[] = [];
  while (waiting.length > 0) {
    const next = waiting.findIndex((frame) => !waiting.some((other) => precedes(other, frame)));
    ordered.push(...waiting.splice(Math.max(0, next), 1));
  }
  return ordered.flatMap((frame) => frame.lines);
}
