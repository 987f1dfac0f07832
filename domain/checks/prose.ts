import type { Block, Inline } from "../document/block.ts";
import { inlineText, ownRuns } from "../document/passage.ts";
import { withoutLineMarkup } from "../evidence/markup.ts";
import type { Span } from "../text/fold.ts";
import { tokenise } from "../text/words.ts";

const NOT_PROSE = new Set(["codeBlock", "rawMarkdown"]);

export interface Prose {
  text: string;
  /** Set off as a quotation, so that it needs no quotation marks. */
  isQuoted: boolean;
  footnotes: Footnote[];
}

/** A footnote's words. Its span is its mark with a word or two before it, which is all that an anchor can hold of it. */
export interface Footnote extends Span {
  text: string;
}

const footnotesOf = (run: Inline[]): Footnote[] =>
  run.flatMap((inline, index) => {
    if (inline.type !== "footnote") return [];
    const before = inlineText(run.slice(0, index));
    const from = before.length - tokenise(before).slice(-3).join("").trimStart().length;
    return { from, to: before.length + 1, text: withoutLineMarkup(inline.props.markdown) };
  });

export function proseOf(block: Block, isInQuote = false): Prose[] {
  const isQuoted = isInQuote || block.type === "quote";
  const own = NOT_PROSE.has(block.type)
    ? []
    : ownRuns(block).map((run) => ({ text: inlineText(run), isQuoted, footnotes: footnotesOf(run) }));
  return [...own, ...block.children.flatMap((child) => proseOf(child, isQuoted))];
}
