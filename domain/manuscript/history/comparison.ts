import { z } from "zod";
import { Id } from "../../identity.ts";
import { allWordsOf } from "../document/all-words.ts";
import { isHeading } from "../document/block.ts";
import type { BlockChanges, PlacedBlock } from "../document/changes.ts";
import { byPosition } from "../document/position.ts";

/** The blocks that were saved between two revisions, as each of the two has them. */
export interface Difference {
  before: PlacedBlock[];
  after: PlacedBlock[];
}

export const BlockChange = z.object({
  blockId: Id,
  position: z.string(),
  kind: z.enum(["added", "removed", "reworded", "moved", "restyled"]),
  isHeading: z.boolean(),
  before: z.string(),
  after: z.string(),
});
export type BlockChange = z.infer<typeof BlockChange>;

/** `section` is the heading under which that place lies today, or empty. */
export const PlacedChange = BlockChange.extend({ section: z.string() });
export type PlacedChange = z.infer<typeof PlacedChange>;

const byId = (blocks: PlacedBlock[]) => new Map(blocks.map((placed) => [placed.block.id, placed]));

function kindOf(before?: PlacedBlock, after?: PlacedBlock): BlockChange["kind"] | undefined {
  if (!before || !after) return before ? "removed" : "added";
  if (allWordsOf(before.block) !== allWordsOf(after.block)) return "reworded";
  if (before.position !== after.position) return "moved";
  return JSON.stringify(before.block) === JSON.stringify(after.block) ? undefined : "restyled";
}

/** In the document's order. Empty paragraphs that come and go are no news. */
export function compare(difference: Difference): BlockChange[] {
  const [earlier, later] = [byId(difference.before), byId(difference.after)];
  return [...new Map([...earlier, ...later]).values()].toSorted(byPosition).flatMap(({ block, position }) => {
    const [was, is] = [earlier.get(block.id), later.get(block.id)];
    const kind = kindOf(was, is);
    const [before, after] = [was ? allWordsOf(was.block) : "", is ? allWordsOf(is.block) : ""];
    if (!kind || (block.type === "paragraph" && !before && !after)) return [];
    return [{ blockId: block.id, position, kind, isHeading: isHeading(block), before, after }];
  });
}

/** The save that turns the later revision back into the earlier. */
export function reversal({ before, after }: Difference): BlockChanges {
  const returning = byId(before);
  return { put: before, remove: after.map(({ block }) => block.id).filter((id) => !returning.has(id)) };
}
