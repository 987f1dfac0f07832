import type { Block } from "./block.ts";
import { isObject, type Inline } from "./inline.ts";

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

/** Changes each run of a block, and then those of its children. */
export function mapRuns(block: Block, change: (run: Inline[]) => Inline[]): Block {
  const changed = { ...block };
  if (Array.isArray(block.content)) changed.content = change(block.content);
  else if (block.content) {
    const rows = block.content.rows.map(({ cells }) => ({
      cells: cells.map((cell) => ({ ...cell, content: change(cell.content) })),
    }));
    changed.content = { ...block.content, rows };
  }
  changed.children = block.children.map((child) => mapRuns(child, change));
  return changed;
}

export const objectsIn = (block: Block): Inline[] => [
  ...ownRuns(block).flatMap((run) => run.filter(isObject)),
  ...block.children.flatMap(objectsIn),
];

export const ownTexts = (block: Block): string[] => ownRuns(block).map(inlineText);

const textsOf = (block: Block): string[] => [...ownTexts(block), ...block.children.flatMap(textsOf)];

export const passagesOf = (block: Block): Passage[] =>
  textsOf(block).map((text) => ({ blockId: block.id, text }));

export const textOf = (block: Block): string => textsOf(block).join("\n");
