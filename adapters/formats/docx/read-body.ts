import type { AlignType, PhrasingContent, RootContent, TableCell, TableRow } from "mdast";
import { toString } from "mdast-util-to-string";
import type { Report } from "../../../domain/transfer/report.ts";
import { nest, takeSpace } from "../inlines-to-mdast.ts";
import { textNode } from "../tree.ts";
import { itemFor, type Numbering } from "./numbering.ts";
import type { RunReader } from "./read-runs.ts";
import type { Format, StyleSheet } from "./style-sheet.ts";
import { childOf, textIn, valueOf, within, type Tag } from "./xml.ts";

const MAX_COLUMNS = 64;

const ALIGNMENTS = new Map<string | undefined, AlignType>([
  ["center", "center"],
  ["right", "right"],
  ["end", "right"],
]);

const alignmentOf = ({ properties }: Format) => ALIGNMENTS.get(properties.get("jc")?.attributes.val) ?? null;

const isDeleted = (properties: Tag | undefined): boolean =>
  Boolean(childOf(properties, "del") ?? childOf(properties, "moveFrom"));

/** A paragraph whose end was deleted, or a drop cap, which Word keeps in a paragraph of its own. */
const runsOn = (properties: Tag | undefined): boolean =>
  isDeleted(childOf(properties, "rPr")) ||
  (childOf(properties, "framePr")?.attributes.dropCap ?? "none") !== "none";

const emptyCells = (count: number): TableCell[] =>
  Array.from({ length: Math.min(count, MAX_COLUMNS) }, () => ({ type: "tableCell", children: [] }));

/** Builds headings, lists, quotes and tables from Word's flat run of paragraphs. */
export class BodyReader {
  constructor(
    private readonly runs: RunReader,
    private readonly styles: StyleSheet,
    private readonly numbering: Numbering,
    private readonly report: Report,
  ) {}

  flow(parent: Tag): RootContent[] {
    const nodes: RootContent[] = [];
    let joined: Tag[] = [];
    const blocks = within(parent, "p", "tbl", "oMath", "altChunk", "del", "moveFrom");
    for (const [index, tag] of blocks.entries()) {
      if (tag.name === "tbl") nodes.push(...this.#table(tag));
      else {
        joined = joined.concat(tag.name === "p" ? tag.children : tag);
        if (runsOn(childOf(tag, "pPr")) && blocks[index + 1]?.name === "p") continue;
        this.#paragraph(this.styles.formatOf(tag, "p"), joined, nodes, parent.name === "tc");
        joined = [];
      }
    }
    return nodes;
  }

  #paragraph(format: Format, contents: Tag[], nodes: RootContent[], isInCell: boolean): void {
    const role = this.styles.roleOf(format);
    const { runs, textBoxes } = this.runs.read(contents, role === "code");
    const marker = this.numbering.next(format);
    const home = () => (marker ? itemFor(marker, nodes) : nodes);

    if (role === "code") {
      const value = runs.map(({ node }) => (node.type === "break" ? "\n" : toString(node))).join("");
      const last = nodes.at(-1);
      if (last?.type === "code") last.value += `\n${value}`;
      else home().push({ type: "code", value });
      // Notes and images cannot stand in code, so they follow it.
      const children = runs.flatMap(({ node }) => ("value" in node || node.type === "break" ? [] : node));
      if (children.length > 0) nodes.push({ type: "paragraph", children });
    } else {
      const children = nest(runs);
      takeSpace(children, "start");
      takeSpace(children, "end");
      // A cell holds no list, and a chapter's number may be all the heading that it has.
      const isLabelText = typeof role === "number" ? children.length === 0 : isInCell;
      if (marker?.label && isLabelText)
        children.unshift(textNode(children.length > 0 ? `${marker.label} ` : marker.label));
      const text = toString(children);
      const label = isLabelText ? undefined : marker?.label;
      if (text === "* * *" && children.length === 1) nodes.push({ type: "thematicBreak" });
      else if (children.length === 0) {
        if (contents.some(isRule)) nodes.push({ type: "thematicBreak" });
      } else if (typeof role === "number") {
        if (label) this.report.note("Automatic numbers of headings were left out", text);
        nodes.push({ type: "heading", depth: role, children });
      } else {
        if (marker?.label && !marker.kind.startsWith("decimal"))
          this.report.note("Lists with letters or Roman numerals now have numbers", text);
        if (label && !/^[([]?\d+[.)\]]?$/u.test(label))
          this.report.note("Labels of lists became plain numbers", label);
        if (!isInCell && alignmentOf(format))
          this.report.note("Centred and right-aligned text was aligned like the rest", text);
        addParagraph(
          marker?.label && isInCell ? nodes : home(),
          children,
          role === "quote" && (marker?.kind ?? "none") === "none",
        );
      }
    }
    for (const box of textBoxes) nodes.push(...this.flow(box));
  }

  #table(table: Tag): RootContent[] {
    const rows = within(table, "tr").filter((row) => {
      const isGone = isDeleted(childOf(row, "trPr"));
      if (isGone) this.report.note("Tracked deletions were accepted, so their text is gone", textIn(row));
      return !isGone;
    });
    const cells = rows.map((row) => within(row, "tc").map((tag) => ({ tag, nodes: this.flow(tag) })));
    const contents = cells.flat().flatMap(({ nodes }) => nodes);
    if (contents.some(({ type }) => type === "table" || type === "heading")) {
      this.report.note("Tables that hold headings or other tables became paragraphs");
      return contents;
    }
    const align: AlignType[] = [];
    const children = cells.map((row, index): TableRow => {
      const columns = emptyCells(Number(valueOf(childOf(rows[index], "trPr"), "gridBefore") ?? 0));
      for (const { tag, nodes } of row) {
        const properties = childOf(tag, "tcPr");
        const span = Number(valueOf(properties, "gridSpan") ?? 1);
        if (span > 1 || valueOf(properties, "vMerge") === "restart")
          this.report.note("Merged table cells were separated", textIn(tag));
        // A column is aligned as its last cell with text is.
        if (nodes.length > 0)
          align[columns.length] = alignmentOf(this.styles.formatOf(childOf(tag, "p") ?? tag, "p"));
        columns.push({ type: "tableCell", children: nodes as PhrasingContent[] }, ...emptyCells(span - 1));
      }
      return { type: "tableRow", children: columns };
    });
    return children.length > 0 ? [{ type: "table", align, children }] : [];
  }
}

const isRule = (tag: Tag): boolean => within(tag, "rect").some(({ attributes }) => attributes.hr);

function addParagraph(nodes: RootContent[], children: PhrasingContent[], isQuoted: boolean): void {
  const paragraph = { type: "paragraph" as const, children };
  const last = nodes.at(-1);
  if (!isQuoted) nodes.push(paragraph);
  else if (last?.type === "blockquote") last.children.push(paragraph);
  else nodes.push({ type: "blockquote", children: [paragraph] });
}
