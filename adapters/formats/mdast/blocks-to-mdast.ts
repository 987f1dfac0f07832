import type { BlockContent, FootnoteDefinition, Heading, List, Table as MdastTable, Root } from "mdast";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { headingLevel, type Block, type Table } from "../../../domain/manuscript/document/block.ts";
import type { Inline } from "../../../domain/manuscript/document/inline.ts";
import { inlineText } from "../../../domain/manuscript/document/passage.ts";
import { withPlainInlines } from "../../../domain/manuscript/document/unknown-block.ts";
import { keepRawProse } from "../markdown/raw-prose.ts";
import { inlinesToMdast } from "./inlines-to-mdast.ts";
import type { AddNote } from "./objects.ts";

const ALIGNMENTS = ["left", "center", "right"] as const;

/** The labels of notes that stayed raw, which a numbered note must not take. */
const rawLabels = (blocks: Block[]): string[] =>
  blocks.flatMap(({ type, content, children }) =>
    type === "rawMarkdown" && Array.isArray(content)
      ? Array.from(inlineText(content).matchAll(/^\[\^(\d+)\]:/gm), (match) => match[1]!)
      : rawLabels(children),
  );

/** A tree for each document. Their footnotes are numbered as one series, and follow the document's text. */
export function documentsToMdast(documents: Block[][], report?: ConversionReport): Root[] {
  const tell = (words: string) =>
    report?.note("Items that this Scribe does not know became plain text", words);
  const taken = new Set(documents.flatMap(rawLabels));
  let number = 0;
  return documents.map((blocks) => {
    const notes: FootnoteDefinition[] = [];
    const known = blocks.map((block) => withPlainInlines(block, tell));
    const text = flow(known, (value) => {
      do number++;
      while (taken.has(String(number)));
      const identifier = String(number);
      notes.push({
        type: "footnoteDefinition",
        identifier,
        children: [{ type: "raw", value: value.trimEnd() }],
      });
      return identifier;
    });
    return keepRawProse({ type: "root", children: [...text, ...notes] });
  });
}

export const blocksToMdast = (blocks: Block[]): Root => documentsToMdast([blocks])[0]!;

function flow(blocks: Block[], addNote: AddNote): BlockContent[] {
  const nodes: BlockContent[] = [];
  for (const block of blocks) {
    const contents = [...own(block, addNote), ...flow(block.children, addNote)];
    if (block.type.endsWith("ListItem")) addListItem(nodes, block, contents);
    else if (block.type === "quote") nodes.push({ type: "blockquote", children: contents });
    // Markdown cannot indent one paragraph under another, so children follow their parent.
    else for (const node of contents) nodes.push(node);
  }
  return nodes;
}

/** Without a blank line between them, would the second be read as more of the first? */
function needsBlankLine(first: BlockContent | undefined, second: BlockContent): boolean {
  if (!first || !["paragraph", "list", "blockquote", "table"].includes(first.type)) return false;
  if (second.type === "list")
    return first.type === "paragraph" && ((second.start ?? 1) !== 1 || !second.children[0]?.children.length);
  return second.type === "paragraph" || second.type === "table" || second.type === first.type;
}

function addListItem(nodes: BlockContent[], { type, props }: Block, children: BlockContent[]): void {
  const ordered = type === "numberedListItem";
  const last = nodes.at(-1);
  const list: List =
    last?.type === "list" && last.ordered === ordered && !props.restarts
      ? last
      : {
          type: "list",
          ordered,
          start: ordered ? Number(props.start ?? 1) : null,
          spread: false,
          children: [],
        };
  if (list !== last) nodes.push(list);
  const checked = type === "checkListItem" ? props.checked === true : null;
  const spread =
    props.loose === true || children.some((node, index) => needsBlankLine(children[index - 1], node));
  // One loose item makes the whole list loose.
  if (spread && !list.spread) for (const node of [list, ...list.children]) node.spread = true;
  list.children.push({ type: "listItem", checked, spread: list.spread, children });
}

function own(block: Block, addNote: AddNote): BlockContent[] {
  const { type, props, content = [] } = block;
  if (!Array.isArray(content)) return [table(content, addNote)];
  switch (type) {
    case "heading": {
      const depth = headingLevel(block) as Heading["depth"];
      return [{ type: "heading", depth, children: inlinesToMdast(oneLine(content), addNote) }];
    }
    case "divider":
      return [{ type: "thematicBreak" }];
    case "codeBlock": {
      const meta = (props.meta as string | undefined) || null;
      // The editor calls every language that was not given "text".
      const isNamed =
        typeof props.language === "string" && (props.language !== "text" || meta || props.saysText);
      return [
        { type: "code", lang: isNamed ? (props.language as string) : null, meta, value: inlineText(content) },
      ];
    }
    case "rawMarkdown":
      return [{ type: "raw", value: inlineText(content) }];
    default: {
      const children = inlinesToMdast(content, addNote);
      return children.length > 0 ? [{ type: "paragraph", children }] : [];
    }
  }
}

const oneLine = (content: Inline[]): Inline[] =>
  content.map((inline) =>
    inline.type === "text" ? { ...inline, styles: { ...inline.styles, softBreak: false } } : inline,
  );

const table = ({ rows }: Table, addNote: AddNote): MdastTable => ({
  type: "table",
  align: rows[0]?.cells.map(({ props }) => ALIGNMENTS.find((each) => each === props.textAlignment) ?? null),
  children: rows.map(({ cells }) => ({
    type: "tableRow",
    children: cells.map(({ content }) => ({
      type: "tableCell",
      children: inlinesToMdast(oneLine(content), addNote),
    })),
  })),
});
