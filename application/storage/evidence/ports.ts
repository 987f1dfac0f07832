import type { Claim } from "../../../domain/evidence/claim.ts";

export interface ClaimStore {
  add(claim: Claim): void;
  remove(id: string): void;
  hasAny(documentId: string): boolean;
  /** Those recorded for a document, or for one block of it, oldest first. */
  list(documentId: string, blockId?: string): Claim[];
}
