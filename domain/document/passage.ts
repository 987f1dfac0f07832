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

/** The block's own runs of text, without its children's. */
export function ownTexts({ content }: Block): string[] {
  if (!content) return [];
  if (Array.isArray(content)) return [inlineText(content)];
  return content.rows.flatMap((row) => row.cells.map((cell) => inlineText(cell.content)));
}

const textsOf = (block: Block): string[] => [...ownTexts(block), ...block.children.flatMap(textsOf)];

export const passagesOf = (block: Block): Passage[] =>
  textsOf(block).map((text) => ({ blockId: block.id, text }));

export const textOf = (block: Block): string => textsOf(block).join("\n");
