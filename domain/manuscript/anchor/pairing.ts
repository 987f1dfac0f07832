import type { Passage } from "../document/passage.ts";
import { unchangedEnds } from "../text/unchanged.ts";
import {
  agreement,
  DISTINCTIVE_CHARACTERS,
  findIntact,
  likeness,
  likestFirst,
  occurrencesOf,
  TELLING_AGREEMENT,
  type Anchor,
  type Occurrence,
} from "./anchor.ts";
import { blockText, isReplacedIn } from "./context.ts";

/** Of the occurrences in changed text, only so many of the likest are compared with each other. */
const MAX_RIVALS = 50;

/** A split or a merge leaves one side of the words as it was. */
const isPlausible = (anchor: Anchor, candidate: Anchor): boolean =>
  candidate.blockId === anchor.blockId ||
  candidate.prefix === anchor.prefix ||
  candidate.suffix === anchor.suffix ||
  anchor.quote.length >= DISTINCTIVE_CHARACTERS ||
  agreement(anchor, candidate) >= TELLING_AGREEMENT;

/**
 * Pairs each occurrence of the quote with at most one successor, so that an anchor whose words were changed
 * cannot hop to their twin. `arrivals` are those that succeed none.
 */
export function pairUp(anchor: Anchor, before: Passage[], after: Passage[]) {
  const [earlier, later] = [occurrencesOf(anchor.quote, before), occurrencesOf(anchor.quote, after)];
  const successors = new Map<Occurrence, Occurrence>();
  const unclaimed = new Set(later);
  const pair = (old: Occurrence, next: Occurrence) => unclaimed.delete(next) && successors.set(old, next);

  const laterByBlock = Map.groupBy(later, (each) => each.anchor.blockId);
  for (const [blockId, olds] of Map.groupBy(earlier, (each) => each.anchor.blockId)) {
    const news = laterByBlock.get(blockId);
    if (!news) continue;
    const [oldText, newText] = [olds[0]!.blockText, news[0]!.blockText];
    const { head, tail } = unchangedEnds(oldText, newText);
    const byOffset = new Map(news.map((each) => [each.offset, each]));
    for (const old of olds) {
      if (old.offset + anchor.quote.length <= head) pair(old, byOffset.get(old.offset)!);
      else if (old.offset >= oldText.length - tail)
        pair(old, byOffset.get(old.offset + newText.length - oldText.length)!);
    }
  }

  const rivals = (open: Occurrence[]) => likestFirst(anchor, open).slice(0, MAX_RIVALS);
  const candidates = rivals([...unclaimed]);
  const claims = rivals(earlier.filter((each) => !successors.has(each))).flatMap((old) =>
    candidates
      .filter((next) => isPlausible(old.anchor, next.anchor))
      .map((next) => ({ old, next, strength: likeness(old.anchor, next.anchor) })),
  );
  for (const { old, next } of claims.toSorted((a, b) => b.strength - a.strength))
    if (!successors.has(old)) pair(old, next);
  return { successors, arrivals: [...unclaimed] };
}

/** Where an anchor's characters went when `before` became `after`. They may be part of a longer word there. */
export function follow(anchor: Anchor, before: Passage[], after: Passage[]): Anchor | undefined {
  const own = findIntact(anchor, before);
  const next = [...pairUp(anchor, before, after).successors].find(
    ([old]) => old.passage === own?.passage && old.from === own.from,
  )?.[1].anchor;
  if (!next) return undefined;
  // One change can both replace the words and bring the same ones somewhere else.
  const mayBeTwin = next.blockId === anchor.blockId || agreement(anchor, next) >= TELLING_AGREEMENT;
  const home = blockText(after.filter(({ blockId }) => blockId === anchor.blockId));
  return mayBeTwin && isReplacedIn(anchor, home) ? undefined : next;
}
