import type { Claim } from "../../../domain/evidence/claim.ts";

export interface ClaimStore {
  put(claim: Claim): void;
  remove(id: string): void;
  hasAny(documentId: string): boolean;
  /** Oldest first. */
  list(documentId: string): Claim[];
  /** Those of any document whose anchors have one of the keys, oldest first. */
  filedUnder(keys: string[]): Claim[];
}

/** The upgrade files the claims of format 1 under this key, until their sentences have been looked for. */
export const UNPLACED = "not yet placed";
