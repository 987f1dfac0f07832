function sharedTail<T>(before: ArrayLike<T>, after: ArrayLike<T>, most: number): number {
  let tail = 0;
  while (tail < most && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  return tail;
}

/** How many characters or items two sequences share, by identity, at their start and then at their end. */
export function sharedEnds<T>(before: ArrayLike<T>, after: ArrayLike<T>): { head: number; tail: number } {
  const shortest = Math.min(before.length, after.length);
  let head = 0;
  while (head < shortest && before[head] === after[head]) head++;
  return { head, tail: sharedTail(before, after, shortest - head) };
}

/**
 * How many characters at either end a change has certainly left alone. Where the text repeats itself, so that
 * the change could have been at more than one place, none of those places is counted.
 */
export function unchangedEnds(before: string, after: string): { head: number; tail: number } {
  const shortest = Math.min(before.length, after.length);
  if (before === after) return { head: shortest, tail: 0 };
  const { head, tail } = sharedEnds(before, after);
  return { head: Math.min(head, shortest - sharedTail(before, after, shortest)), tail };
}
