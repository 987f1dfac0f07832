import type { Nodes, RootContent } from "mdast";
import type { Paper } from "../../../domain/library/transfer/paper.ts";
import { isRightToLeft } from "../export/for-paper.ts";
import type { Manuscript } from "../export/manuscript.ts";
import { measureImage } from "../import/images.ts";
import type { Notes, ObjectNode, ObjectWriters } from "../mdast/tree.ts";
import { string } from "./typst-string.ts";
import { FITTED_TABLE, typstTable } from "./typst-table.ts";

const [SIDE_MARGIN_PT, TOP_MARGIN_PT] = [90, 85];
/** Of the text's height. A taller image would leave its heading alone on the page before. */
const MAX_IMAGE_SHARE = 0.8;
const POINTS_A_PIXEL = 0.75;

const pageDesign = ({ width, height }: Paper) => `
set page(width: ${width}pt, height: ${height}pt, margin: (x: ${SIDE_MARGIN_PT}pt, y: ${TOP_MARGIN_PT}pt), numbering: "1")
set text(size: 11.5pt, hyphenate: false)
set par(justify: true, leading: 0.72em, spacing: 1.25em)
set table(stroke: 0.5pt + luma(160))
set footnote.entry(indent: 0em)
show heading: set par(justify: false)
show heading: set block(above: 1.8em, below: 1em)
show table: set par(justify: false)
show table.cell.where(y: 0): strong
show quote: set pad(x: 2em)
show quote: set block(above: 1.25em, below: 1.25em)
show link: underline
`;

const FUNCTIONS: Partial<Record<Nodes["type"], string>> = {
  emphasis: "emph",
  strong: "strong",
  delete: "strike",
  superscript: "super",
  subscript: "sub",
  underline: "underline",
};

function heightOf(image: Uint8Array, paper: Paper): string {
  const { width, height } = measureImage(image)!;
  const most = MAX_IMAGE_SHARE * (paper.height - 2 * TOP_MARGIN_PT);
  const couldBeTooTall = (height / width) * (paper.width - 2 * SIDE_MARGIN_PT) > most;
  return couldBeTooTall ? `${Math.min(most, height * POINTS_A_PIXEL)}pt` : "auto";
}

/** A Typst program that sets the manuscript. */
export function typstProgram({ title, root, images }: Manuscript, notes: Notes, paper: Paper): string {
  const topLevel = new Set(root.children);
  const all = (children: RootContent[]): string => `{[]\n${children.map(one).join("\n")}}`;
  const directed = (node: Nodes, content: string) =>
    isRightToLeft(node) ? `block(width: 100%, text(dir: rtl, ${content}))` : content;
  const objects: ObjectWriters<string> = {
    footnoteReference: ({ identifier }) => `footnote(${all(notes.get(identifier)?.children ?? [])})`,
    image: ({ url, alt }) =>
      `box(image(${string(url)}, height: ${heightOf(images.get(url)!, paper)}, fit: "contain", alt: ${string(alt ?? "")}))`,
  };

  function one(node: RootContent, index: number): string {
    const before = node.data?.startsPage ? "pagebreak(weak: true)\n" : "";
    return before + (node.type === "paragraph" && index > 0 ? "parbreak()\n" : "") + own(node);
  }

  function own(node: RootContent): string {
    switch (node.type) {
      case "text":
        return `text(${string(node.value.replace(/[\n\t]/g, " "))})`;
      case "break":
        return "linebreak()";
      case "inlineCode":
        return `raw(${string(node.value)})`;
      case "code":
        return `raw(block: true, ${string(node.value)})`;
      case "link":
        return `link(${string(node.url)}, ${all(node.children)})`;
      case "paragraph": {
        const line = directed(node, all(node.children));
        // Justified, the few words before a wide image would be spread across the page.
        const hasImage = node.children.some(({ type }) => type === "image");
        return hasImage ? `block({ set par(justify: false); ${line} })` : line;
      }
      case "heading":
        return directed(node, `heading(level: ${node.depth}, ${all(node.children)})`);
      case "blockquote":
        return `quote(block: true, ${all(node.children)})`;
      case "thematicBreak":
        return `align(center, text("* * *"))`;
      case "list":
        return `${node.ordered ? `enum(start: ${node.start ?? 1}, ` : "list("}tight: ${!node.spread}, ${node.children.map(own).join(", ")})`;
      case "listItem":
        return typeof node.checked === "boolean"
          ? `text(font: "DejaVu Sans Mono", "${node.checked ? "☒" : "☐"} ") + ${all(node.children)}`
          : all(node.children);
      case "table": {
        const pageWidth = topLevel.has(node) ? paper.width - 2 * SIDE_MARGIN_PT : undefined;
        return typstTable(node, (cell) => all(cell?.children ?? []), pageWidth);
      }
      default:
        if (node.type in objects) return objects[node.type as ObjectNode["type"]](node as never);
        return "children" in node ? `${FUNCTIONS[node.type] ?? "box"}(${all(node.children)})` : "";
    }
  }

  return `#{\nset document(title: ${string(title)})\n${pageDesign(paper)}${FITTED_TABLE}\n${root.children.map(one).join("\nparbreak()\n")}\n}`;
}
