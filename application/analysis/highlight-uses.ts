import type { Use } from "../../domain/evidence/highlights/listing.ts";
import { blockWords, SoughtWords, type BlockWords } from "../../domain/evidence/highlights/uses.ts";
import { nextTurn } from "../async/next-turn.ts";
import type { IndexedProject } from "./indexed-project.ts";

const BLOCKS_A_TURN = 100;

interface ReadBlock extends BlockWords {
  changedRevision: number;
  quoted: Set<string>;
}

/** The first use in each document, by the id of a highlight that is quoted and by the Markdown of a citation. */
export type Uses = Record<Use["kind"], Map<string, Use[]>>;

/** Where the draft uses highlights. A block is read again only when it changes. */
export class HighlightUses {
  #blocks = new Map<string, Map<string, ReadBlock>>();
  readonly #sought = new SoughtWords();
  /** The words that are sought, by the id of their highlight. */
  readonly #quotes = new Map<string, string>();

  constructor(private readonly project: IndexedProject) {}

  async find(highlights: { id: string; quote: string }[]): Promise<Uses> {
    const added = this.#seek(highlights.filter(({ id, quote }) => this.#quotes.get(id) !== quote));
    const uses: Uses = { quoted: new Map(), cited: new Map() };
    const blocks = new Map<string, Map<string, ReadBlock>>();
    let reads = 0;
    for (const documentId of this.project.documents.keys()) {
      const current = blocks.set(documentId, new Map()).get(documentId)!;
      for (const [blockId, { changedRevision }] of this.project.blocksOf(documentId)) {
        let block = this.#blocks.get(documentId)?.get(blockId);
        if (block?.changedRevision !== changedRevision) {
          if (++reads % BLOCKS_A_TURN === 0) await nextTurn();
          block = this.#read(documentId, blockId, changedRevision);
        } else if (added) for (const id of added.quotedIn(block)) block.quoted.add(id);
        current.set(blockId, block);
        for (const id of block.quoted) note(uses, id, { kind: "quoted", documentId, blockId });
        for (const citation of block.citations) note(uses, citation, { kind: "cited", documentId, blockId });
      }
    }
    this.#blocks = blocks;
    return uses;
  }

  /** Gives the new ones by themselves, for the blocks that have been read already. */
  #seek(highlights: { id: string; quote: string }[]): SoughtWords | undefined {
    const added = highlights.length > 0 && this.#blocks.size > 0 ? new SoughtWords() : undefined;
    for (const { id, quote } of highlights) {
      this.#quotes.set(id, quote);
      this.#sought.add(id, quote);
      added?.add(id, quote);
    }
    return added;
  }

  #read(documentId: string, blockId: string, changedRevision: number): ReadBlock {
    const version = this.project.stores.blocks.get(documentId, blockId);
    const words = version ? blockWords(version.block) : { wordings: [], citations: [] };
    return { ...words, changedRevision, quoted: this.#sought.quotedIn(words) };
  }
}

function note(uses: Uses, key: string, use: Use): void {
  const earlier = uses[use.kind].get(key) ?? [];
  if (earlier.at(-1)?.documentId !== use.documentId) uses[use.kind].set(key, [...earlier, use]);
}
