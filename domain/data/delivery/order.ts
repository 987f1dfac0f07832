import type { Delivery } from "./event.ts";

export type Arrival = "duplicate" | "next" | "gap";

/** What a delivery is to a consumer that has applied everything up to `applied`. */
export function arrivalOf(applied: number, { sequence }: Delivery): Arrival {
  if (sequence <= applied) return "duplicate";
  return sequence === applied + 1 ? "next" : "gap";
}

/** A gap that is longer than this is cheaper to close with a snapshot. */
export const MAX_REPLAYED = 1_000;

/** Whether `kept` is every delivery above `after` and up to `last`. Pruning makes it less. */
export const isWholeReplay = (kept: Delivery[], after: number, last: number): boolean =>
  kept.length === last - after;
