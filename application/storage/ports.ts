import type { Delivery, ProjectEvent } from "../../domain/data/delivery/event.ts";
import type { ListName } from "../../domain/library/project-lists.ts";
import type { Project } from "../../domain/library/project.ts";
import type { Source } from "../../domain/library/source/source.ts";
import type { Attachment } from "../../domain/library/transfer/image.ts";
import type { BlockVersion } from "../../domain/manuscript/document/changes.ts";
import type { Document } from "../../domain/manuscript/document/document.ts";
import type { BlockFilter } from "../../domain/partner/reading/page.ts";
import type { ReadMark } from "../../domain/partner/reading/reading-record.ts";
import type { Result } from "../../domain/result.ts";
import type { Fact } from "../../domain/suggestion/fact.ts";
import type { Suggestion } from "../../domain/suggestion/suggestion.ts";
import type { OutsideFile } from "../contracts/transfers.ts";
import type { MaintenanceStores } from "./data/ports.ts";
import type { ClaimStore } from "./evidence/ports.ts";
import type { TrashStore } from "./library/ports.ts";
import type { RevisionStore } from "./manuscript/ports.ts";
import type { PartnerStores } from "./partner/ports.ts";

export interface ProjectStore {
  put(project: Project): void;
  get(id: string): Project | undefined;
  /** The most recently opened first. */
  list(): Project[];
  markOpened(id: string, at: number): void;
}

export interface DocumentStore {
  put(document: Document): void;
  get(id: string): Document | undefined;
  list(projectId: string): Document[];
}

export interface BlockQuery {
  filter: BlockFilter;
  /** At or after this position. */
  from?: string;
  limit?: number;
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

export interface SourceStore {
  put(source: Source): void;
  get(id: string): Source | undefined;
  list(projectId: string): Source[];
}

export interface SuggestionStore {
  /** Appends an immutable fact, and makes `state` the projection of its suggestion. */
  append(fact: Fact, state: Suggestion, at: number): void;
  get(id: string): Suggestion | undefined;
  facts(id: string): Fact[];
  /** The newest `limit`, oldest first. */
  list(documentId: string, status: Suggestion["status"], limit?: number): Suggestion[];
  /** The outdated ones that are anchored in one of the blocks, or whose quote is in the text. Oldest first. */
  outdatedIn(documentId: string, blockIds: string[], text: string): Suggestion[];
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

export interface ListStore {
  read(projectId: string, list: ListName): string[];
  write(projectId: string, list: ListName, entries: string[]): void;
}

export interface PreferenceStore {
  set(name: string, value: unknown): void;
  all(): Record<string, unknown>;
}

export interface Stores extends PartnerStores, MaintenanceStores {
  preferences: PreferenceStore;
  lists: ListStore;
  projects: ProjectStore;
  documents: DocumentStore;
  blocks: BlockStore;
  revisions: RevisionStore;
  sources: SourceStore;
  trash: TrashStore;
  suggestions: SuggestionStore;
  claims: ClaimStore;
  receipts: ReceiptStore;
  deliveries: DeliveryLog;
  /** All of the work is on disk when this returns, and none of it if it throws. */
  transaction<T>(work: () => T): T;
  close(): void;
}

/** The folder of files that each project has beside the database. */
export interface WorkspaceFiles {
  /** Creates the project's folder if need be, and returns its path. */
  prepare(projectId: string): string;
  sourceNames(projectId: string): string[];
  hasSource(projectId: string, name: string): boolean;
  /** The file is whole and on disk when this resolves, or absent. */
  writeSource(projectId: string, name: string, bytes: Uint8Array): Promise<void>;
  readSource(projectId: string, name: string): Promise<Uint8Array>;
  renameSource(projectId: string, name: string, newName: string): void;
  removeSource(projectId: string, name: string): Promise<void>;
  /** An image, or the original of a source. Whole and on disk when this resolves, or absent. */
  writeAttachment(projectId: string, attachment: Attachment): Promise<void>;
  readAttachment(projectId: string, path: string): Promise<Uint8Array | undefined>;
  /** Or a folder of them. */
  removeAttachment(projectId: string, path: string): Promise<void>;
  /** With its search index, which nothing may have open. */
  removeProject(projectId: string): Promise<void>;
  /** Moves a folder of attachments, if there is one. */
  moveAttachments(projectId: string, folder: string, toProjectId: string): void;
}

/** With `within`, a file that a link leads to outside that folder is refused as "outside". */
export type ReadOutsideFile = (
  file: OutsideFile,
  maxBytes: number,
  within?: string,
) => Promise<Result<Uint8Array>>;
