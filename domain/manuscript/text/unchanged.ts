/**
 * How many characters at either end a change has certainly left alone. Where the text repeats itself, so that
 * the change could have been at more than one place, none of those places is counted.
 */
export function unchangedEnds(before: string, after: string): { head: number; tail: number } {
  const shortest = Math.min(before.length, after.length);
  if (before === after) return { head: shortest, tail: 0 };
  let [head, tail] = [0, 0];
  while (head < shortest && before[head] === after[head]) head++;
  while (tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return { head: Math.min(head, shortest - tail), tail: Math.min(tail, shortest - head) };
}
