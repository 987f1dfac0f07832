import type { Block, Inline } from "./block.ts";

/** Stands for inline content that is not text, so that offsets match the editor's positions. */
export const INLINE_OBJECT = "\uFFFC";

/** One unbroken run of text (a paragraph, a list item, a cell) and the top-level block that holds it. */
export interface Passage {
  blockId: string;
  text: string;
}

export function inlineText(content: Inline[]): string {
  let text = "";
  for (const inline of content) {
    if (inline.type === "text") text += inline.text;
    else text += inline.type === "link" ? inlineText(inline.content) : INLINE_OBJECT;
  }
  return text;
}

/** The block's own runs of inline content, without its children's. */
export function ownRuns({ content }: Block): Inline[][] {
  if (!content) return [];
  return Array.isArray(content)
    ? [content]
    : content.rows.flatMap((row) => row.cells.map((cell) => cell.content));
}

export const ownTexts = (block: Block): string[] => ownRuns(block).map(inlineText);

const textsOf = (block: Block): string[] => [...ownTexts(block), ...block.children.flatMap(textsOf)];

export const passagesOf = (block: Block): Passage[] =>
  textsOf(block).map((text) => ({ blockId: block.id, text }));

export const textOf = (block: Block): string => textsOf(block).join("\n");
