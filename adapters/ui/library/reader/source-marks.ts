import type { Nodes, Parent, PhrasingContent, Root, RootContent, Text } from "mdast";
import { pageMarkedBy } from "../../../../domain/library/source/page-marker.ts";
import type { Span } from "../../../../domain/manuscript/text/fold.ts";

const text = (value: string): Text => ({ type: "text", value });

const element = (hName: string, value: string, className?: string): PhrasingContent => ({
  type: "emphasis",
  children: [text(value)],
  data: { hName, hProperties: { className: className ? [className] : undefined } },
});

function marked(node: Nodes, quoted: Span | undefined): Nodes[] {
  const page = node.type === "html" ? pageMarkedBy(node.value) : undefined;
  if (page !== undefined) return [element("span", `Page ${page}`, "reader-page")];
  if ("children" in node) {
    (node as Parent).children = node.children.flatMap((child) => marked(child, quoted)) as RootContent[];
  }
  const start = node.position?.start.offset;
  if (node.type !== "text" || !quoted || start === undefined) return [node];
  // Counted from each end, since escapes and indents make a node's text shorter than its Markdown.
  const from = Math.max(0, quoted.from - start);
  const to = node.value.length - Math.max(0, node.position!.end.offset! - quoted.to);
  if (from >= to) return [node];
  return [
    text(node.value.slice(0, from)),
    element("mark", node.value.slice(from, to)),
    text(node.value.slice(to)),
  ];
}

/** A remark plugin that shows a PDF's page numbers and highlights a span of the Markdown. */
export const sourceMarks = (quoted: Span | undefined) => (tree: Root) => void marked(tree, quoted);
