import type { Block, Inline } from "../../manuscript/document/block.ts";
import { inlineText, ownRuns } from "../../manuscript/document/passage.ts";
import type { Span } from "../../manuscript/text/fold.ts";
import { tokenise } from "../../manuscript/text/words.ts";
import { withoutLineMarkup } from "../markup.ts";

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
  markdown: string;
}

const footnotesOf = (run: Inline[]): Footnote[] =>
  run.flatMap((inline, index) => {
    if (inline.type !== "footnote") return [];
    const before = inlineText(run.slice(0, index));
    const from = before.length - tokenise(before).slice(-3).join("").trimStart().length;
    const { markdown } = inline.props;
    return { from, to: before.length + 1, text: withoutLineMarkup(markdown), markdown };
  });

export function proseOf(block: Block, isInQuote = false): Prose[] {
  const isQuoted = isInQuote || block.type === "quote";
  const own = NOT_PROSE.has(block.type)
    ? []
    : ownRuns(block).map((run) => ({ text: inlineText(run), isQuoted, footnotes: footnotesOf(run) }));
  return [...own, ...block.children.flatMap((child) => proseOf(child, isQuoted))];
}

/** How the checks take each part of a block. The same words can be right as prose and wrong as a quotation. */
export const rolesOf = ({ type, children }: Block): string =>
  (type === "quote" ? "q" : NOT_PROSE.has(type) ? "c" : "p") + `(${children.map(rolesOf).join("")})`;
