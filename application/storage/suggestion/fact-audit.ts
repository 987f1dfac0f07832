import type { Problem } from "../../../domain/data/maintenance-report.ts";
import { disagreements, replay, type FactDamage, type States } from "../../../domain/suggestion/replay.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import type { Clock } from "../../async/clock.ts";
import type { Stores } from "../ports.ts";

const DAMAGE_IN_WORDS = {
  gap: "is missing",
  "unknown-version": "has a version that this Scribe does not know",
  "bad-checksum": "does not match its checksum",
  "invalid-payload": "cannot be read",
};

export interface FactAudit {
  documentId: string;
  damage: FactDamage | undefined;
  hasBadCheckpoint: boolean;
  /** What the facts add up to. Unknown if damage lies above the newest checkpoint. */
  states: States | undefined;
  mismatched: string[];
  /** From the newest checkpoint. */
  replayMs: number;
}

function replayFrom({ factLog, checkpoints }: Stores, documentId: string, after: number) {
  const states = checkpoints.read(documentId, after);
  const through = factLog.head(documentId).length;
  const damage = replay(states, factLog.after(documentId, after), { after, through });
  // These are for the facts of another document to vouch for.
  for (const { id, status } of states.values()) if (status === "moved") states.delete(id);
  return { states, damage };
}

/** Replays a document's facts from the start and from its newest checkpoint, and compares both with the projection. */
export function auditFacts(stores: Stores, clock: Clock, documentId: string): FactAudit {
  const checkpoints = stores.checkpoints.list(documentId);
  const start = stores.factLog.head(documentId).isSealed ? (checkpoints[0] ?? 0) : 0;
  const newest = checkpoints.at(-1) ?? 0;

  const startedAt = clock.now();
  const short = replayFrom(stores, documentId, newest);
  const replayMs = clock.now() - startedAt;
  const full = start === newest ? short : replayFrom(stores, documentId, start);

  const { damage } = full;
  if (damage) {
    const states = short.damage ? undefined : short.states;
    return { documentId, damage, hasBadCheckpoint: false, states, mismatched: [], replayMs };
  }
  return {
    documentId,
    damage,
    hasBadCheckpoint: short.damage !== undefined || disagreements(short.states, full.states).length > 0,
    states: full.states,
    mismatched: disagreements(full.states, stores.factLog.projection(documentId)),
    replayMs,
  };
}

export function problemsOf({ documentId, damage, hasBadCheckpoint, mismatched }: FactAudit): Problem[] {
  const problems: Problem[] = [];
  const add = (kind: Problem["kind"], message: string) => problems.push({ kind, documentId, message });
  if (damage) add(damage.kind, `suggestion fact ${damage.ordinal} ${DAMAGE_IN_WORDS[damage.kind]}.`);
  if (hasBadCheckpoint) add("bad-checkpoint", "the newest checkpoint disagrees with the facts.");
  if (mismatched.length > 0)
    add(
      "projection-mismatch",
      `the facts disagree with the current state of ${mismatched.length} of its suggestions.`,
    );
  return problems;
}

/**
 * Makes the projection and the checkpoints agree with the facts. Past damage the facts cannot say, so the
 * projection stands and becomes the checkpoint from which verification starts. No fact is ever changed.
 * Gives the suggestions that it put right.
 */
export function rebuild(stores: Stores, { documentId, damage, states: known }: FactAudit): Suggestion[] {
  const { factLog, checkpoints } = stores;
  const projection = factLog.projection(documentId);
  const projected: States = new Map([...projection].flatMap(([id, state]) => (state ? [[id, state]] : [])));
  const states = damage ? new Map([...projected, ...(known ?? [])]) : (known ?? projected);
  const changed = disagreements(states, projection);
  for (const id of changed) factLog.project(id, states.get(id));
  checkpoints.clear(documentId);
  checkpoints.add(documentId, factLog.head(documentId).length, states.values());
  if (damage) factLog.seal(documentId);
  return changed.flatMap((id) => states.get(id) ?? []);
}
