import type { Claim } from "../../../domain/evidence/claim.ts";
import type { Highlight, HighlightChanges } from "../../../domain/evidence/highlights/highlight.ts";

export interface ClaimStore {
  put(claim: Claim): void;
  remove(id: string): void;
  hasAny(documentId: string): boolean;
  /** Oldest first. */
  list(documentId: string): Claim[];
  /** Those of any document whose anchors have one of the keys, oldest first. */
  filedUnder(keys: string[]): Claim[];
}

/** A highlight lasts as long as its source, in the trash too. */
export interface HighlightStore {
  put(highlight: Highlight): void;
  remove(id: string): void;
  get(id: string): Highlight | undefined;
  /** True also of one that has been removed. */
  wasEverPut(id: string): boolean;
  /** Those of a source or of a project, the last changed last. One that cannot be read counts as removed. */
  changes(ownerId: string, after: number): HighlightChanges;
  countUnreadable(): number;
}
