import { wordCountOf } from "../../../domain/document/word-count.ts";
import { matcherFor, type Match, type Query } from "../../../domain/find/query.ts";
import { fits, replaceInBlock, type Swap } from "../../../domain/find/replace.ts";
import { hitsIn, listMatches, searchTextsOf, type SearchText } from "../../../domain/find/search-text.ts";
import { ok } from "../../../domain/result.ts";
import type { Committer } from "../committer.ts";
import type { Documents } from "../documents.ts";
import type { Stores } from "../ports.ts";

interface PlainText {
  projectId: string;
  revision: number;
  passages: SearchText[];
  words?: number;
}

/** Counts, finds and replaces across documents. Each one's plain text is kept until its revision moves. */
export class Manuscript {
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

  planReplace(documentIds: string[], query: Query, replacement: string): Swap[] {
    const matcher = matcherFor(query);
    return documentIds.flatMap((documentId) => {
      const matching = this.#textOf(documentId)?.passages.filter(
        (passage) => hitsIn(passage, matcher).length > 0,
      );
      return [...new Set(matching?.map(({ blockId }) => blockId))].flatMap((blockId) => {
        const before = this.stores.blocks.get(documentId, blockId)?.block;
        return before ? [{ documentId, before, after: replaceInBlock(before, matcher, replacement) }] : [];
      });
    });
  }

  swap(commandId: string, swaps: Swap[]) {
    return this.committer.once(commandId, (commit) => {
      let skipped = swaps.length;
      for (const [documentId, own] of Map.groupBy(swaps, (swap) => swap.documentId)) {
        const put = own.flatMap((swap) => {
          const present = this.stores.blocks.get(documentId, swap.before.id);
          return present && fits(swap, present.block)
            ? [{ position: present.position, block: swap.after }]
            : [];
        });
        const document = this.stores.documents.get(documentId);
        if (document && put.length > 0) this.documents.revise(commit, document, { put, remove: [] });
        skipped -= put.length;
      }
      return ok({ skipped });
    });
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
