import { sentencesToJudge, type DraftSentence } from "../../../domain/evidence/on-device/statements.ts";
import type { IndexedProject } from "../indexed-project.ts";

interface ReadBlock {
  changedRevision: number;
  sentences: DraftSentence[];
}

/** The draft as sentences. A block is read again only when it has changed. */
export class DraftSentences {
  readonly #documents = new Map<string, { revision: number; blocks: Map<string, ReadBlock> }>();

  constructor(private readonly project: IndexedProject) {}

  /** By block, in the document's order. */
  of(documentId: string): ReadonlyMap<string, ReadBlock> {
    const { project } = this;
    const revision = project.documents.get(documentId)?.revision ?? 0;
    const earlier = this.#documents.get(documentId);
    if (earlier?.revision === revision) return earlier.blocks;
    const blocks = new Map<string, ReadBlock>();
    for (const [blockId, { changedRevision }] of project.blocksOf(documentId)) {
      const known = earlier?.blocks.get(blockId);
      blocks.set(
        blockId,
        known?.changedRevision === changedRevision ? known : this.#read(documentId, blockId),
      );
    }
    this.#documents.set(documentId, { revision, blocks });
    return blocks;
  }

  #read(documentId: string, blockId: string): ReadBlock {
    const version = this.project.stores.blocks.get(documentId, blockId);
    return {
      changedRevision: version?.changedRevision ?? 0,
      sentences: version ? sentencesToJudge(version.block) : [],
    };
  }
}
