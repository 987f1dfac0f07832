import type { Block } from "../document/block.ts";
import { ownTexts } from "../document/passage.ts";

const NOT_PROSE = new Set(["codeBlock", "rawMarkdown"]);

export interface Prose {
  text: string;
  /** Set off as a quotation, so that it needs no quotation marks. */
  isQuoted: boolean;
}

export function proseOf(block: Block, isInQuote = false): Prose[] {
  const isQuoted = isInQuote || block.type === "quote";
  const own = NOT_PROSE.has(block.type) ? [] : ownTexts(block).map((text) => ({ text, isQuoted }));
  return [...own, ...block.children.flatMap((child) => proseOf(child, isQuoted))];
}
