import type {
  AlignType,
  BlockContent,
  Heading,
  List,
  PhrasingContent,
  Root,
  Table as MdastTable,
} from "mdast";
import { headingLevel, type Block, type Inline, type Table } from "../../domain/document/block.ts";
import { inlineText } from "../../domain/document/passage.ts";

const WRAPPERS = { bold: "strong", italic: "emphasis", strike: "delete" } as const;
type Style = keyof typeof WRAPPERS;
const STYLES = Object.keys(WRAPPERS) as Style[];

export const blocksToMdast = (blocks: Block[]): Root => ({ type: "root", children: flow(blocks) });

function flow(blocks: Block[]): BlockContent[] {
  const nodes: BlockContent[] = [];
  for (const block of blocks) {
    if (block.type.endsWith("ListItem")) addListItem(nodes, block);
    else if (block.type === "quote") nodes.push({ type: "blockquote", children: contained(block) });
    // Markdown cannot indent one paragraph under another, so children follow their parent.
    else nodes.push(...own(block), ...flow(block.children));
  }
  return nodes;
}

const contained = (block: Block): BlockContent[] => [...own(block), ...flow(block.children)];

function addListItem(nodes: BlockContent[], block: Block): void {
  const ordered = block.type === "numberedListItem";
  const last = nodes.at(-1);
  const list: List =
    last?.type === "list" && last.ordered === ordered
      ? last
      : {
          type: "list",
          ordered,
          start: ordered ? Number(block.props.start ?? 1) : null,
          spread: false,
          children: [],
        };
  if (list !== last) nodes.push(list);
  const children = contained(block);
  const spread = children.slice(1).some(({ type }) => type !== "list");
  const checked = block.type === "checkListItem" ? block.props.checked === true : null;
  list.children.push({ type: "listItem", checked, spread, children });
  list.spread ||= spread;
}

function own(block: Block): BlockContent[] {
  const { type, props, content = [] } = block;
  if (!Array.isArray(content)) return [table(content)];
  switch (type) {
    case "heading":
      return [
        { type: "heading", depth: headingLevel(block) as Heading["depth"], children: phrasing(content) },
      ];
    case "divider":
      return [{ type: "thematicBreak" }];
    case "codeBlock": {
      const lang = typeof props.language === "string" && props.language !== "text" ? props.language : null;
      return [{ type: "code", lang, value: inlineText(content) }];
    }
    case "rawMarkdown":
      return [{ type: "html", value: inlineText(content) }];
    default:
      return content.length > 0 ? [{ type: "paragraph", children: phrasing(content) }] : [];
  }
}

function table({ rows }: Table): MdastTable {
  const alignOf = (alignment: unknown): AlignType =>
    alignment === "center" || alignment === "right" ? alignment : null;
  return {
    type: "table",
    align: rows[0]?.cells.map(({ props }) => alignOf(props.textAlignment)),
    children: rows.map(({ cells }) => ({
      type: "tableRow",
      children: cells.map(({ content }) => ({ type: "tableCell", children: phrasing(content) })),
    })),
  };
}

function hasStyle(inline: Inline, style: Style): boolean {
  if (inline.type === "link") return inline.content.every((text) => hasStyle(text, style));
  return inline.type === "text" && inline.styles[style] === true;
}

/** Nests flat runs, opening first whichever style lasts longest. */
function phrasing(content: Inline[], available = STYLES): PhrasingContent[] {
  const nodes: PhrasingContent[] = [];
  for (let start = 0; start < content.length;) {
    const endOf = (style: Style) => {
      let end = start;
      while (end < content.length && hasStyle(content[end]!, style)) end++;
      return end;
    };
    const [style] = available.filter((each) => endOf(each) > start).toSorted((a, b) => endOf(b) - endOf(a));
    if (style) {
      const inner = phrasing(
        content.slice(start, endOf(style)),
        available.filter((each) => each !== style),
      );
      nodes.push(...wrap(WRAPPERS[style], inner));
      start = endOf(style);
    } else {
      nodes.push(...unstyled(content[start++]!, available));
    }
  }
  return nodes;
}

/** Markdown's emphasis cannot begin or end with a space, so the spaces go outside it. */
function wrap(type: (typeof WRAPPERS)[Style], children: PhrasingContent[]): PhrasingContent[] {
  const takeSpace = (node: PhrasingContent | undefined, pattern: RegExp): PhrasingContent[] => {
    const space = node?.type === "text" && pattern.exec(node.value)?.[0];
    if (!space) return [];
    node.value = node.value.replace(pattern, "");
    return [{ type: "text", value: space }];
  };
  const [before, after] = [takeSpace(children[0], /^ +/), takeSpace(children.at(-1), / +$/)];
  const kept = children.filter((node) => node.type !== "text" || node.value);
  return [...before, ...(kept.length > 0 ? [{ type, children: kept }] : []), ...after];
}

function unstyled(inline: Inline, available: Style[]): PhrasingContent[] {
  if (inline.type === "rawInline") return [{ type: "html", value: inline.props.markdown }];
  if (inline.type === "footnote") return [{ type: "html", value: `^[${inline.props.markdown}]` }];
  if (inline.type === "image") return [{ type: "image", url: inline.props.url, alt: inline.props.alt }];
  if (inline.type === "link")
    return [{ type: "link", url: inline.href, children: phrasing(inline.content, available) }];
  if (inline.styles.code) return [{ type: "inlineCode", value: inline.text }];
  return inline.text
    .split(/(\n)/)
    .filter(Boolean)
    .map((value) => (value === "\n" ? { type: "break" } : { type: "text", value }));
}
