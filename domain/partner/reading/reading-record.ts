import { anchorQuote, type Anchor } from "../../manuscript/anchor/anchor.ts";
import { passagesOf, type Passage } from "../../manuscript/document/passage.ts";
import { ok, type Result } from "../../result.ts";
import type { LabelledPage } from "../judging/labelled-page.ts";
import type { Page } from "./page.ts";

/** About what a large model can still have in view. Older text must be read again to be quoted. */
const MAX_REMEMBERED_BLOCKS = 2_000;

export interface ReadMark {
  documentId: string;
  blockId: string;
  revision: number;
}

/** What the partner has been shown, and at which revision. */
export class ReadingRecord {
  readonly #seen = new Map<string, ReadMark & { passages: Passage[] }>();
  readonly #shownThisCycle = new Set<string>();
  readonly #blockIdsByLabel = new Map<string, string>();

  beginCycle(): void {
    this.#shownThisCycle.clear();
    this.#blockIdsByLabel.clear();
  }

  note({ documentId, revision, entries }: Page): void {
    for (const { block } of entries) {
      const mark = { documentId, blockId: block.id, revision };
      this.#seen.delete(block.id);
      this.#seen.set(block.id, { ...mark, passages: passagesOf(block) });
      this.#shownThisCycle.add(block.id);
    }
    for (const blockId of this.#seen.keys()) {
      if (this.#seen.size <= MAX_REMEMBERED_BLOCKS) break;
      this.#seen.delete(blockId);
    }
  }

  /** `text` is the page that its sentences were taken from. */
  noteLabelled({ items }: LabelledPage, text: Page): void {
    for (const { label, sentence } of items) this.#blockIdsByLabel.set(label, sentence.passage.blockId);
    const shown = new Set(this.#blockIdsByLabel.values());
    this.note({
      ...text,
      entries: text.entries.filter(({ block, isContext }) => isContext || shown.has(block.id)),
    });
  }

  readRevision(blockId: string): number {
    return this.#seen.get(blockId)?.revision ?? 0;
  }

  /** Looks in this cycle's pages first, so that a phrase is not ambiguous with one read an hour ago. */
  anchor(quote: string, handle = ""): Result<{ anchor: Anchor; documentId: string }> {
    const start = this.#blockIdsByLabel.get(handle) ?? handle;
    const candidates = [...this.#seen.values()].filter(({ blockId }) => blockId.startsWith(start));
    const search = (blocks: typeof candidates) =>
      anchorQuote(
        quote,
        blocks.flatMap(({ passages }) => passages),
      );
    let found = search(candidates.filter(({ blockId }) => this.#shownThisCycle.has(blockId)));
    if (!found.ok && found.code === "quote-not-found") found = search(candidates);
    if (!found.ok) return found;
    return ok({ anchor: found.value, documentId: this.#seen.get(found.value.blockId)!.documentId });
  }
}
