import { FACTS_A_CHECKPOINT, KEPT_CHECKPOINTS, replay } from "../../../domain/suggestion/replay.ts";
import type { Stores } from "../ports.ts";

/**
 * Derived from the checkpoint before and the facts since, never from the projection, and at the cost of
 * those facts alone. Damage means no checkpoint: it is for verification to report, and must not fail a save.
 */
export function takeCheckpoint({ factLog, checkpoints }: Stores, documentId: string): void {
  const after = checkpoints.list(documentId).at(-1) ?? 0;
  const through = factLog.head(documentId).length;
  if (through === after) return;
  const facts = [...factLog.after(documentId, after)];
  const states = checkpoints.read(documentId, after, [...new Set(facts.map((fact) => fact.suggestionId))]);
  if (replay(states, facts, { after, through })) return;
  checkpoints.add(documentId, through, states.values());
  checkpoints.dropBefore(documentId, checkpoints.list(documentId).at(-KEPT_CHECKPOINTS) ?? 0);
}

/** To be called after each fact. */
export function checkpointIfDue(stores: Stores, documentId: string): void {
  const uncovered =
    stores.factLog.head(documentId).length - (stores.checkpoints.list(documentId).at(-1) ?? 0);
  if (uncovered % FACTS_A_CHECKPOINT === 0) takeCheckpoint(stores, documentId);
}
