import type { NewId } from "../../application/clock.ts";
import type { Block } from "../../domain/document/block.ts";
import { MAX_DOCUMENT_CHARACTERS } from "../../domain/transfer/limits.ts";
import { Report } from "../../domain/transfer/report.ts";
import { readHtml } from "./html/read-html.ts";
import { mdastToBlocks } from "./mdast-to-blocks.ts";
import { isTooDeep } from "./nesting.ts";
import { tidy } from "./tidy.ts";
import { rewrite } from "./tree.ts";

/** Read as an imported file is. Undefined where it is too long or too deeply nested for that. */
export function blocksFromHtml(
  html: string,
  newId: NewId,
): { blocks: Block[]; report: string[] } | undefined {
  if (html.length > MAX_DOCUMENT_CHARACTERS) return undefined;
  const report = new Report();
  const root = readHtml(html, report);
  if (isTooDeep(root)) return undefined;
  // A page's comments were no part of what the writer selected.
  rewrite(root, (node) => (node.type === "html" ? [] : undefined));
  return { blocks: mdastToBlocks(tidy(root), newId, report), report: report.lines };
}
