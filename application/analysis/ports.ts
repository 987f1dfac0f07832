import type { SourcePassage } from "../../domain/evidence/source-passages.ts";
import type { Clock } from "../async/clock.ts";
import type { ModelsContract } from "../contracts/models.ts";
import type { Thread } from "../rpc/contract.ts";
import type { WorkspaceFiles } from "../storage/library/ports.ts";
import type { Stores } from "../storage/ports.ts";

/** Sources and the draft are indexed apart, so that neither changes what is rare in the other. */
export type Corpus = "sources" | "draft";

export interface IndexedPassage extends SourcePassage {
  /** A source or a document. */
  ownerId: string;
  /** Its place among the passages of its source, or of its block. */
  ordinal: number;
  blockId?: string | undefined;
}

export interface PassageQuery {
  /** A passage matches if it holds any of these. Each is one term, or a run of terms with spaces between. */
  keys: string[];
  limit: number;
  ownerIds?: string[] | undefined;
}

/** One project's full-text index. All that it holds can be made again from the project. */
export interface PassageIndex {
  add(corpus: Corpus, passage: IndexedPassage): void;
  /** Removes the passages of one block, or else all of the owner's. */
  remove(corpus: Corpus, ownerId: string, blockId?: string): void;
  /** The best by BM25 first. */
  search(corpus: Corpus, query: PassageQuery): IndexedPassage[];
  /** How many passages hold the key, or with none, how many there are. */
  count(corpus: Corpus, key?: string): number;
  /** The first indexed term that begins so. */
  complete(corpus: Corpus, prefix: string): string | undefined;
  /** A source's passages from one ordinal up to and including another. */
  range(sourceId: string, first: number, last: number): IndexedPassage[];
  /** Small records that are kept with the passages, by topic and name. `undefined` deletes one. */
  note(topic: string, name: string, value: unknown): void;
  notes<Value>(topic: string): Map<string, Value>;
  transaction(work: () => void): void;
  /** If the fault that ends its use shows it to be damaged, it is empty when it is next opened. */
  close(fault?: unknown): void;
}

export interface SourceFiles extends Pick<WorkspaceFiles, "readSource"> {
  /** Differs once the file has been written to. Undefined if it is missing. */
  sourceStamp(projectId: string, name: string): string | undefined;
}

/** The on-device checker's models. A thread starts, and loads a model, only when it is called. */
export interface ModelPorts {
  areInstalled(): boolean;
  searching: Thread<ModelsContract>;
  judging: Thread<ModelsContract>;
}

export interface AnalysisPorts {
  /** Only ever read. */
  stores: Stores;
  files: SourceFiles;
  clock: Clock;
  models: ModelPorts;
  openIndex(projectId: string): PassageIndex;
}
