import type { Backup } from "../../../domain/data/backup.ts";
import type { Delivery, ProjectEvent } from "../../../domain/data/delivery/event.ts";
import type { Displacement, SessionText } from "../../../domain/data/displacement.ts";
import type { QuarantinedJson } from "../../../domain/data/maintenance-report.ts";
import type { Result } from "../../../domain/result.ts";
import type { States, StoredFact } from "../../../domain/suggestion/replay.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";

/** What `SuggestionStore.append` has recorded for each document, seen from below. */
export interface FactLog {
  /** `length` counts every fact ever appended. `isSealed`: a repair has set damaged ones behind a checkpoint. */
  head(documentId: string): { length: number; isSealed: boolean };
  bytes(documentId: string): number;
  /** In order. Nothing may be written to the stores until the iteration ends. */
  after(documentId: string, ordinal: number): Iterable<StoredFact>;
  seal(documentId: string): void;
  /** A row that cannot be read is there with no state. */
  projection(documentId: string): Map<string, Suggestion | undefined>;
  project(suggestionId: string, state: Suggestion | undefined): void;
}

/** A checkpoint is named by the last fact that it includes, and stores only what changed since the one before. */
export interface CheckpointStore {
  /** Oldest first. */
  list(documentId: string): number[];
  add(documentId: string, through: number, changed: Iterable<Suggestion>): void;
  /** Every suggestion, or the named ones, as they were then. States that fail their checksum are left out. */
  read(documentId: string, through: number, suggestionIds?: string[]): States;
  dropBefore(documentId: string, through: number): void;
  clear(documentId: string): void;
}

/** Copies of stored JSON that could not be trusted. Nothing leaves it, and nothing enters twice. */
export interface Quarantine {
  add(entry: QuarantinedJson): void;
  count(): number;
}

/** The database as a whole. */
export interface DatabaseAdmin {
  bytes(): number;
  /** What its own integrity checks find wrong. */
  faults(): string[];
  /** The current blocks that are not as they were saved. */
  damagedBlocks(documentId: string): (QuarantinedJson & { blockId: string })[];
  /** Every document, also those in the trash. */
  documentIds(): string[];
  /** The last `keptReceipts` stay if a long gap lies between them and `receiptsBefore`. */
  prune(limits: { deliveriesThrough: number; receiptsBefore: number; keptReceipts: number }): void;
}

/** The files of a source or a document as they were written. `path` is in its project's folder. */
export interface ChecksumStore {
  put(ownerId: string, path: string, sha256: string): void;
  list(ownerId: string): { path: string; sha256: string }[];
  /** Those that have a file with this content. */
  ownersOf(sha256: string): string[];
}

export interface ReceiptStore {
  add(commandId: string, value: unknown, at: number): void;
  get(commandId: string): { value: unknown } | undefined;
}

export interface DeliveryLog {
  append(projectId: string, event: ProjectEvent): Delivery;
  /** Those that are still kept, oldest first. */
  after(sequence: number, limit: number): Delivery[];
  lastSequence(): number;
}

export interface PreferenceStore {
  set(name: string, value: unknown): void;
  all(): Record<string, unknown>;
}

export interface DataStores {
  receipts: ReceiptStore;
  deliveries: DeliveryLog;
  preferences: PreferenceStore;
  checksums: ChecksumStore;
  factLog: FactLog;
  checkpoints: CheckpointStore;
  quarantine: Quarantine;
  admin: DatabaseAdmin;
}

export interface BackedUpFile {
  backup: Backup;
  /** From the data folder, with forward slashes. */
  path: string;
  bytes: number;
  modifiedAt: number;
  sha256: string;
}

/** The backups of one data folder, each a copy of the database and of every project's files. */
export interface BackupStore {
  folder: string;
  /** The last made first, whatever their times. */
  list(): Promise<Backup[]>;
  /** The backup is whole, verified and on disk when this succeeds, or absent. */
  create(reason: Backup["reason"], at: number): Promise<Result<Backup>>;
  /** Reads the backup through, and says which of its two parts are as they were written. */
  verify(name: string): Promise<{ database: boolean; files: boolean }>;
  /** The project files that each backup lists, the last made first. */
  recordedFiles(): Promise<BackedUpFile[]>;
  remove(name: string): Promise<void>;
}

/** Whether the files at the database's path are still those that storage has open, as it left them. */
export interface DatabaseWatch {
  /** Looks now. Once true, it stays so. */
  isDisplaced(): boolean;
  onDisplaced(listener: () => void): void;
  /** Differs after each change to those files or to their folder. */
  folderState(): string;
}

export interface Reinstatement {
  /** Leaves a sound database at the path and the texts beside it, and deletes nothing that it found there. */
  reinstate(texts: SessionText[]): Promise<void>;
  /** What the storage process before this one left, until it is cleared. */
  pending(): Displacement | undefined;
  clear(): void;
}
