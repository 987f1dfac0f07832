import type { List, Table as MdastTable, PhrasingContent, Root, RootContent } from "mdast";
import { toString } from "mdast-util-to-string";
import type { NewId } from "../../../application/async/clock.ts";
import { ConversionReport } from "../../../domain/library/transfer/report.ts";
import type { Block, Table } from "../../../domain/manuscript/document/block.ts";
import { noteOf, type Inline } from "../../../domain/manuscript/document/inline.ts";
import { sourceOf } from "../markdown/markdown.ts";
import { mdastToInlines, text } from "./mdast-to-inlines.ts";
import { BREAK_TAG } from "./tags.ts";
import { byIdentifier, inlineReferences, nodesOf, rewrite } from "./tree.ts";

/**
 * Takes out of the tree the notes that can travel with their marks. One that is never cited, or that is
 * cited from Markdown that stays raw, keeps its label and its place.
 */
function takeNotes(root: Root, report: ConversionReport): Map<string, string> {
  const definitions = byIdentifier(nodesOf(root, "footnoteDefinition"));
  const notes = new Map<string, string>();
  if (definitions.size === 0) return notes;

  const uses = Map.groupBy(nodesOf(root, "footnoteReference"), ({ identifier }) => identifier);
  const reached = new Map<string | undefined, number>();
  const reach = (nodes: RootContent[]) => {
    for (const node of nodes) {
      if (node.type === "paragraph" || node.type === "heading" || node.type === "tableCell") {
        for (const note of mdastToInlines(node.children, (identifier) => identifier).map(noteOf))
          reached.set(note, (reached.get(note) ?? 0) + 1);
      } else if ("children" in node && node.type !== "footnoteDefinition") reach(node.children);
    }
  };
  reach(root.children);

  for (const [identifier, { label, children, data }] of definitions) {
    const count = reached.get(identifier);
    if (!count || count !== uses.get(identifier)?.length) {
      report.note("Footnotes that are not cited from plain text stay as Markdown", label ?? identifier);
      continue;
    }
    if (data?.wasInline) report.note("Inline notes became footnotes", toString(children));
    if (count > 1)
      report.note("Footnotes cited more than once were copied to each place", label ?? identifier);
    notes.set(identifier, sourceOf({ type: "root", children }));
  }
  rewrite(root, (node) =>
    node.type === "footnoteDefinition" &&
    notes.has(node.identifier) &&
    definitions.get(node.identifier) === node
      ? []
      : undefined,
  );
  return notes;
}

/** Whatever the editor cannot hold stays as raw Markdown, so that an export gives it back. Consumes `root`. */
export function mdastToBlocks(root: Root, newId: NewId, report = new ConversionReport()): Block[] {
  inlineReferences(root);
  const notes = takeNotes(root, report);
  const inlines = (nodes: PhrasingContent[]) => mdastToInlines(nodes, (identifier) => notes.get(identifier));
  const block = (
    type: string,
    props: Block["props"],
    content?: Block["content"],
    children: Block[] = [],
  ): Block => ({
    id: newId(),
    type,
    props,
    ...(content && { content }),
    children,
  });

  /** A quote or a list item: its first paragraph is its own text, and the rest are its children. */
  function container(type: string, props: Block["props"], nodes: RootContent[]): Block {
    const [first, ...rest] = nodes;
    return first?.type === "paragraph"
      ? block(type, props, inlines(first.children), flow(rest))
      : block(type, props, [], flow(nodes));
  }

  function listItems({ children, ordered, start, spread }: List, previous?: RootContent): Block[] {
    const loose = spread || children.some((item) => item.spread);
    return children.map(({ checked, children: nodes }, index) => {
      const restarts = index === 0 && previous?.type === "list";
      const props = { ...(loose && { loose }), ...(restarts && { restarts }) };
      if (typeof checked === "boolean") {
        if (ordered) report.note("Tasks in numbered lists lost their numbers");
        return container("checkListItem", { ...props, checked }, nodes);
      }
      if (!ordered) return container("bulletListItem", props, nodes);
      return container(
        "numberedListItem",
        index === 0 && (start ?? 1) !== 1 ? { ...props, start } : props,
        nodes,
      );
    });
  }

  function convert(node: RootContent, previous?: RootContent): Block | Block[] {
    switch (node.type) {
      case "paragraph":
        return block("paragraph", {}, inlines(node.children));
      case "heading":
        return block("heading", { level: node.depth }, inlines(node.children.map(tagAsBreak)));
      case "thematicBreak":
        return block("divider", {});
      case "blockquote":
        return container("quote", {}, node.children);
      case "list":
        return listItems(node, previous);
      case "table":
        return block("table", {}, tableContent(node, inlines));
      case "code": {
        const props = {
          language: node.lang ?? "text",
          ...(node.meta && { meta: node.meta }),
          ...(node.lang === "text" && { saysText: true }),
        };
        return block("codeBlock", props, node.value ? [text(node.value)] : []);
      }
      default:
        return block("rawMarkdown", {}, [text(sourceOf(node))]);
    }
  }

  const flow = (nodes: RootContent[]): Block[] =>
    nodes.flatMap((node, index) => convert(node, nodes[index - 1]));
  return flow(root.children);
}

const tagAsBreak = (node: PhrasingContent): PhrasingContent =>
  node.type === "html" && BREAK_TAG.test(node.value) ? { type: "break" } : node;

function tableContent(
  { children: rows, align }: MdastTable,
  inlines: (nodes: PhrasingContent[]) => Inline[],
): Table {
  const width = rows.reduce((widest, row) => Math.max(widest, row.children.length), 1);
  const columns = Array.from({ length: width }, () => null);
  return {
    type: "tableContent",
    columnWidths: columns,
    headerRows: 1,
    rows: rows.map((row) => ({
      cells: columns.map((_, column) => ({
        type: "tableCell",
        props: { textAlignment: align?.[column] ?? "start" },
        content: inlines(row.children[column]?.children.map(tagAsBreak) ?? []),
      })),
    })),
  };
}
