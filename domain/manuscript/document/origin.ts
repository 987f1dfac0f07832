import { z } from "zod";
import { allWordsOf } from "./all-words.ts";
import type { BlockChanges, PlacedBlock } from "./changes.ts";

/**
 * Where and when a revision was saved. Its number alone does not name it, since a library that was restored
 * or replaced uses the same numbers again for other text.
 */
export const Origin = z.strictObject({ folder: z.string(), savedAt: z.int() });
export type Origin = z.infer<typeof Origin>;

/** Whether any of the blocks has a wording that none of the others has. */
export function hasWordsBeyond(blocks: PlacedBlock[], others: PlacedBlock[]): boolean {
  const known = new Set(["", ...others.map(({ block }) => allWordsOf(block))]);
  return blocks.some(({ block }) => !known.has(allWordsOf(block)));
}

/** The save that turns one text into another. */
export function changesBetween(before: PlacedBlock[], after: PlacedBlock[]): BlockChanges {
  const earlier = new Map(before.map((placed) => [placed.block.id, placed]));
  const later = new Set(after.map(({ block }) => block.id));
  const isUnchanged = ({ position, block }: PlacedBlock) => {
    const was = earlier.get(block.id);
    return was?.position === position && JSON.stringify(was.block) === JSON.stringify(block);
  };
  return {
    put: after.filter((placed) => !isUnchanged(placed)),
    remove: [...earlier.keys()].filter((id) => !later.has(id)),
  };
}
