import { z } from "zod";
import { Id } from "../identity.ts";
import type { BlockVersion } from "../manuscript/document/changes.ts";

/** `queried` is text that has been read and has an open suggestion or a claim in doubt. */
export const Attention = z.enum(["fine", "queried", "changed", "unread"]);
export type Attention = z.infer<typeof Attention>;

/** Neighbouring blocks that have had the same attention. `blockId` is the first of them. */
export const Stretch = z.object({ attention: Attention, blockId: Id, words: z.int() });
export type Stretch = z.infer<typeof Stretch>;

export const Coverage = z.object({ documentId: Id, stretches: z.array(Stretch) });
export type Coverage = z.infer<typeof Coverage>;

export function attentionTo(
  block: Pick<BlockVersion, "changedRevision" | "reviewedRevision">,
  isQueried: boolean,
): Attention {
  if (block.reviewedRevision === 0) return "unread";
  if (block.changedRevision > block.reviewedRevision) return "changed";
  return isQueried ? "queried" : "fine";
}

/** Blocks with no words in them neither count nor break a stretch. */
export function joinStretches(blocks: Stretch[]): Stretch[] {
  const stretches: Stretch[] = [];
  for (const block of blocks) {
    const last = stretches.at(-1);
    if (last?.attention === block.attention) last.words += block.words;
    else if (block.words > 0) stretches.push({ ...block });
  }
  return stretches;
}

export const wordsWith = (attention: Attention | undefined, stretches: Stretch[]): number =>
  stretches.reduce((words, each) => words + (!attention || each.attention === attention ? each.words : 0), 0);
