import { z } from "zod";
import { Block, type Inline, type Text } from "../document/block.ts";
import { inlineText, passagesOf, textOf } from "../document/passage.ts";
import { Id } from "../identity.ts";
import type { Matcher } from "./query.ts";

/** A top-level block before and after a replacement. Reversed, it is the undo. */
export const Swap = z.object({ documentId: Id, before: Block, after: Block });
export type Swap = z.infer<typeof Swap>;

export const reversed = (swap: Swap): Swap => ({ ...swap, before: swap.after, after: swap.before });

/** A swap must never take away words that were written after it was made. */
export const fits = ({ before }: Swap, present: Block): boolean => textOf(present) === textOf(before);

export const countMatches = (block: Block, matcher: Matcher): number =>
  passagesOf(block).reduce((count, { text }) => count + matcher(text).length, 0);

/** New words take the formatting of the first character that they replace. */
function replaceInline(content: Inline[], matcher: Matcher, replacement: string): Inline[] {
  const spans = matcher(inlineText(content));
  if (spans.length === 0) return content;
  let offset = 0;

  function rewrite(run: Text): Text[] {
    const start = offset;
    offset += run.text.length;
    let text = "";
    let kept = 0;
    for (const { from, to } of spans) {
      if (to <= start || from >= offset) continue;
      if (from >= start) text += run.text.slice(kept, from - start) + replacement;
      kept = to - start;
    }
    text += run.text.slice(kept);
    return text ? [{ ...run, text }] : [];
  }

  return content.flatMap((inline): Inline[] => {
    if (inline.type === "text") return rewrite(inline);
    if (inline.type !== "link") {
      offset++;
      return [inline];
    }
    const runs = inline.content.flatMap(rewrite);
    return runs.length > 0 ? [{ ...inline, content: runs }] : [];
  });
}

export function replaceInBlock(block: Block, matcher: Matcher, replacement: string): Block {
  const { content } = block;
  const inline = (each: Inline[]) => replaceInline(each, matcher, replacement);
  const children = block.children.map((child) => replaceInBlock(child, matcher, replacement));
  if (!content) return { ...block, children };
  if (Array.isArray(content)) return { ...block, children, content: inline(content) };
  const rows = content.rows.map(({ cells }) => ({
    cells: cells.map((cell) => ({ ...cell, content: inline(cell.content) })),
  }));
  return { ...block, children, content: { ...content, rows } };
}
