import { isSameJson, readJson } from "../json.ts";
import { evolve, Fact } from "./fact.ts";
import type { Suggestion } from "./suggestion.ts";
import { upcast } from "./upcast.ts";

/** Rises when the shape of a stored fact changes. `upcast` reads the earlier ones. */
export const FACT_VERSION = 2;
export const FACTS_A_CHECKPOINT = 500;
export const SLOW_REPLAY_MS = 2_000;
export const KEPT_CHECKPOINTS = 10;

/** A fact as it comes back from disk, not yet trusted. A document's facts are numbered from 1. */
export interface StoredFact {
  ordinal: number;
  suggestionId: string;
  version: number;
  matchesChecksum: boolean;
  json: string;
}

export interface FactDamage {
  kind: "gap" | "unknown-version" | "bad-checksum" | "invalid-payload";
  ordinal: number;
  json: string;
}

export type States = Map<string, Suggestion>;

function readFact(stored: StoredFact, state: Suggestion | undefined): Fact | FactDamage["kind"] {
  if (stored.version < 1 || stored.version > FACT_VERSION) return "unknown-version";
  const fact = readJson(Fact, stored.json, upcast);
  if (!fact) return "invalid-payload";
  if (!stored.matchesChecksum) return "bad-checksum";
  return state || fact.type === "proposed" || fact.type === "arrived" ? fact : "invalid-payload";
}

/** Applies the facts above `after`, up to `through`, to `states`. Stops at the first that cannot be trusted. */
export function replay(
  states: States,
  facts: Iterable<StoredFact>,
  { after, through }: { after: number; through: number },
): FactDamage | undefined {
  let ordinal = after + 1;
  for (const stored of facts) {
    if (stored.ordinal !== ordinal) break;
    const state = states.get(stored.suggestionId);
    const fact = readFact(stored, state);
    if (typeof fact === "string") return { kind: fact, ordinal, json: stored.json };
    states.set(stored.suggestionId, evolve(state, fact));
    ordinal++;
  }
  return ordinal <= through ? { kind: "gap", ordinal, json: "" } : undefined;
}

/** The suggestions that one side lacks, or on which the two disagree. */
export const disagreements = (a: States, b: ReadonlyMap<string, Suggestion | undefined>): string[] =>
  [...new Set([...a.keys(), ...b.keys()])].filter((id) => !a.has(id) || !isSameJson(a.get(id), b.get(id)));
