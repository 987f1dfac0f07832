import type { Table, TableCell } from "mdast";
import { toString } from "mdast-util-to-string";
import { nodesOf } from "../mdast/tree.ts";
import { string } from "./typst-string.ts";

/** Letters differ in width, so a column's widest is looked for among this many of its longest. */
const CANDIDATES = 4;

/** The label of the metadata that says what was done to a table to make it fit. */
export const TABLE_FITTED = "table-fitted";

/**
 * Typst narrows a table's columns until their words overprint. This gives each column room for its longest word,
 * in smaller type if need be, and then on a page turned sideways. Only a word that still has no room is broken.
 */
export const FITTED_TABLE = `
let (inset, least-scale, longest-word) = (6pt, 0.62, 110pt)
let widest(samples) = calc.max(4pt, ..samples.map(sample => measure(sample).width)) + 2 * inset + 0.5pt
let least-widths(words) = words.map(column => calc.min(widest(column), longest-word))
let narrow-widest(widths, room) = {
  let count = widths.len()
  for width in widths.sorted() { if width * count < room { room -= width; count -= 1 } }
  widths.map(width => calc.min(width, room / calc.max(count, 1)))
}
let tell(what, name) = [#metadata((what: what, name: name)) <${TABLE_FITTED}>]

let fit(name, words, lines, make) = layout(area => {
  let (least, most) = (least-widths(words), lines.map(widest))
  if most.sum() <= area.width { return make(columns: most.len(), inset: inset) }

  let scale = calc.min(1, calc.max(area.width / least.sum(), calc.min(least-scale, area.width / (least.len() * 36pt))))
  let room = area.width / scale
  let wanted = least.zip(most).map(((least, most)) => calc.max(most - least, 0.01pt))
  let widths = if least.sum() > room { narrow-widest(least, room) } else {
    least.zip(wanted).map(((width, more)) => width + (room - least.sum()) * (more / wanted.sum()))
  }
  let is-cramped = widths.zip(words).map(((width, column)) => width + 0.1pt < widest(column))
  if scale < 0.98 { tell("smaller", name) }
  if least.sum() > room + 0.1pt { tell("broken", name) }

  set text(size: text.size * scale)
  show table.cell: cell => if not is-cramped.at(cell.x) { cell } else {
    let limit = (widths.at(cell.x) - 2 * inset) * scale
    show regex("\\S{2,}"): word => context if measure(word).width > limit { word.text.clusters().map(box).join() } else { word }
    cell
  }
  make(columns: widths.map(width => width * scale), inset: inset * scale)
})

let fitted-table(name, page-width, words, lines, make) = context {
  if page-width != none and least-widths(words).sum() * least-scale > page-width {
    page(flipped: true, margin: (x: 40pt), tell("turned", name) + fit(name, words, lines, make))
  } else { fit(name, words, lines, make) }
}
`;

/** A note's mark takes about as much room as two small digits. */
const textIn = (cell: TableCell): string =>
  cell.children
    .map((node) => (node.type === "break" ? " " : node.type === "footnoteReference" ? "00" : toString(node)))
    .join("");

/** The longest of a column's words or lines, set as they will be, for Typst to measure. */
function samples(cells: (TableCell | undefined)[], cut: (text: string) => string[]): string {
  const all = cells.flatMap((cell, row) => {
    if (!cell) return [];
    const isBold = row === 0 || nodesOf(cell, "strong").length > 0;
    const styles = [isBold ? "strong" : "text", ...(nodesOf(cell, "inlineCode").length > 0 ? ["raw"] : [])];
    return cut(textIn(cell)).map((text) => ({ text, styles, row }));
  });
  const longest = all.toSorted((a, b) => b.text.length - a.text.length);
  const chosen = new Set([...longest.slice(0, CANDIDATES), ...all.filter(({ row }) => row === 0)]);
  const set = [...chosen].flatMap(({ text, styles }) => styles.map((style) => `${style}(${string(text)}),`));
  const hasImage = cells.some((cell) => cell && nodesOf(cell, "image").length > 0);
  return `(${set.join(" ")}${hasImage ? "box(width: 100pt)," : ""})`;
}

/** Chinese and Japanese may be broken after any character. */
const wordsIn = (text: string): string[] =>
  text.split(/[ \t\n]+|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])/u);

/** `pageWidth` is given where the table stands on the page itself, which can then be turned. */
export function typstTable(
  { children: rows, align }: Table,
  setCell: (cell: TableCell | undefined) => string,
  pageWidth: number | undefined,
): string {
  const columns = rows[0]!.children.map((_, column) => rows.map(({ children }) => children[column]));
  const [header, ...body] = rows.map((_, row) => columns.map((cells) => setCell(cells[row])).join(", "));
  const each = (write: (cells: (TableCell | undefined)[], column: number) => string) =>
    `(${columns.map(write).join(", ")},)`;
  const given = [
    string(rows[0]!.children.map(textIn).join(", ")),
    pageWidth === undefined ? "none" : `${pageWidth}pt`,
    each((cells) => samples(cells, wordsIn)),
    each((cells) => samples(cells, (text) => [text])),
    `table.with(align: ${each((_, column) => align?.[column] ?? "start")}, table.header(${header}), ${body.join(",\n")})`,
  ];
  return `fitted-table(${given.join(", ")})`;
}
