import type { AlignType, PhrasingContent, RootContent, TableCell, TableRow } from "mdast";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { alignmentOf } from "./page-layout.ts";
import type { Level } from "./run-format.ts";
import type { StyleSheet } from "./style-sheet.ts";
import { childOf, isDeleted, isOn, isTrue, textIn, valueOf, within, type Tag } from "./xml.ts";

const MAX_COLUMNS = 64;

/** The bits by which a table turns on its style's special rows and columns. */
const LOOKS = { lastRow: 0x40, firstColumn: 0x80, lastColumn: 0x100 };

const emptyCells = (count: number): TableCell[] =>
  Array.from({ length: Math.min(count, MAX_COLUMNS) }, () => ({ type: "tableCell", children: [] }));

function hasLook(table: Tag, look: keyof typeof LOOKS): boolean {
  const { [look]: flag, val = "0" } = childOf(childOf(table, "tblPr"), "tblLook")?.attributes ?? {};
  return flag ? isTrue(flag) : (Number.parseInt(val, 16) & LOOKS[look]) > 0;
}

export function readTable(
  table: Tag,
  readCell: (cell: Tag, inherited: Level) => RootContent[],
  styles: StyleSheet,
  report: ConversionReport,
): RootContent[] {
  const rows = within(table, "tr").filter((row) => {
    const isGone = isDeleted(childOf(row, "trPr"));
    if (isGone) report.note("Tracked deletions were accepted, so their text is gone", textIn(row));
    const isHidden = isOn(childOf(childOf(row, "trPr"), "hidden"));
    if (isHidden && !isGone) report.note("Hidden text was left out", textIn(row));
    return !isGone && !isHidden;
  });
  const styleId = valueOf(childOf(table, "tblPr"), "tblStyle");
  const cells = rows.map((row, index) =>
    within(row, "tc").map((tag, column, { length }) => {
      const parts = [
        index === rows.length - 1 && hasLook(table, "lastRow") ? "lastRow" : [],
        column === 0 && hasLook(table, "firstColumn") ? "firstCol" : [],
        column === length - 1 && hasLook(table, "lastColumn") ? "lastCol" : [],
      ].flat();
      // The first row becomes the header, which has a look of its own.
      return { tag, nodes: readCell(tag, styles.levelOfCell(styleId, index > 0 ? parts : [])) };
    }),
  );
  const contents = cells.flat().flatMap(({ nodes }) => nodes);
  if (contents.some(({ type }) => type === "table" || type === "heading")) {
    report.note("Tables that hold headings or other tables became paragraphs");
    return contents;
  }
  const align: AlignType[] = [];
  const children = cells.map((row, index): TableRow => {
    const columns = emptyCells(Number(valueOf(childOf(rows[index], "trPr"), "gridBefore") ?? 0));
    for (const { tag, nodes } of row) {
      const properties = childOf(tag, "tcPr");
      const span = Number(valueOf(properties, "gridSpan") ?? 1);
      if (span > 1 || valueOf(properties, "vMerge") === "restart")
        report.note("Merged table cells were separated", textIn(tag));
      // A column is aligned as its last cell with text is.
      if (nodes.length > 0)
        align[columns.length] = alignmentOf(styles.formatOf(childOf(tag, "p") ?? tag, "p"));
      columns.push({ type: "tableCell", children: nodes as PhrasingContent[] }, ...emptyCells(span - 1));
    }
    return { type: "tableRow", children: columns };
  });
  return children.length > 0 ? [{ type: "table", align, children }] : [];
}
