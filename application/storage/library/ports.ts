import type { ListName } from "../../../domain/library/project-lists.ts";
import type { Project } from "../../../domain/library/project.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import type { Attachment } from "../../../domain/library/transfer/image.ts";
import type { Trashed } from "../../../domain/library/trash.ts";
import type { Block } from "../../../domain/manuscript/document/block.ts";
import type { Result } from "../../../domain/result.ts";
import type { OutsideFile } from "../../contracts/library.ts";
import type { ByteRange } from "../../contracts/reader.ts";

export interface ProjectStore {
  put(project: Project): void;
  get(id: string): Project | undefined;
  /** The most recently opened first. */
  list(): Project[];
  markOpened(id: string, at: number): void;
}

export interface SourceStore {
  put(source: Source): void;
  get(id: string): Source | undefined;
  list(projectId: string): Source[];
}

export interface ListStore {
  read(projectId: string, list: ListName): string[];
  write(projectId: string, list: ListName, entries: string[]): void;
}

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

export interface LibraryStores {
  projects: ProjectStore;
  sources: SourceStore;
  lists: ListStore;
  trash: TrashStore;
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
  /** Of the one file in a folder of originals. */
  originalName(projectId: string, folder: string): Promise<string | undefined>;
  /** Of that file. Fewer bytes come at its end. Undefined if there is none. */
  readOriginalRanges(
    projectId: string,
    folder: string,
    ranges: ByteRange[],
  ): Promise<{ pieces: Uint8Array[]; size: number } | undefined>;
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

export type Download = (url: string, maxBytes: number) => Promise<Result<Uint8Array>>;

export interface FirstDocument {
  title: string;
  blocks: Block[];
}

export interface Sample {
  essay: FirstDocument;
  sources: { name: string; bytes: Uint8Array }[];
}

export type ReadSample = () => Promise<Sample>;
