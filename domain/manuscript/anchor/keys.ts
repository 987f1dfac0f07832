import type { Passage } from "../document/passage.ts";
import { letterRuns } from "../text/words.ts";
import { partsOf, type Anchor } from "./anchor.ts";
import type { TextChange, Tracked } from "./tracking.ts";

type TouchedBlocks = Pick<TextChange, "blockIds" | "before" | "after">;

/** In a change of more blocks than this, each anchor is shown only those that can matter to it. */
const FEW_BLOCKS = 20;

/** Any text that holds the quote as whole words has this word. Empty for a quote of marks alone. */
export const keywordOf = (quote: string): string =>
  letterRuns(quote).reduce((longest, word) => (word.length > longest.length ? word : longest), "");

/** What an anchor is filed under: its blocks, those that it came from and, while its words are lost, one of them. */
export const keysOf = ({
  anchor,
  loss,
  movedFrom,
}: Tracked & { movedFrom?: Tracked | undefined }): string[] => [
  ...partsOf(anchor).flatMap(({ blockId, quote }) => (loss ? [blockId, keywordOf(quote)] : [blockId])),
  ...(movedFrom ? keysOf(movedFrom) : []),
];

/** A change can only affect the anchors that are filed under one of these. */
export function keysTouchedBy({ blockIds, before, after }: TouchedBlocks): string[] {
  const keys = new Set(["", ...blockIds]);
  for (const { text } of [...before, ...after]) for (const word of letterRuns(text)) keys.add(word);
  return [...keys];
}

/** Gives an anchor its own block and those with its rarest word, so that a large change is not read once for each. */
export function narrowing<Change extends TouchedBlocks>(change: Change): (anchor: Anchor) => Change {
  if (change.blockIds.size <= FEW_BLOCKS) return () => change;
  const holders = new Map<string, Set<string>>();
  for (const { blockId, text } of [...change.before, ...change.after])
    for (const word of letterRuns(text)) holders.set(word, (holders.get(word) ?? new Set()).add(blockId));
  const byBlock = (passages: Passage[]) => Map.groupBy(passages, ({ blockId }) => blockId);
  const [before, after] = [byBlock(change.before), byBlock(change.after)];
  return ({ blockId, quote }) => {
    const [rarest = change.blockIds] = letterRuns(quote)
      .map((word) => holders.get(word) ?? new Set<string>())
      .toSorted((a, b) => a.size - b.size);
    const kept = [...new Set([blockId, ...rarest])];
    const textIn = (side: typeof before) => kept.flatMap((id) => side.get(id) ?? []);
    return { ...change, before: textIn(before), after: textIn(after) };
  };
}
