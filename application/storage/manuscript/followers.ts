import type { SavedText } from "../../../domain/manuscript/anchor/following.ts";
import type { Document } from "../../../domain/manuscript/document/document.ts";
import { passagesOf } from "../../../domain/manuscript/document/passage.ts";
import type { Commit } from "../committer.ts";
import type { Stores } from "../ports.ts";

export interface Save extends SavedText {
  projectId: string;
}

/** Keeps one kind of anchored thing on its words, in the transaction of each save. */
export interface Follower {
  /** Only what is filed under one of the keys can be affected. */
  follow(commit: Commit, save: Save, keys: string[]): void;
}

export const saveOf = (
  { documents, blocks, trash }: Stores,
  { id, projectId }: Document,
  change: Pick<SavedText, "blockIds" | "before" | "after">,
): Save => ({
  ...change,
  projectId,
  documentId: id,
  isInProject: (documentId) => documents.get(documentId)?.projectId === projectId,
  isInTrash: (documentId) => trash.get(documentId) !== undefined,
  passagesOf(documentId, blockId) {
    const version = !trash.get(documentId) && blocks.get(documentId, blockId);
    return version ? passagesOf(version.block) : [];
  },
});
