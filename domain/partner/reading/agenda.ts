import { z } from "zod";
import { Id } from "../../identity.ts";
import type { Block } from "../../manuscript/document/block.ts";
import { Spend } from "../budget.ts";
import type { Item } from "../judging/labelled-page.ts";
import type { Page, PageRequest } from "./page.ts";
import type { WindowShares } from "./window.ts";

/** What the partner reads besides what has changed. */
export const ReadingScope = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("caret"), documentId: Id, blockId: Id.optional() }),
  /** `budget` is the estimate that the writer confirmed. */
  z.strictObject({ type: z.literal("all"), budget: Spend.optional() }),
]);
export type ReadingScope = z.infer<typeof ReadingScope>;
export type Caret = Extract<ReadingScope, { type: "caret" }>;

/** Text whose evidence has been fetched. It may fill several pages, and outlast a cycle. */
export interface Stretch {
  text: Page;
  /** Those that have yet to be shown. */
  items: Item[];
  /** Each counts as reviewed once none of its sentences is among the items. */
  blocks: Block[];
}

export const editsIn = (documentId: string, { editPageTokens }: WindowShares): PageRequest => ({
  documentId,
  filter: "edited",
  maxTokens: editPageTokens,
});

export const textAround = ({ documentId, blockId }: Caret, { pageTokens }: WindowShares): PageRequest => ({
  documentId,
  filter: "unread",
  maxTokens: pageTokens,
  start: { aroundBlockId: blockId ?? "start" },
});

export const blocksToRead = ({ entries }: Page): Block[] =>
  entries.flatMap(({ block, isContext }) => (isContext ? [] : block));

/** Takes out the blocks of which every sentence has been shown. */
export function takeShownBlocks(stretch: Stretch): Block[] {
  const waiting = new Set(stretch.items.map(({ sentence }) => sentence.passage.blockId));
  const shown = stretch.blocks.filter(({ id }) => !waiting.has(id));
  stretch.blocks = stretch.blocks.filter(({ id }) => waiting.has(id));
  return shown;
}

/** The page without what is being read already. A block that has changed since leaves its stretch, and is read afresh. */
export function withoutOverlap(page: Page, stretches: Stretch[]): Page {
  const fresh = new Map(blocksToRead(page).map((block) => [block.id, block]));
  for (const stretch of stretches)
    for (const block of stretch.blocks.filter(({ id }) => fresh.has(id))) {
      if (JSON.stringify(block) === JSON.stringify(fresh.get(block.id))) fresh.delete(block.id);
      else {
        stretch.blocks = stretch.blocks.filter((each) => each !== block);
        stretch.items = stretch.items.filter(({ sentence }) => sentence.passage.blockId !== block.id);
      }
    }
  return {
    ...page,
    entries: page.entries.filter(({ block, isContext }) => isContext || fresh.has(block.id)),
  };
}
