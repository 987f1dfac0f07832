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
