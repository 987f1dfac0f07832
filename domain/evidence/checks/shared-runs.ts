import type { Word } from "../terms.ts";

/** A run goes on past so many changed words, or past a longer aside that the draft leaves out of the source. */
const GAP = { ours: 3, theirs: 12 };
/** A pair of words that stands in more places of one stretch is tried only at the first. */
const STARTS_TRIED = 12;

/** Words that two texts have in the same order, with few others between. */
export interface SharedRun {
  /** The index of each word in our text and in theirs. */
  pairs: [number, number][];
  /** How many words were changed, added or left out. */
  changes: number;
}

/** The gaps to try, smallest first. The wider the gap, the more words must agree after it. */
const GAPS = Array.from({ length: (GAP.ours + 1) * (GAP.theirs + 1) }, (_, index) => {
  const [ours, theirs] = [index % (GAP.ours + 1), Math.floor(index / (GAP.ours + 1))];
  const widest = Math.max(ours, theirs);
  return { ours, theirs, widest, agreeing: Math.min(widest + 1, 4) };
})
  .filter(({ ours, theirs, widest }) => widest > 0 && (theirs <= GAP.ours || ours === 0))
  .toSorted((a, b) => a.widest - b.widest || b.ours - a.ours);

/** An undefined word of ours is spoken for, and matches nothing. */
export function sharedRuns(ours: (Word | undefined)[], theirs: Word[]): SharedRun[] {
  const isSame = (our: number, their: number) =>
    ours[our] !== undefined && ours[our].plain === theirs[their]?.plain;
  function agree(our: number, their: number, words: number): boolean {
    for (let step = 0; step < words; step++) if (!isSame(our + step, their + step)) return false;
    return true;
  }
  function runFrom(our: number, their: number): SharedRun {
    const run: SharedRun = { pairs: [], changes: 0 };
    for (;;) {
      while (isSame(our, their)) run.pairs.push([our++, their++]);
      const gap = GAPS.find((each) => agree(our + each.ours, their + each.theirs, each.agreeing));
      if (!gap) return run;
      run.changes += Math.min(gap.widest, GAP.ours);
      [our, their] = [our + gap.ours, their + gap.theirs];
    }
  }

  const pairAt = (words: (Word | undefined)[], at: number) => `${words[at]?.plain} ${words[at + 1]?.plain}`;
  const starts = Map.groupBy(theirs.keys(), (at) => pairAt(theirs, at));
  const runs: SharedRun[] = [];
  for (let at = 0; at < ours.length - 1; at++) {
    const tried = (starts.get(pairAt(ours, at)) ?? [])
      .slice(0, STARTS_TRIED)
      .map((their) => runFrom(at, their));
    const [best] = tried.toSorted((a, b) => b.pairs.length - b.changes - (a.pairs.length - a.changes));
    // A short one may be chance, and must not use up the first words of a long one.
    if (!best || best.pairs.length < 8) continue;
    runs.push(best);
    at = best.pairs.at(-1)![0];
  }
  return runs;
}

/** The most words that agree with no change among them. */
export function longestUnbroken(pairs: SharedRun["pairs"]): number {
  let [longest, length] = [0, 0];
  pairs.forEach(([our, their], index) => {
    const [ourLast, theirLast] = pairs[index - 1] ?? [];
    length = ourLast === our - 1 && theirLast === their - 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
  });
  return longest;
}
