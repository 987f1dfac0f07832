import type { Trashed } from "../../../domain/library/trash.ts";
import type { Block } from "../../../domain/manuscript/document/block.ts";

/** What is in here is missing from `list` in the project, document and source stores, though `get` finds it. */
export interface TrashStore {
  add(item: Trashed): void;
  get(id: string): Trashed | undefined;
  remove(id: string): void;
  /** Deletes the thing itself, and every record that belongs to it. */
  erase(item: Trashed): void;
  /** For a document or a source. */
  wasErased(id: string): boolean;
  /** The newest first. */
  list(): Trashed[];
}

export interface FirstDocument {
  title: string;
  blocks: Block[];
}

export interface Sample {
  essay: FirstDocument;
  sources: { name: string; bytes: Uint8Array }[];
}

export type ReadSample = () => Promise<Sample>;
