import { generateKeyBetween, generateNKeysBetween } from "fractional-indexing";

export const positionAfter = (last: string | undefined): string => generateKeyBetween(last ?? null, null);

export const byPosition = (a: { position: string }, b: { position: string }): number =>
  Number(a.position > b.position) - Number(a.position < b.position);

/**
 * Gives ascending positions to a run of items that lies between two bounds, keeping as many of their
 * present positions as it can. `undefined` marks a new item.
 */
export function arrange(present: (string | undefined)[], lower?: string, upper?: string): string[] {
  const positions: string[] = [];
  const fillUpTo = (index: number, bound: string | undefined) => {
    const count = index - positions.length;
    for (const key of generateNKeysBetween(positions.at(-1) ?? lower ?? null, bound ?? null, count)) {
      positions.push(key);
    }
  };
  for (const { index, position } of longestAscendingRun(present)) {
    fillUpTo(index, position);
    positions.push(position);
  }
  fillUpTo(present.length, upper);
  return positions;
}

interface Kept {
  index: number;
  position: string;
  previous: Kept | undefined;
}

function longestAscendingRun(present: (string | undefined)[]): Kept[] {
  const tails: Kept[] = [];
  present.forEach((position, index) => {
    if (position === undefined) return;
    const length = tails.findLastIndex((tail) => tail.position < position) + 1;
    tails[length] = { index, position, previous: tails[length - 1] };
  });
  const run: Kept[] = [];
  for (let kept = tails.at(-1); kept; kept = kept.previous) run.push(kept);
  return run.toReversed();
}
