import type { Clock } from "./clock.ts";

/** What the work gives, or undefined if it takes longer than the limit. The work itself goes on. */
export function within<T>(clock: Clock, limitMs: number, work: Promise<T>): Promise<T | undefined> {
  const expired = Promise.withResolvers<undefined>();
  const cancel = clock.after(limitMs, () => expired.resolve(undefined));
  return Promise.race([work, expired.promise]).finally(cancel);
}
