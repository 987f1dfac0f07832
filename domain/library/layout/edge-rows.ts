import { groupsOf, isLarge, isSameSize, most, type BodyType, type Line } from "./line.ts";
import { plainLabel } from "./notes.ts";
import { possibleMarks, raisedLabel } from "./raised-text.ts";

const ROWS_AN_EDGE = 3;
const EDGE_SHARE = 0.25;

/** Everything on one baseline near the top or the foot of a page. */
export interface EdgeRow {
  lines: Line[];
  cells: string[];
  text: string;
  y: number;
  size: number;
  /** More than a line's space parts it from the rest of the page. */
  isApart: boolean;
}

/** What may be running heads and page numbers: the rows at the top and those at the foot, outermost first. */
export function edgeRowsOf(lines: Line[], height: number, type: BodyType): EdgeRow[][] {
  const rows = groupsOf(
    lines.toSorted((a, b) => a.y - b.y),
    (_, line, [first]) => line.y - first!.y < 0.5 * line.size,
  );
  const marks = possibleMarks(lines);
  const isNote = (line: Line) => raisedLabel(line) !== undefined || marks.has(plainLabel(line) ?? "");

  function edge(inwards: Line[][], isNear: (y: number) => boolean): EdgeRow[] {
    const found: EdgeRow[] = [];
    for (const [index, row] of inwards.slice(0, ROWS_AN_EDGE).entries()) {
      const [{ y }, size, inner] = [row[0]!, most(row, (line) => line.size), inwards[index + 1]?.[0]];
      const cells = row
        .toSorted((a, b) => a.left - b.left)
        .flatMap((line) => line.cells.map(({ text }) => text));
      const isHeading = row.every((line) => isLarge(line, type) && /\p{L}{4}/u.test(line.text));
      if (!isNear(y) || isHeading || (y > height / 2 && row.some(isNote))) break;
      const space = inner && isSameSize(inner, { size }) ? 1.45 : 1.2;
      const isApart =
        inner !== undefined && Math.abs(inner.y - y) > Math.min(space * type.leading, 2.6 * type.size);
      found.push({ lines: row, cells, text: cells.join(" "), y, size, isApart });
    }
    return found;
  }
  return [
    edge(rows, (y) => y < EDGE_SHARE * height),
    edge(rows.toReversed(), (y) => y > (1 - EDGE_SHARE) * height),
  ];
}

export const isLevelWith = (a: EdgeRow, b: EdgeRow): boolean => Math.abs(a.y - b.y) < 0.7 * a.size;

/** What the pages within so many of one have. */
export const around = <Item>(pages: Item[][], index: number, reach: number): Item[] =>
  [...pages.slice(Math.max(0, index - reach), index), ...pages.slice(index + 1, index + reach + 1)].flat();
