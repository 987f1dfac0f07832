import type { Root, RootContent } from "mdast";
import type { NewId } from "../../../application/async/clock.ts";
import type { Block } from "../../../domain/manuscript/document/block.ts";
import {
  escapeLineStart,
  markdownIn,
  structuralLines,
  type PasteContext,
} from "../../../domain/manuscript/text/looks-like-markdown.ts";
import { paragraphsOfLines } from "../../../domain/manuscript/text/plain-paragraphs.ts";
import { cleanText, parseMarkdown } from "../markdown/markdown.ts";
import { mdastToBlocks } from "../mdast/mdast-to-blocks.ts";
import { isTooDeep, looksTooDeep } from "../mdast/nesting.ts";
import { rewrite, textNode } from "../mdast/tree.ts";

/** A paste is read on the page's own thread. */
const MAX_CHARACTERS = 2_000_000;

/** Markdown would run the lines of a poem together, and make a list of a line that starts with a year. */
const asProse = (text: string): string =>
  paragraphsOfLines(text)
    .map((paragraph) => paragraph.split("\n").map(escapeLineStart).join("\\\n"))
    .join("\n\n");

/** Lists, quotes and rules are read as Markdown, and the lines between them as prose. */
function asProseWithLists(text: string): string {
  const lines = text.split("\n");
  const isStructural = structuralLines(lines);
  const starts = [...lines.keys()].filter((index) => isStructural[index] !== isStructural[index - 1]);
  return starts
    .map((start, index) => {
      const part = lines.slice(start, starts[index + 1]).join("\n");
      return isStructural[start] ? part : asProse(part);
    })
    .join("\n\n");
}

/** Gives back the asterisks of 2*3*4. */
function keepProducts(root: Root): void {
  const textOf = (node?: RootContent) => (node?.type === "text" ? node.value : "");
  rewrite(root, (node, { children: all }, index) => {
    if (node.type !== "emphasis" && node.type !== "strong") return undefined;
    const isProduct =
      /(?:\d|\b[a-z]|\))$/i.test(textOf(all[index - 1]).slice(-2)) &&
      /^(?:\d|[a-z]\b|\()/i.test(textOf(all[index + 1]));
    const stars = node.type === "strong" ? "**" : "*";
    return isProduct ? [textNode(stars), ...node.children, textNode(stars)] : undefined;
  });
}

/** Undefined where the text is not clearly Markdown. */
export function blocksFromPaste(
  pasted: string,
  newId: NewId,
  { isMarkdown, isInLine }: PasteContext = {},
): Block[] | undefined {
  if (pasted.length > MAX_CHARACTERS || looksTooDeep(pasted)) return undefined;
  const text = cleanText(pasted);
  const isPhrase = isInLine && !text.trim().includes("\n");
  const found = isMarkdown ? "document" : markdownIn(isPhrase ? escapeLineStart(text) : text);
  if (!found) return undefined;
  try {
    const root = parseMarkdown(isPhrase ? asProse(text) : found === "marks" ? asProseWithLists(text) : text);
    if (isTooDeep(root)) return undefined;
    keepProducts(root);
    return mdastToBlocks(root, newId);
  } catch {
    // Nesting that exhausts the stack.
    return undefined;
  }
}
