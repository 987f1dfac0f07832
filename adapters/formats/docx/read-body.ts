import type { Paragraph, RootContent } from "mdast";
import { toString } from "mdast-util-to-string";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { nest, takeSpace } from "../mdast/inlines-to-mdast.ts";
import { textNode } from "../mdast/tree.ts";
import { itemFor, type Numbering } from "./numbering.ts";
import { PageLayout } from "./page-layout.ts";
import type { RunReader } from "./read-runs.ts";
import { readTable } from "./read-table.ts";
import type { Level } from "./run-format.ts";
import { RunSettings } from "./run-setting.ts";
import type { StyleSheet } from "./style-sheet.ts";
import { childOf, isDeleted, within, type Tag } from "./xml.ts";

/** A paragraph whose end was deleted, or a drop cap, which Word keeps in a paragraph of its own. */
const runsOn = (properties: Tag | undefined): boolean =>
  isDeleted(childOf(properties, "rPr")) ||
  (childOf(properties, "framePr")?.attributes.dropCap ?? "none") !== "none";

/** The body, a note, a text box or a cell, as far as it has been read. */
interface Story {
  nodes: RootContent[];
  page: PageLayout;
  /** In a cell, what the table's style gives it. */
  cell: Level | undefined;
}

/** Builds headings, lists, quotes and tables from Word's flat run of paragraphs. */
export class BodyReader {
  constructor(
    private readonly runs: RunReader,
    private readonly styles: StyleSheet,
    private readonly numbering: Numbering,
    private readonly report: ConversionReport,
  ) {}

  flow(parent: Tag, cell?: Level): RootContent[] {
    let joined: Tag[] = [];
    const blocks = within(parent, "p", "tbl", "oMath", "altChunk", "del", "moveFrom");
    const story: Story = { nodes: [], page: new PageLayout(parent, blocks), cell };
    for (const [index, tag] of blocks.entries()) {
      if (tag.name === "tbl") {
        story.page.passTable();
        story.nodes.push(...readTable(tag, this.flow.bind(this), this.styles, this.report));
      } else {
        joined = joined.concat(tag.name === "p" ? tag.children : tag);
        if (runsOn(childOf(tag, "pPr")) && blocks[index + 1]?.name === "p") continue;
        this.#paragraph(tag, joined, story);
        joined = [];
      }
    }
    return story.nodes;
  }

  #paragraph(tag: Tag, contents: Tag[], { nodes, page, cell }: Story): void {
    const isInCell = cell !== undefined;
    const format = this.styles.formatOf(tag, "p");
    const role = this.styles.roleOf(format);
    const inherited = this.styles.inheritedIn(format, role, cell ?? []);
    const settings = new RunSettings(contents, role, inherited, this.styles, this.report);
    const { runs, textBoxes, hiddenText } = this.runs.read(contents, settings);
    if (runs.length + textBoxes.length === 0 && (hiddenText || settings.hidesMark(tag))) return;
    const marker = this.numbering.next(format);
    const isEmpty =
      !marker &&
      runs.every(({ node }) => node.type === "break" || (node.type === "text" && !node.value.trim()));
    const data = { layout: page.place(tag, format, isEmpty) };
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
      if (text === "* * *" && children.length === 1 && !isInCell) {
        if (format.styleName !== "Scene Break")
          this.report.note("These marks were read as scene breaks", text);
        nodes.push({ type: "thematicBreak", data });
      } else if (children.length === 0) {
        if (contents.some(isRule)) nodes.push({ type: "thematicBreak" });
      } else if (typeof role === "number") {
        if (label) this.report.note("Automatic numbers of headings were left out", text);
        nodes.push({ type: "heading", depth: role, children, data });
      } else {
        if (marker?.label && !marker.kind.startsWith("decimal"))
          this.report.note("Lists with letters or Roman numerals now have numbers", text);
        if (label && !/^[([]?\d+[.)\]]?$/u.test(label))
          this.report.note("Labels of lists became plain numbers", label);
        addParagraph(
          marker?.label && isInCell ? nodes : home(),
          { type: "paragraph", children, ...(!isInCell && { data }) },
          role === "quote" && (marker?.kind ?? "none") === "none",
        );
      }
    }
    for (const box of textBoxes) nodes.push(...this.flow(box));
  }
}

const isRule = (tag: Tag): boolean => within(tag, "rect").some(({ attributes }) => attributes.hr);

function addParagraph(nodes: RootContent[], paragraph: Paragraph, isQuoted: boolean): void {
  const last = nodes.at(-1);
  if (!isQuoted) nodes.push(paragraph);
  else if (last?.type === "blockquote") last.children.push(paragraph);
  else nodes.push({ type: "blockquote", children: [paragraph], data: paragraph.data });
}
