import type { Delivery } from "./event.ts";

/** How far a consumer may fall behind before the host stops holding or sending deliveries for it. */
export const MAX_BEHIND = 1_000;

/** What the host keeps for one consumer. */
export type Outbox =
  /** It gets nothing until it asks for a snapshot. */
  { phase: "detached" } | { phase: "hydrating"; held: Delivery[] } | { phase: "live"; acknowledged: number };

export type OutboxEvent =
  | { type: "snapshotRequested" }
  | { type: "snapshotRead"; covered: number }
  | { type: "committed"; delivery: Delivery }
  | { type: "acknowledged"; sequence: number }
  /** The stream broke or the project changed, so what the consumer has can no longer be built on. */
  | { type: "invalidated" };

export type Handover = Delivery | "take-snapshot";

export const DETACHED: Outbox = { phase: "detached" };

export function advanceOutbox(outbox: Outbox, event: OutboxEvent): [Outbox, Handover[]] {
  switch (event.type) {
    case "snapshotRequested":
      return [{ phase: "hydrating", held: [] }, []];
    case "snapshotRead":
      if (outbox.phase !== "hydrating") return [outbox, []];
      return [
        { phase: "live", acknowledged: event.covered },
        outbox.held.filter(({ sequence }) => sequence > event.covered),
      ];
    case "committed":
      return onCommitted(outbox, event.delivery);
    case "acknowledged":
      if (outbox.phase !== "live") return [outbox, []];
      return [{ phase: "live", acknowledged: Math.max(outbox.acknowledged, event.sequence) }, []];
    case "invalidated":
      return [DETACHED, ["take-snapshot"]];
  }
}

function onCommitted(outbox: Outbox, delivery: Delivery): [Outbox, Handover[]] {
  if (outbox.phase === "detached") return [outbox, []];
  const behind = outbox.phase === "live" ? delivery.sequence - outbox.acknowledged : outbox.held.length + 1;
  if (behind > MAX_BEHIND) return [DETACHED, ["take-snapshot"]];
  return outbox.phase === "live"
    ? [outbox, [delivery]]
    : [{ ...outbox, held: [...outbox.held, delivery] }, []];
}
