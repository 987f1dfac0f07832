import { z } from "zod";
import { Block, headingLevel } from "../document/block.ts";
import type { BlockVersion } from "../document/changes.ts";
import { FIRST_REVISION } from "../document/document.ts";
import { INLINE_OBJECT, inlineText } from "../document/passage.ts";
import { Id, Revision } from "../identity.ts";

const CONTEXT_CHARACTERS = 400;
const HANDLE_CHARACTERS = 8;

/** `unread` includes imported text; `edited` is only what the writer has changed since. */
export const BlockFilter = z.enum(["all", "unread", "edited", "headings"]);
export type BlockFilter = z.infer<typeof BlockFilter>;

export const BLOCK_FILTERS: Record<BlockFilter, (version: BlockVersion) => boolean> = {
  all: () => true,
  unread: ({ changedAt, reviewedAt }) => changedAt > reviewedAt,
  edited: ({ changedAt, reviewedAt }) => changedAt > reviewedAt && changedAt > FIRST_REVISION,
  headings: ({ block }) => block.type === "heading",
};

export const Page = z.object({
  documentId: Id,
  title: z.string(),
  revision: Revision,
  entries: z.array(z.object({ block: Block, isContext: z.boolean() })),
  /** Where the next page starts, if there is one. */
  next: z.string().optional(),
});
export type Page = z.infer<typeof Page>;

/** Whole ids would cost more tokens than a short paragraph does. */
export const handleOf = (id: string): string => id.slice(0, HANDLE_CHARACTERS);

const MARKERS: Record<string, string> = {
  bulletListItem: "- ",
  numberedListItem: "- ",
  checkListItem: "- ",
  quote: "> ",
  divider: "---",
};

/** Plain text, without inline markup, so that whatever the model copies is a true quote. */
function plainText(block: Block, indent = ""): string {
  const { content = [] } = block;
  const marker =
    block.type === "heading" ? `${"#".repeat(headingLevel(block))} ` : (MARKERS[block.type] ?? "");
  const own = Array.isArray(content)
    ? inlineText(content)
    : content.rows.map((row) => row.cells.map((cell) => inlineText(cell.content)).join(" | ")).join("\n");
  const children = block.children.map((child) => plainText(child, `${indent}  `));
  return [indent + marker + own.replaceAll(INLINE_OBJECT, ""), ...children].join("\n");
}

export function describePage({ title, entries }: Page): string {
  const lines = entries.map(({ block, isContext }) => {
    const text = plainText(block);
    if (!isContext) return `[${handleOf(block.id)}] ${text}`;
    const clipped =
      text.length > CONTEXT_CHARACTERS ? `…${text.slice(-CONTEXT_CHARACTERS).toWellFormed()}` : text;
    return `[${handleOf(block.id)}, context] ${clipped}`;
  });
  return [`Document: ${title}`, ...lines].join("\n\n");
}
