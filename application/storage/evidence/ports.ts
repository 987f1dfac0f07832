import type { BookFact } from "../../../domain/evidence/book-facts/book-fact.ts";
import type { Claim } from "../../../domain/evidence/claim.ts";
import type { Highlight, HighlightChanges } from "../../../domain/evidence/highlights/highlight.ts";
import type { CheckerStatus, ModelFile } from "../../../domain/evidence/on-device/model-files.ts";

export interface ClaimStore {
  put(claim: Claim): void;
  remove(id: string): void;
  hasAny(documentId: string): boolean;
  /** Oldest first. */
  list(documentId: string): Claim[];
  /** Those of any document whose anchors have one of the keys, oldest first. */
  filedUnder(keys: string[]): Claim[];
}

/** A row that cannot be read is left out of every list, so that it stops no save and no review. */
export interface BookFactStore {
  put(fact: BookFact): void;
  remove(id: string): void;
  get(id: string): BookFact | undefined;
  list(documentId: string): BookFact[];
  /** Those of any document whose anchors have one of the keys. */
  filedUnder(keys: string[]): BookFact[];
  /** Differs once a document's facts have changed. Undefined if it has none. */
  stamp(documentId: string): string | undefined;
  /** Their ids. */
  unreadable(documentId: string): string[];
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

/** A file's bytes from an offset on. */
export interface Incoming {
  offset: number;
  chunks: AsyncIterable<Uint8Array>;
}

/** Where the on-device checker's models are kept. */
export interface CheckerFiles {
  folder: string;
  pathOf(file: ModelFile): string;
  /** Quick, since it goes by the size. */
  has(file: ModelFile): boolean;
  isIntact(file: ModelFile): Promise<boolean>;
  /** Of a file that has not been admitted yet. */
  receivedBytes(file: ModelFile): number;
  receive(file: ModelFile, incoming: Incoming): Promise<void>;
  /** Puts what was received in place if it has the checksum, and otherwise deletes it. */
  admit(file: ModelFile): Promise<boolean>;
  /** By its checksum, whatever it is called. */
  findIn(folder: string, file: ModelFile): Promise<Incoming | undefined>;
  /** One that is in place, or else everything. */
  remove(file?: ModelFile): Promise<void>;
}

/** A server may ignore the offset, and send the file from its start. Rejects if it cannot be had. */
export type FetchModelFile = (file: ModelFile, offset: number, signal: AbortSignal) => Promise<Incoming>;

export interface CheckerPorts {
  wanted: ModelFile[];
  files: CheckerFiles;
  fetch: FetchModelFile;
  onChange(status: CheckerStatus): void;
}
