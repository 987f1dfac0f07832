import type { Block } from "../../../domain/manuscript/document/block.ts";
import type { PlacedBlock } from "../../../domain/manuscript/document/changes.ts";
import { wordCountOf } from "../../../domain/manuscript/document/word-count.ts";
import { matcherFor, type Match, type Query } from "../../../domain/manuscript/find/query.ts";
import {
  planReplace,
  replaceInBlock,
  type ReplacedDocument,
} from "../../../domain/manuscript/find/replace.ts";
import { listMatches, searchTextsOf, type SearchText } from "../../../domain/manuscript/find/search-text.ts";
import { undoReplace } from "../../../domain/manuscript/find/undo-replace.ts";
import type { Replacement } from "../../contracts/manuscript.ts";
import type { Commit, Committer } from "../committer.ts";
import type { Stores } from "../ports.ts";
import type { Documents } from "./documents.ts";

interface PlainText {
  projectId: string;
  revision: number;
  passages: SearchText[];
  words?: number;
}

/** Counts, finds and replaces across documents. Each one's plain text is kept until its revision moves. */
export class ManuscriptSearch {
  readonly #texts = new Map<string, PlainText>();

  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly documents: Documents,
  ) {}

  countWords(documentIds: string[]): number {
    let total = 0;
    for (const documentId of documentIds) {
      const plain = this.#textOf(documentId);
      if (plain) total += plain.words ??= wordCountOf(plain.passages).words;
    }
    return total;
  }

  find(documentIds: string[], query: Query, limit: number): Match[] {
    const matcher = matcherFor(query);
    const matches: Match[] = [];
    for (const documentId of documentIds) {
      const passages = this.#textOf(documentId)?.passages ?? [];
      matches.push(...listMatches(documentId, passages, matcher, limit - matches.length));
      if (matches.length === limit) break;
    }
    return matches;
  }

  replace(documentIds: string[], { query, replacement }: Replacement): ReplacedDocument[] {
    const matcher = matcherFor(query);
    return this.committer.run((commit) =>
      documentIds.flatMap((id) => {
        const passages = this.#textOf(id)?.passages ?? [];
        const stored = new Map<string, PlacedBlock>();
        const blockOf = (blockId: string) =>
          stored.set(blockId, this.stores.blocks.get(id, blockId)!).get(blockId)!.block;
        const planned = planReplace({ id, passages, blockOf }, matcher, replacement);
        const blocks = planned?.originals.map((block) => replaceInBlock(block, matcher, replacement)) ?? [];
        this.#put(commit, id, blocks, stored);
        return planned ?? [];
      }),
    );
  }

  undoReplace(documents: ReplacedDocument[], { query, replacement }: Replacement): number {
    const matcher = matcherFor(query);
    return this.committer.run((commit) =>
      documents.reduce((sum, replaced) => {
        const versions = this.stores.blocks.list(replaced.documentId, { filter: "all" });
        const present = versions.map(({ block }) => block);
        const { blocks, left } = undoReplace(present, replaced, matcher, replacement);
        this.#put(
          commit,
          replaced.documentId,
          blocks,
          new Map(versions.map((each) => [each.block.id, each])),
        );
        return sum + left;
      }, 0),
    );
  }

  /** Each block takes the place of the stored one with its id. */
  #put(commit: Commit, documentId: string, blocks: Block[], stored: Map<string, PlacedBlock>): void {
    const document = this.stores.documents.get(documentId);
    const put = blocks.map((block) => ({ block, position: stored.get(block.id)!.position }));
    if (document && put.length > 0) this.documents.revise(commit, document, { put, remove: [] });
  }

  #textOf(documentId: string): PlainText | undefined {
    const document = this.stores.documents.get(documentId);
    if (!document) return undefined;
    const { projectId, revision } = document;
    if (this.#texts.get(documentId)?.revision !== revision) {
      // Only one project's text is held.
      if (this.#texts.values().next().value?.projectId !== projectId) this.#texts.clear();
      const versions = this.stores.blocks.list(documentId, { filter: "all" });
      this.#texts.set(documentId, {
        projectId,
        revision,
        passages: versions.flatMap(({ block }) => searchTextsOf(block)),
      });
    }
    return this.#texts.get(documentId);
  }
}
