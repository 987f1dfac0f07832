import type { BookFact } from "../../domain/evidence/book-facts/book-fact.ts";
import { FactIndex, weighTraits, type WeighedFact } from "../../domain/evidence/book-facts/fact-index.ts";
import { hasItsSentence, withoutObjects } from "../../domain/evidence/claim.ts";
import type { Document } from "../../domain/manuscript/document/document.ts";
import { textOf } from "../../domain/manuscript/document/passage.ts";
import type { Stores } from "../storage/ports.ts";

interface Read {
  /** Of the document's facts. */
  stamp: string;
  stored: BookFact[];
  /** Of the document itself. */
  version: string;
  headings: Map<string, { changedRevision: number; heading: string }>;
  facts: WeighedFact[];
}

/** A project's living facts, in the order of the book. Only what has changed is read again. */
export class PlacedFacts {
  #read = new Map<string, Read>();
  #index = new FactIndex([]);

  constructor(
    private readonly stores: Stores,
    private readonly projectId: string,
  ) {}

  index(): FactIndex {
    const documents = this.stores.documents.list(this.projectId);
    const before = [...this.#read.values()];
    this.#read = new Map(
      documents.flatMap((document) => {
        const read = this.#readDocument(document, documents.length === 1);
        return read ? [[document.id, read]] : [];
      }),
    );
    const now = [...this.#read.values()];
    if (now.length !== before.length || now.some((read, index) => read !== before[index]))
      this.#index = new FactIndex(now.flatMap(({ facts }) => facts));
    return this.#index;
  }

  #readDocument({ id: documentId, title, revision }: Document, isAlone: boolean): Read | undefined {
    const { bookFacts, blocks } = this.stores;
    const [known, stamp] = [this.#read.get(documentId), bookFacts.stamp(documentId)];
    const version = `${revision} ${isAlone} ${title}`;
    if (!stamp) return undefined;
    if (known?.stamp === stamp && known.version === version) return known;

    const stored = known?.stamp === stamp ? known.stored : bookFacts.list(documentId).filter(hasItsSentence);
    const byBlock = Map.groupBy(stored, ({ anchor }) => anchor.blockId);
    const traits = new Map(known?.facts.map((fact) => [fact.id, fact.traits]));
    const read: Read = { stamp, stored, version, headings: new Map(), facts: [] };
    let chapter = title;
    for (const { blockId, changedRevision } of blocks.stamps(documentId)) {
      const cached = known?.headings.get(blockId);
      const heading =
        cached?.changedRevision === changedRevision ? cached.heading : this.#headingAt(documentId, blockId);
      read.headings.set(blockId, { changedRevision, heading });
      if (heading) chapter = isAlone || heading.includes(title) ? heading : `${title}, ${heading}`;
      for (const { id, about, says, anchor, page } of byBlock.get(blockId) ?? []) {
        const fact = { id, about, says, documentId, blockId, sentence: anchor.quote, chapter, page };
        read.facts.push({ ...fact, traits: traits.get(id) ?? weighTraits(fact) });
      }
    }
    return read;
  }

  #headingAt(documentId: string, blockId: string): string {
    const block = this.stores.blocks.get(documentId, blockId)?.block;
    return block?.type === "heading" ? withoutObjects(textOf({ ...block, children: [] })).trim() : "";
  }
}
