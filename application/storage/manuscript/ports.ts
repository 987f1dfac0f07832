import type { Block } from "../../../domain/manuscript/document/block.ts";
import type { BlockVersion } from "../../../domain/manuscript/document/changes.ts";
import type { Document } from "../../../domain/manuscript/document/document.ts";
import type { Difference } from "../../../domain/manuscript/history/comparison.ts";
import type { KeptRevision } from "../../../domain/manuscript/history/revision.ts";
import type { BlockFilter, BlockQuery } from "../../../domain/partner/reading/page.ts";
import type { ReadMark } from "../../../domain/partner/reading/reading-record.ts";

export interface DocumentStore {
  put(document: Document): void;
  get(id: string): Document | undefined;
  list(projectId: string): Document[];
}

/** The top-level blocks of documents. Reads give the current version; earlier ones are kept. */
export interface BlockStore {
  commit(documentId: string, revision: number, put: BlockVersion[], remove: string[]): void;
  get(documentId: string, blockId: string): BlockVersion | undefined;
  list(documentId: string, query: BlockQuery): BlockVersion[];
  /** Every `PlacedBlock`, in order, for a caller that only passes them on. */
  listAsJson(documentId: string): string;
  /** In order, and without reading any text. */
  stamps(documentId: string): { blockId: string; changedRevision: number; reviewedRevision: number }[];
  /** The nearest block above a position. */
  before(documentId: string, position: string, filter: BlockFilter): BlockVersion | undefined;
  markReviewed(mark: ReadMark): void;
}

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

export interface ManuscriptStores {
  documents: DocumentStore;
  blocks: BlockStore;
  revisions: RevisionStore;
}
