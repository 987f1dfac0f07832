import { generateKeyBetween } from "fractional-indexing";
import { sharedEnds } from "../text/unchanged.ts";
import { allWordsOf } from "./all-words.ts";
import type { Block } from "./block.ts";
import type { BlockChanges, BlockVersion, PlacedBlock } from "./changes.ts";

/** The changes that have the effect of `earlier` followed by `later`. */
export function combine(earlier: BlockChanges, later: BlockChanges): BlockChanges {
  const touched = new Set([...later.remove, ...later.put.map(({ block }) => block.id)]);
  return {
    put: [...earlier.put.filter(({ block }) => !touched.has(block.id)), ...later.put],
    remove: [...earlier.remove.filter((id) => !touched.has(id)), ...later.remove],
  };
}

/**
 * Fits changes that were made on `baseRevision` onto a document that has moved on, losing the words of
 * neither. Where both reworded a block, the late wording becomes a new block below the other.
 * `current` is in order.
 */
export function mergeLate(
  current: BlockVersion[],
  baseRevision: number,
  late: BlockChanges,
  newId: () => string,
): BlockChanges {
  const stored = new Map(current.map((version) => [version.block.id, version]));
  const rewordedSince = (id: string) => {
    const version = stored.get(id);
    return version && version.changedRevision > baseRevision ? version : undefined;
  };

  const wanted = late.put.flatMap((placed): PlacedBlock[] => {
    const rival = rewordedSince(placed.block.id);
    if (!rival) return [placed];
    const [theirs, ours] = [allWordsOf(rival.block), allWordsOf(placed.block)];
    if (grewFrom(theirs, ours)) return [placed];
    if (grewFrom(ours, theirs)) return [];
    return [{ position: rival.position, block: copyOf(placed.block, newId) }];
  });
  return {
    put: withFreePositions(wanted, current),
    remove: late.remove.filter((id) => stored.has(id) && !rewordedSince(id)),
  };
}

/** Whether `grown` is `text` with something, or nothing, typed at one place. */
function grewFrom(text: string, grown: string): boolean {
  const { head, tail } = sharedEnds(text, grown);
  return head + tail === text.length;
}

const copyOf = (block: Block, newId: () => string): Block => ({
  ...block,
  id: newId(),
  children: block.children.map((child) => copyOf(child, newId)),
});

/** Two windows that add a block at the same place choose the same position. The late one goes below. */
function withFreePositions(wanted: PlacedBlock[], current: PlacedBlock[]): PlacedBlock[] {
  const replaced = new Set(wanted.map(({ block }) => block.id));
  const taken = new Set(
    current.filter(({ block }) => !replaced.has(block.id)).map(({ position }) => position),
  );
  const bounds = [...current, ...wanted].map(({ position }) => position).toSorted();
  return wanted.map(({ block, position }) => {
    let free = position;
    while (taken.has(free)) free = generateKeyBetween(free, bounds.find((bound) => bound > position) ?? null);
    taken.add(free);
    return { block, position: free };
  });
}
