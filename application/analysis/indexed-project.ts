import { mentionsIn } from "../../domain/evidence/checks/mentions.ts";
import { withoutObjects } from "../../domain/evidence/claim.ts";
import type { Evidence, Whereabouts } from "../../domain/evidence/evidence.ts";
import type { Ranked } from "../../domain/evidence/ranking.ts";
import { joinPassages, passageAt, sourcePassages } from "../../domain/evidence/source-passages.ts";
import { isRecognisedPage } from "../../domain/library/scan/recognition.ts";
import type { Source } from "../../domain/library/source/source.ts";
import { isHeading } from "../../domain/manuscript/document/block.ts";
import type { Document } from "../../domain/manuscript/document/document.ts";
import { textOf } from "../../domain/manuscript/document/passage.ts";
import type { Span } from "../../domain/manuscript/text/fold.ts";
import { countWords } from "../../domain/manuscript/text/words.ts";
import { SerialQueue } from "../async/serial-queue.ts";
import { sha256Of } from "../storage/data/checksum.ts";
import { PassageSearch } from "./passage-search.ts";
import type { AnalysisPorts, IndexedPassage, PassageIndex } from "./ports.ts";
import { SourceWording } from "./source-wording.ts";

interface IndexedBlock {
  changedRevision: number;
  words: number;
}

interface IndexedFile {
  stamp: string;
  sha256: string;
  /** The version of the sources that first had this text. */
  version: number;
}

const blocksTopic = (documentId: string) => `blocks of ${documentId}`;

/**
 * A project, with an index that is kept level with it. It compares the two instead of following events, so it
 * cannot miss an import, a rename, a trip to the trash or a crash half way through.
 */
export class IndexedProject {
  sources = new Map<string, Source>();
  documents = new Map<string, Document>();
  /** Rises whenever a source comes, goes or changes. */
  sourcesVersion: number;
  readonly stores: AnalysisPorts["stores"];
  readonly search: PassageSearch;
  readonly wording: SourceWording;
  readonly #blocks = new Map<string, Map<string, IndexedBlock>>();
  readonly #files: Map<string, IndexedFile>;
  #projectRevision: number | undefined;
  readonly #queue = new SerialQueue();

  constructor(
    private readonly projectId: string,
    readonly index: PassageIndex,
    private readonly ports: AnalysisPorts,
  ) {
    this.stores = ports.stores;
    this.search = new PassageSearch(index);
    this.wording = new SourceWording(index);
    this.sourcesVersion = index.notes<number>("versions").get("sources") ?? 0;
    this.#files = index.notes("sources");
  }

  catchUp(): Promise<void> {
    return this.#queue.run(() => this.#catchUp());
  }

  /** In the document's order. */
  blocksOf(documentId: string): ReadonlyMap<string, IndexedBlock> {
    return this.#blocks.get(documentId) ?? new Map();
  }

  /** Those that have come or changed since a version of the sources. */
  sourcesSince(version: number): string[] {
    return [...this.#files].flatMap(([id, file]) => (file.version > version ? id : []));
  }

  namesInSources(): Set<string> {
    return new Set([...this.index.notes<string[]>("names").values()].flat());
  }

  /** File names and titles are looked up, never indexed, so a rename costs nothing. */
  whereabouts({ ownerId, blockId, heading, page }: IndexedPassage): Whereabouts {
    if (blockId !== undefined)
      return { source: this.documents.get(ownerId)?.title ?? "", documentId: ownerId, blockId };
    const source = this.sources.get(ownerId);
    const isRecognised = source && isRecognisedPage(source, page);
    return {
      source: source?.name ?? "",
      sourceId: ownerId,
      heading,
      page,
      ...(isRecognised && { isRecognised }),
    };
  }

  /** Only for a passage of the draft. It is looked up, since a heading can change without its paragraphs. */
  headingOver({ ownerId, blockId }: IndexedPassage): string | undefined {
    const { blocks } = this.stores;
    const own = blockId === undefined ? undefined : blocks.get(ownerId, blockId);
    const heading =
      own && !isHeading(own.block) ? blocks.before(ownerId, own.position, "headings") : undefined;
    return heading && withoutObjects(textOf(heading.block));
  }

  /** Words, with the place that tells them from their twins. The span counts in the joined text of the stretch. */
  evidence(stretch: IndexedPassage[], { from, to }: Span): Evidence {
    const start = stretch[0]!.offset;
    return {
      ...this.whereabouts(passageAt(stretch, from)),
      // The words may run on from a typeset page to a scanned one.
      ...(this.whereabouts(passageAt(stretch, to - 1)).isRecognised && { isRecognised: true }),
      quote: joinPassages(stretch).slice(from, to),
      ...(start !== undefined && { offset: start + from }),
    };
  }

  /** The sentence for which a search found a passage. */
  evidenceOf({ candidate, sentence }: Ranked<IndexedPassage>): Evidence {
    const from = candidate.text.indexOf(sentence);
    return this.evidence([candidate], { from, to: from + sentence.length });
  }

  async #catchUp(): Promise<void> {
    const { stores } = this;
    const revision = stores.projects.get(this.projectId)?.revision;
    this.sources = new Map(stores.sources.list(this.projectId).map((source) => [source.id, source]));
    this.documents = new Map(stores.documents.list(this.projectId).map((each) => [each.id, each]));
    await this.#catchUpSources();
    if (revision === this.#projectRevision) return;
    this.#catchUpDocuments();
    this.#projectRevision = revision;
    this.search.forgetCounts("draft");
  }

  /** Looks at each file, since one can be copied back or changed by hand with no word to the project. */
  async #catchUpSources(): Promise<void> {
    const { index, projectId } = this;
    const { files } = this.ports;
    for (const ownerId of this.#files.keys()) {
      if (!this.sources.has(ownerId)) index.transaction(() => this.#indexSource(ownerId, undefined));
    }
    for (const { id, name } of this.sources.values()) {
      const [stamp, indexed] = [files.sourceStamp(projectId, name), this.#files.get(id)];
      if (stamp === undefined || stamp === indexed?.stamp) continue;
      // A file that cannot be read must not take the other sources with it. It is tried again next time.
      const bytes = await files.readSource(projectId, name).catch(() => undefined);
      if (!bytes) continue;
      const sha256 = await sha256Of(bytes);
      const isSameText = sha256 === indexed?.sha256;
      index.transaction(() => {
        if (!isSameText) this.#indexSource(id, new TextDecoder().decode(bytes));
        this.#noteFile(id, { stamp, sha256, version: isSameText ? indexed.version : this.sourcesVersion });
      });
    }
  }

  /** With no text, the source leaves the index. */
  #indexSource(ownerId: string, text: string | undefined): void {
    const { index } = this;
    if (this.#files.has(ownerId)) index.remove("sources", ownerId);
    const texts: string[] = [];
    const names = new Set<string>();
    for (const passage of sourcePassages(text ?? "")) {
      index.add("sources", { ...passage, ownerId, ordinal: texts.push(passage.text) - 1 });
      for (const { name } of mentionsIn(passage.text)) names.add(name);
    }
    this.wording.note(ownerId, text, texts);
    if (text === undefined) this.#noteFile(ownerId, undefined);
    index.note("names", ownerId, text === undefined ? undefined : [...names]);
    index.note("versions", "sources", ++this.sourcesVersion);
    this.search.forgetCounts("sources");
  }

  #noteFile(sourceId: string, file: IndexedFile | undefined): void {
    this.index.note("sources", sourceId, file);
    if (file) this.#files.set(sourceId, file);
    else this.#files.delete(sourceId);
  }

  #catchUpDocuments(): void {
    const { index } = this;
    const indexed = index.notes<number>("documents");
    for (const documentId of new Set([...indexed.keys(), ...this.documents.keys()])) {
      const revision = this.documents.get(documentId)?.revision;
      if (revision === indexed.get(documentId) && this.#blocks.has(documentId)) continue;
      index.transaction(() => {
        this.#catchUpBlocks(documentId);
        index.note("documents", documentId, revision);
      });
    }
  }

  #catchUpBlocks(documentId: string): void {
    const indexed = this.#blocks.get(documentId) ?? this.index.notes<IndexedBlock>(blocksTopic(documentId));
    const stamps = this.documents.has(documentId) ? this.stores.blocks.stamps(documentId) : [];
    const current = new Map<string, IndexedBlock>();
    for (const { blockId, changedRevision } of stamps) {
      const known = indexed.get(blockId);
      current.set(
        blockId,
        known?.changedRevision === changedRevision
          ? known
          : this.#indexBlock(documentId, blockId, changedRevision),
      );
    }
    for (const blockId of indexed.keys()) {
      if (current.has(blockId)) continue;
      this.index.remove("draft", documentId, blockId);
      this.index.note(blocksTopic(documentId), blockId, undefined);
    }
    this.#blocks.set(documentId, current);
  }

  #indexBlock(ownerId: string, blockId: string, changedRevision: number): IndexedBlock {
    const version = this.stores.blocks.get(ownerId, blockId);
    const text = version ? withoutObjects(textOf(version.block)) : "";
    const indexed = { changedRevision, words: countWords(text) };
    this.index.remove("draft", ownerId, blockId);
    if (indexed.words > 0) this.index.add("draft", { ownerId, blockId, ordinal: 0, text });
    this.index.note(blocksTopic(ownerId), blockId, indexed);
    return indexed;
  }
}
