import type { Root } from "mdast";
import type { NewId } from "../../application/clock.ts";
import type { Block } from "../../domain/document/block.ts";
import { parseMarkdown } from "./markdown.ts";
import { mdastToBlocks } from "./mdast-to-blocks.ts";
import { isTooDeep, looksTooDeep } from "./nesting.ts";

/** A paste is read on the page's own thread. */
const MAX_CHARACTERS = 2_000_000;

/** Paragraphs that a typist indented would otherwise be taken for code. */
const isPlainProse = ({ children }: Root, text: string): boolean =>
  children.every((node) =>
    node.type === "paragraph"
      ? node.children.every(({ type }) => type === "text" || type === "break")
      : node.type === "code" && !/```|~~~/.test(text),
  );

/** Undefined where the text is better pasted as it stands. */
export function blocksFromPaste(text: string, newId: NewId): Block[] | undefined {
  if (text.length > MAX_CHARACTERS || looksTooDeep(text)) return undefined;
  try {
    const root = parseMarkdown(text);
    return isTooDeep(root) || isPlainProse(root, text) ? undefined : mdastToBlocks(root, newId);
  } catch {
    // Nesting that exhausts the stack.
    return undefined;
  }
}
