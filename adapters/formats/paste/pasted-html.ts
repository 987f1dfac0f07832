import type { NewId } from "../../../application/async/clock.ts";
import { MAX_DOCUMENT_CHARACTERS } from "../../../domain/library/transfer/limits.ts";
import { ConversionReport } from "../../../domain/library/transfer/report.ts";
import type { Block } from "../../../domain/manuscript/document/block.ts";
import { readHtml } from "../html/read-html.ts";
import { mdastToBlocks } from "../mdast/mdast-to-blocks.ts";
import { isTooDeep } from "../mdast/nesting.ts";
import { tidy } from "../mdast/tidy.ts";
import { rewrite } from "../mdast/tree.ts";

/** Read as an imported file is. Undefined where it is too long or too deeply nested for that. */
export function blocksFromHtml(
  html: string,
  newId: NewId,
): { blocks: Block[]; report: string[] } | undefined {
  if (html.length > MAX_DOCUMENT_CHARACTERS) return undefined;
  const report = new ConversionReport();
  const root = readHtml(html, report);
  if (isTooDeep(root)) return undefined;
  // A page's comments were no part of what the writer selected.
  rewrite(root, (node) => (node.type === "html" ? [] : undefined));
  return { blocks: mdastToBlocks(tidy(root), newId, report), report: report.lines };
}
