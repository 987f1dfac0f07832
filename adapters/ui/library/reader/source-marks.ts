import type { Nodes, Parent, PhrasingContent, Root, RootContent } from "mdast";
import { NOTE_MARK, type Note } from "../../../../domain/library/reader/notes.ts";
import { pageMarkedBy } from "../../../../domain/library/source/page-marker.ts";

interface Labels {
  page: (page: number) => string;
  notes: Map<string, Note>;
}

/** What is shown but is not the source's words, and so is neither searched nor selected. */
const aside = (hName: string, className: string, value: string, title?: string): PhrasingContent => ({
  type: "emphasis",
  children: [{ type: "text", value }],
  data: { hName, hProperties: { className: [className], dataAside: true, title } },
});

const RAISING_TAG = /^<(su[bp])\b/i;

/** Markdown has no raised or lowered text, so a source keeps the tags for it. */
function withRaisedText(nodes: Nodes[]): Nodes[] {
  const outer: Nodes[] = [];
  let inner: { tag: string; children: Nodes[] } | undefined;
  for (const node of nodes) {
    const html = node.type === "html" ? node.value : "";
    const tag = RAISING_TAG.exec(html)?.[1]?.toLowerCase();
    if (tag && !inner) {
      inner = { tag, children: [] };
      outer.push({ type: "emphasis", children: inner.children as PhrasingContent[], data: { hName: tag } });
    } else if (inner && html.toLowerCase() === `</${inner.tag}>`) inner = undefined;
    else (inner?.children ?? outer).push(node);
  }
  return outer;
}

function shown(node: Nodes, next: Nodes | undefined, labels: Labels): Nodes[] {
  const markOf = (label: string) => labels.notes.get(label)?.mark ?? label;
  const mark = (label: string) =>
    aside("sup", "reader-note-mark", markOf(label), labels.notes.get(label)?.words);
  if ("children" in node) {
    const children = node.children.flatMap((child, index, all) => shown(child, all[index + 1], labels));
    // Among blocks, a tag comes with the rest of its lines.
    const isInline = !["root", "blockquote", "listItem", "footnoteDefinition"].includes(node.type);
    (node as Parent).children = (isInline ? withRaisedText(children) : children) as RootContent[];
  }
  switch (node.type) {
    case "html": {
      const page = pageMarkedBy(node.value);
      if (page === undefined) return [node];
      const lead = next?.type === "footnoteDefinition" ? "Notes to " : "";
      return [aside("span", "reader-page", lead + labels.page(page))];
    }
    case "footnoteReference":
      return [mark(node.label ?? node.identifier)];
    // A mark whose note is in another part is not parsed as one.
    case "text":
      return node.value
        .replace(/(?<=\p{L}-)\n(?=\p{L})/gu, "")
        .split(NOTE_MARK)
        .map((value, index) => (index % 2 ? mark(value) : { type: "text", value }));
    // A note stays where it stands, whether or not this part refers to it.
    case "footnoteDefinition": {
      const label = aside("span", "reader-note-label", markOf(node.label ?? node.identifier));
      const data = { hName: "div", hProperties: { className: ["reader-note"] } };
      return [
        { type: "blockquote", data, children: [{ type: "paragraph", children: [label] }, ...node.children] },
      ];
    }
    default:
      return [node];
  }
}

/** A remark plugin that shows a source's page numbers, note marks and notes. */
export const sourceMarks = (labels: Labels) => (tree: Root) => void shown(tree, undefined, labels);
