import type { Block } from "../../../domain/manuscript/document/block.ts";
import type { Difference } from "../../../domain/manuscript/history/comparison.ts";
import type { KeptRevision } from "../../../domain/manuscript/history/revision.ts";

/** The revisions of documents that can be rebuilt from what `BlockStore.commit` was given. */
export interface RevisionStore {
  put(revision: KeptRevision): void;
  get(documentId: string, revision: number): KeptRevision | undefined;
  /** Oldest first. */
  list(documentId: string): KeptRevision[];
  /** Costs as much as the change. From revision 0, `after` is the whole of revision `to`, in order. */
  between(documentId: string, from: number, to: number): Difference;
  /** The version that a block had at a revision, if it has been replaced since and is still kept. */
  formerBlock(documentId: string, blockId: string, revision: number): Block | undefined;
  /** Also frees the block versions that no other revision holds. Never for the current revision. */
  drop(documentId: string, revision: number): void;
}
