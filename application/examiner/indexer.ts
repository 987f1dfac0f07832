import { mentionsIn } from "../../domain/checks/names.ts";
import type { BlockVersion } from "../../domain/document/changes.ts";
import type { Document } from "../../domain/document/document.ts";
import { INLINE_OBJECT, textOf } from "../../domain/document/passage.ts";
import type { Whereabouts } from "../../domain/evidence/evidence.ts";
import { sourcePassages } from "../../domain/evidence/source-passages.ts";
import type { Source } from "../../domain/source/source.ts";
import { Signal } from "../signal.ts";
import type { ExaminerPorts, IndexedPassage, PassageIndex } from "./ports.ts";

const blocksTopic = (documentId: string) => `blocks of ${documentId}`;

/**
 * Keeps a project's index level with the project. It compares the two instead of following events, so it
 * cannot miss an import, a rename, a trip to the trash or a crash half way through.
 */
export class Indexer {
  sources = new Map<string, Source>();
  documents = new Map<string, Document>();
  /** Rises whenever a source comes or goes. */
  sourcesVersion: number;
  readonly changed = new Signal<void>();
  /** For each document, the revision at which each indexed block last changed. */
  readonly #stamps = new Map<string, Map<string, number>>();
  #projectRevision: number | undefined;
  #catchingUp: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly projectId: string,
    private readonly index: PassageIndex,
    private readonly ports: ExaminerPorts,
  ) {
    this.sourcesVersion = index.notes<number>("versions").get("sources") ?? 0;
  }

  catchUp(): Promise<void> {
    const caughtUp = this.#catchingUp.then(() => this.#catchUp());
    this.#catchingUp = caughtUp.catch(() => undefined);
    return caughtUp;
  }

  stampsOf(documentId: string): Map<string, number> {
    const stamps = this.#stamps.get(documentId) ?? this.index.notes<number>(blocksTopic(documentId));
    this.#stamps.set(documentId, stamps);
    return stamps;
  }

  namesInSources(): Set<string> {
    return new Set([...this.index.notes<string[]>("names").values()].flat());
  }

  /** File names and titles are looked up, never indexed, so a rename costs nothing. */
  whereabouts({ ownerId, blockId, heading, page }: IndexedPassage): Whereabouts {
    return blockId === undefined
      ? { source: this.sources.get(ownerId)?.name ?? "", sourceId: ownerId, heading, page }
      : { source: this.documents.get(ownerId)?.title ?? "", documentId: ownerId, blockId };
  }

  async #catchUp(): Promise<void> {
    const { stores } = this.ports;
    const revision = stores.projects.get(this.projectId)?.revision;
    this.sources = new Map(stores.sources.list(this.projectId).map((source) => [source.id, source]));
    this.documents = new Map(stores.documents.list(this.projectId).map((each) => [each.id, each]));
    if (revision === this.#projectRevision) return;
    await this.#catchUpSources();
    this.#catchUpDocuments();
    this.#projectRevision = revision;
    this.changed.emit();
  }

  async #catchUpSources(): Promise<void> {
    const { index } = this;
    const indexed = index.notes<true>("sources");
    for (const ownerId of indexed.keys()) {
      if (this.sources.has(ownerId)) continue;
      index.transaction(() => {
        index.remove("sources", ownerId);
        this.#noteSource(ownerId, undefined);
      });
    }
    for (const source of this.sources.values()) {
      if (indexed.has(source.id)) continue;
      // A file that has gone missing must not take the other sources with it. It is tried again next time.
      const bytes = await this.ports.files.readSource(this.projectId, source.name).catch(() => undefined);
      if (!bytes) continue;
      index.transaction(() => {
        let ordinal = 0;
        const names = new Set<string>();
        for (const passage of sourcePassages(new TextDecoder().decode(bytes))) {
          index.add("sources", { ...passage, ownerId: source.id, ordinal: ordinal++ });
          for (const { name } of mentionsIn(passage.text)) names.add(name);
        }
        this.#noteSource(source.id, [...names]);
      });
    }
  }

  #noteSource(sourceId: string, names: string[] | undefined): void {
    this.index.note("sources", sourceId, names && true);
    this.index.note("names", sourceId, names);
    this.index.note("versions", "sources", ++this.sourcesVersion);
  }

  #catchUpDocuments(): void {
    const { index } = this;
    const indexed = index.notes<number>("documents");
    for (const documentId of new Set([...indexed.keys(), ...this.documents.keys()])) {
      const revision = this.documents.get(documentId)?.revision;
      if (revision === indexed.get(documentId)) continue;
      index.transaction(() => {
        this.#catchUpBlocks(documentId);
        index.note("documents", documentId, revision);
      });
    }
  }

  #catchUpBlocks(documentId: string): void {
    const { blocks } = this.ports.stores;
    const indexed = this.stampsOf(documentId);
    const versions = this.documents.has(documentId) ? blocks.list(documentId, { filter: "all" }) : [];
    const current = new Map(versions.map(({ block, changedAt }) => [block.id, changedAt]));
    for (const blockId of new Set([...indexed.keys(), ...current.keys()])) {
      if (indexed.get(blockId) === current.get(blockId)) continue;
      this.#putBlock(documentId, blockId, current.has(blockId) ? blocks.get(documentId, blockId) : undefined);
    }
    this.#stamps.set(documentId, current);
  }

  #putBlock(ownerId: string, blockId: string, version: BlockVersion | undefined): void {
    this.index.remove("draft", ownerId, blockId);
    this.index.note(blocksTopic(ownerId), blockId, version?.changedAt);
    const text = version && textOf(version.block).replaceAll(INLINE_OBJECT, "");
    if (text?.trim()) this.index.add("draft", { ownerId, blockId, ordinal: 0, text });
  }
}
