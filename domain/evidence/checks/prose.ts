import type { Block } from "../../manuscript/document/block.ts";
import { inlineText, ownRuns } from "../../manuscript/document/passage.ts";
import { notesIn, type Note } from "../../manuscript/find/search-text.ts";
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

function footnoteIn(text: string, { offset, markdown }: Note): Footnote {
  const from = offset - tokenise(text.slice(0, offset)).slice(-3).join("").trimStart().length;
  return { from, to: offset + 1, text: withoutLineMarkup(markdown), markdown };
}

export function proseOf(block: Block, isInQuote = false): Prose[] {
  const isQuoted = isInQuote || block.type === "quote";
  const own = (NOT_PROSE.has(block.type) ? [] : ownRuns(block)).map((run) => {
    const text = inlineText(run);
    return { text, isQuoted, footnotes: notesIn(run).map((note) => footnoteIn(text, note)) };
  });
  return [...own, ...block.children.flatMap((child) => proseOf(child, isQuoted))];
}

/** How the checks take each part of a block. The same words can be right as prose and wrong as a quotation. */
export const rolesOf = ({ type, children }: Block): string =>
  (type === "quote" ? "q" : NOT_PROSE.has(type) ? "c" : "p") + `(${children.map(rolesOf).join("")})`;
