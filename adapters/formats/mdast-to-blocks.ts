import type { List, Nodes, PhrasingContent, Root, RootContent, Table as MdastTable } from "mdast";
import type { NewId } from "../../application/clock.ts";
import type { Block, Inline, Table, Text } from "../../domain/document/block.ts";
import { writeMarkdown } from "./markdown.ts";

const STYLE_OF = { strong: "bold", emphasis: "italic", delete: "strike" };

const text = (value: string, styles: Text["styles"] = {}): Text => ({ type: "text", text: value, styles });
const sourceOf = (node: Nodes): string => writeMarkdown(node).replace(/\n$/, "");

/** Whatever the editor cannot hold stays as raw Markdown, so that an export gives it back. */
export function mdastToBlocks(root: Root, newId: NewId): Block[] {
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
      ? block(type, props, inlines(first.children), rest.flatMap(convert))
      : block(type, props, [], nodes.flatMap(convert));
  }

  function listItems({ children, ordered, start }: List): Block[] {
    return children.map(({ checked, children: nodes }, index) => {
      if (typeof checked === "boolean") return container("checkListItem", { checked }, nodes);
      if (!ordered) return container("bulletListItem", {}, nodes);
      return container("numberedListItem", index === 0 && start !== 1 ? { start } : {}, nodes);
    });
  }

  function convert(node: RootContent): Block[] {
    if (node.type === "paragraph") return [block("paragraph", {}, inlines(node.children))];
    if (node.type === "heading") return [block("heading", { level: node.depth }, inlines(node.children))];
    if (node.type === "thematicBreak") return [block("divider", {})];
    if (node.type === "blockquote") return [container("quote", {}, node.children)];
    if (node.type === "list") return listItems(node);
    if (node.type === "table") return [block("table", {}, tableContent(node))];
    if (node.type === "code" && !node.meta) {
      return [block("codeBlock", { language: node.lang ?? "text" }, node.value ? [text(node.value)] : [])];
    }
    return [block("rawMarkdown", {}, [text(sourceOf(node))])];
  }

  return root.children.flatMap(convert);
}

function tableContent({ children: rows, align }: MdastTable): Table {
  const columns = Array.from({ length: Math.max(...rows.map((row) => row.children.length)) }, () => null);
  return {
    type: "tableContent",
    columnWidths: columns,
    headerRows: 1,
    rows: rows.map((row) => ({
      cells: columns.map((_, column) => ({
        type: "tableCell",
        props: { textAlignment: align?.[column] ?? "left" },
        content: inlines(row.children[column]?.children ?? []),
      })),
    })),
  };
}

const inlines = (nodes: PhrasingContent[]): Inline[] =>
  nodes.flatMap((node) => styled([node], {}) ?? [{ type: "rawInline", props: { markdown: sourceOf(node) } }]);

/** Undefined where the editor has no way to show these nodes in these styles. */
function styled(nodes: PhrasingContent[], styles: Text["styles"]): Inline[] | undefined {
  const parts = nodes.map((node): Inline[] | undefined => {
    switch (node.type) {
      case "text":
        return [text(node.value.replaceAll("\n", " "), styles)];
      case "break":
        return [text("\n", styles)];
      case "inlineCode":
        return Object.keys(styles).length === 0 ? [text(node.value, { code: true })] : undefined;
      case "strong":
      case "emphasis":
      case "delete":
        return styled(node.children, { ...styles, [STYLE_OF[node.type]]: true });
      case "link": {
        const content = styled(node.children, styles);
        const fits = content?.length && !node.title && content.every(isLinkable);
        return fits ? [{ type: "link", href: node.url, content }] : undefined;
      }
      default:
        return undefined;
    }
  });
  return parts.every((part) => part !== undefined) ? parts.flat() : undefined;
}

const isLinkable = (inline: Inline): inline is Text => inline.type === "text" && !inline.styles.code;
