import type { Heading, Nodes, Paragraph, Root, RootContent } from "mdast";
import { findChapters, findChapterTitles } from "../../../domain/library/transfer/chapters.ts";
import type { Line, LineLayout } from "../../../domain/library/transfer/line.ts";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { isSceneMark, readBlankLines } from "../../../domain/library/transfer/scene-breaks.ts";
import { nodesOf, rewrite } from "../mdast/tree.ts";

declare module "mdast" {
  interface Data {
    /** Set by the readers of formats in which a writer can lay out a page by hand. */
    layout?: LineLayout;
  }
}

/** All spacing but a single space, which a book has too many of to replace each with itself. */
const ODD_SPACING = /\s{2,}|[^\S ]/g;

function textOf(node: Nodes): string {
  if (node.type === "break") return "\n";
  if ("children" in node) return node.children.map(textOf).join("");
  return node.type === "text" ? node.value.replace(ODD_SPACING, " ") : "";
}

/** Nothing but its characters would be lost with it. */
const isOnlyText = (node: Nodes): boolean =>
  "children" in node ? node.type !== "link" && node.children.every(isOnlyText) : node.type === "text";

function lineOf(node: RootContent): Line {
  const layout = node.data?.layout;
  if (node.type === "heading")
    return { ...layout, kind: "heading", text: textOf(node).trim(), depth: node.depth };
  const text = node.type === "paragraph" ? textOf(node).trim() : "";
  return { ...layout, kind: text ? "paragraph" : "other", text };
}

/** Type that covers the whole line only made it look like a heading. */
function asHeading(paragraph: Paragraph, depth: number): Heading {
  const text = textOf(paragraph).trim();
  const isAll = (type: "strong" | "emphasis") =>
    nodesOf(paragraph, type).map(textOf).join("").replace(/\s/g, "") === text.replace(/\s/g, "");
  for (const type of ["strong", "emphasis"] as const)
    if (isAll(type)) rewrite(paragraph, (node) => (node.type === type ? node.children : undefined));
  return { ...paragraph, type: "heading", depth: depth as Heading["depth"] };
}

/** Turns chapter lines into headings, and marks and blank lines into scene breaks, and reports each decision. */
export function readHandFormatting(root: Root, report: ConversionReport, isPlainText: boolean): void {
  const marked = root.children.map((node): RootContent => {
    if (node.type !== "paragraph" || !isOnlyText(node) || !isSceneMark(textOf(node))) return node;
    report.note("These marks were read as scene breaks", textOf(node));
    return { type: "thematicBreak", data: node.data };
  });
  const lines = marked.map(lineOf);
  const chapters = findChapters(lines);
  const titles = findChapterTitles(lines, chapters);
  const headed = marked.map((node, index) => {
    const depth = chapters.get(index) ?? titles.get(index);
    if (!depth) return node;
    const what = titles.has(index) ? "the titles of chapters" : "chapter headings";
    report.note(`These lines were read as ${what}, of level ${depth}`, textOf(node));
    return asHeading(node as Paragraph, depth);
  });

  const headedLines = headed.map((node, index) => (node === marked[index] ? lines[index]! : lineOf(node)));
  const { sceneStarts, spacedOut, isHabit } = readBlankLines(headedLines);
  root.children = headed.flatMap((node, index): RootContent | RootContent[] => {
    if (!sceneStarts.has(index)) return node;
    report.note("Blank lines before these words were read as scene breaks", textOf(node));
    return [{ type: "thematicBreak" }, node];
  });
  // In plain text, a blank line is how a paragraph ends.
  if (isHabit && !isPlainText)
    report.note("The blank line after each paragraph was taken for spacing, and removed");
  for (const index of spacedOut.filter((each) => !isPlainText || lines[each]!.blanksBefore! > 1 || !isHabit))
    report.note("Blank lines before these words were taken for spacing, and removed", textOf(headed[index]!));
  for (const paragraph of nodesOf(root, "paragraph"))
    if (paragraph.data?.layout?.align)
      report.note("Centred and right-aligned text was aligned like the rest", textOf(paragraph));
}
