import { z } from "zod";
import { Block, type Inline, type Text } from "../document/block.ts";
import { inlineText } from "../document/passage.ts";
import { Id } from "../identity.ts";
import type { Matcher } from "./query.ts";
import { hitsIn, searchTextsOf, spansInNote } from "./search-text.ts";

/** A top-level block before and after a replacement. Reversed, it is the undo. */
export const Swap = z.object({ documentId: Id, before: Block, after: Block });
export type Swap = z.infer<typeof Swap>;

export const reversed = (swap: Swap): Swap => ({ ...swap, before: swap.after, after: swap.before });

const wordsOf = (block: Block): string => JSON.stringify(searchTextsOf(block));

/** A swap must never take away words that were written after it was made. */
export const fits = ({ before }: Swap, present: Block): boolean => wordsOf(present) === wordsOf(before);

export const countMatches = (block: Block, matcher: Matcher): number =>
  searchTextsOf(block).reduce((count, passage) => count + hitsIn(passage, matcher).length, 0);

/** The new words are escaped, since a note is kept as Markdown. */
export const replaceInNote = (markdown: string, matcher: Matcher, replacement: string): string =>
  spansInNote(markdown, matcher).reduceRight(
    (note, { from, to }) =>
      note.slice(0, from) + replacement.replace(/[\\`*_[\]<>~$&]/g, "\\$&") + note.slice(to),
    markdown,
  );

/** New words take the formatting of the first character that they replace. */
function replaceInline(content: Inline[], matcher: Matcher, replacement: string): Inline[] {
  const spans = matcher(inlineText(content));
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
      if (inline.type !== "footnote") return [inline];
      return [{ ...inline, props: { markdown: replaceInNote(inline.props.markdown, matcher, replacement) } }];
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
