import { z } from "zod";
import { Id, Revision } from "../../identity.ts";
import { Block, headingLevel } from "../../manuscript/document/block.ts";
import type { BlockVersion } from "../../manuscript/document/changes.ts";
import { FIRST_REVISION } from "../../manuscript/document/document.ts";
import { INLINE_OBJECT, inlineText } from "../../manuscript/document/passage.ts";
import { clipToTokens, estimateTokens } from "../../manuscript/text/tokens.ts";

const CONTEXT_CHARACTERS = 400;
const HANDLE_CHARACTERS = 8;

/** `unread` includes imported text; `edited` is only what the writer has changed since. */
export const BlockFilter = z.enum(["all", "unread", "edited", "headings"]);
export type BlockFilter = z.infer<typeof BlockFilter>;

export const BLOCK_FILTERS: Record<BlockFilter, (version: BlockVersion) => boolean> = {
  all: () => true,
  unread: ({ changedRevision, reviewedRevision }) => changedRevision > reviewedRevision,
  edited: ({ changedRevision, reviewedRevision }) =>
    changedRevision > reviewedRevision && changedRevision > FIRST_REVISION,
  headings: ({ block }) => block.type === "heading",
};

export interface BlockQuery {
  filter: BlockFilter;
  /** At or after this position. */
  from?: string;
  limit?: number;
}

export const PageRequest = z.strictObject({
  documentId: Id,
  filter: BlockFilter,
  maxTokens: z.int().positive(),
  start: z
    .union([
      z.strictObject({ position: z.string() }),
      z.strictObject({ section: z.string() }),
      z.strictObject({ aroundBlockId: Id }),
    ])
    .optional(),
});
export type PageRequest = z.infer<typeof PageRequest>;

export const Page = z.object({
  documentId: Id,
  title: z.string(),
  revision: Revision,
  /** `asReviewed` is the block as it was when it was last reviewed, if it has changed and that is still kept. */
  entries: z.array(z.object({ block: Block, isContext: z.boolean(), asReviewed: Block.optional() })),
  /** Where this page starts. */
  position: z.string(),
  /** Where the next page starts, if there is one. */
  next: z.string().optional(),
});
export type Page = z.infer<typeof Page>;
export type PageEntry = Page["entries"][number];

/** Whole ids would cost more tokens than a short paragraph does. */
export const handleOf = (id: string): string => id.slice(0, HANDLE_CHARACTERS);

const MARKERS: Record<string, string> = {
  bulletListItem: "- ",
  numberedListItem: "- ",
  checkListItem: "- ",
  quote: "> ",
  divider: "---",
};

export const markerOf = (block: Block): string =>
  block.type === "heading" ? `${"#".repeat(headingLevel(block))} ` : (MARKERS[block.type] ?? "");

/** Plain text, without inline markup, so that whatever the model copies is a true quote. */
export function plainText(block: Block, indent = ""): string {
  const { content = [] } = block;
  const own = Array.isArray(content)
    ? inlineText(content)
    : content.rows.map((row) => row.cells.map((cell) => inlineText(cell.content)).join(" | ")).join("\n");
  const children = block.children.map((child) => plainText(child, `${indent}  `));
  return [indent + markerOf(block) + own.replaceAll(INLINE_OBJECT, ""), ...children].join("\n");
}

/** The end of a block that only leads up to what is read. */
export function contextText(block: Block): string {
  const text = plainText(block);
  return text.length > CONTEXT_CHARACTERS ? `…${text.slice(-CONTEXT_CHARACTERS).toWellFormed()}` : text;
}

const describeEntry = ({ block, isContext }: PageEntry, part?: string): string =>
  isContext
    ? `[${handleOf(block.id)}, context] ${contextText(block)}`
    : `[${handleOf(block.id)}] ${part ?? plainText(block)}`;

/** A handle is hexadecimal, which costs about a token for every two characters. */
export const tokensOf = (entry: PageEntry): number => estimateTokens(describeEntry(entry)) + 4;

/** Part of a block that is too long for one page. `rest` is where the next part begins. */
export interface BlockPart {
  text: string;
  rest: number | undefined;
}

/** Undefined unless the page is one block that is longer than a page. */
export function partOf({ entries }: Page, maxTokens: number, from: number): BlockPart | undefined {
  const block = entries.find(({ isContext }) => !isContext)?.block;
  const text = block ? plainText(block) : "";
  if (estimateTokens(text) <= maxTokens) return undefined;
  const shown = clipToTokens(text.slice(from), maxTokens);
  const rest = from + shown.length < text.length ? from + shown.length : undefined;
  return { text: `${from > 0 ? "…" : ""}${shown.toWellFormed()}${rest ? "…" : ""}`, rest };
}

/** `part` stands in for the text of a block that is longer than the page. */
export const describePage = ({ title, entries }: Page, part?: string): string =>
  [`Document: ${title}`, ...entries.map((entry) => describeEntry(entry, part))].join("\n\n");
