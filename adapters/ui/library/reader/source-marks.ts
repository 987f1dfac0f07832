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

function shown(node: Nodes, next: Nodes | undefined, labels: Labels): Nodes[] {
  const markOf = (label: string) => labels.notes.get(label)?.mark ?? label;
  const mark = (label: string) =>
    aside("sup", "reader-note-mark", markOf(label), labels.notes.get(label)?.words);
  if ("children" in node)
    (node as Parent).children = node.children.flatMap((child, index, all) =>
      shown(child, all[index + 1], labels),
    ) as RootContent[];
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
