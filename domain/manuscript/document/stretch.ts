/** How many items two lists share, by identity, at their start and then at their end. */
export function sharedEnds<T>(before: readonly T[], after: readonly T[]): { head: number; tail: number } {
  const shared = Math.min(before.length, after.length);
  let head = 0;
  while (head < shared && before[head] === after[head]) head++;
  let tail = 0;
  while (tail < shared - head && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return { head, tail };
}
