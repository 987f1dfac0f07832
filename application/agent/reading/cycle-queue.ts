import {
  blocksToRead,
  editsIn,
  takeShownBlocks,
  textAround,
  withoutOverlap,
  type Caret,
  type Stretch,
} from "../../../domain/partner/reading/agenda.ts";
import type { PageRequest } from "../../../domain/partner/reading/page.ts";
import type { ReadMark } from "../../../domain/partner/reading/reading-record.ts";
import type { WindowShares } from "../../../domain/partner/reading/window.ts";
import { done, ok, type Result } from "../../../domain/result.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import type { ReopenedClaims } from "../evidence/reopened-claims.ts";
import type { PageBuilder } from "../judging/page-builder.ts";

export interface QueueParts {
  storage: AgentStorage;
  projectId: string;
  builder: PageBuilder;
  reopened: ReopenedClaims;
  shares: () => WindowShares;
}

/**
 * What cycles have to read, in order: edits, reopened claims, what the last cycle left, and the text around the
 * caret. A cycle that does not finish leaves it all as it was.
 */
export class CycleQueue {
  /** Until a cycle that has fetched the text around it finishes. */
  caret: Caret | undefined;
  #carried: Stretch[] = [];
  #edits: PageRequest[] = [];
  #fresh: Stretch[] = [];
  #older: Stretch[] = [];
  #caretFetched: Caret | undefined;
  #marks = new Map<string, ReadMark>();

  constructor(private readonly parts: QueueParts) {}

  async begin(): Promise<Result<null>> {
    const { storage, projectId, reopened, shares } = this.parts;
    const backlog = await storage("reading.backlog", { projectId });
    if (!backlog.ok) return backlog;
    const { edited, unread } = backlog.value;
    this.#edits = edited.map((documentId) => editsIn(documentId, shares()));
    this.#older = this.#carried
      .filter(({ text, blocks }) => blocks.length === 0 || unread.includes(text.documentId))
      .map((stretch) => ({ ...stretch, items: [...stretch.items] }));
    this.#fresh = [];
    this.#caretFetched = undefined;
    this.#marks = new Map();
    reopened.beginCycle();
    return done;
  }

  /** The stretch from which the next page is to be taken, if anything is left. */
  async next(): Promise<Result<Stretch | undefined>> {
    for (;;) {
      const [fresh, older] = [this.#unfinished(this.#fresh), this.#unfinished(this.#older)];
      if (fresh) return ok(fresh);
      const edit = this.#edits.shift();
      const claims = edit ? undefined : await this.parts.reopened.next();
      const caret = older || this.caret === this.#caretFetched ? undefined : this.caret;
      if (claims) this.#fresh.push(claims);
      else if (!edit && !caret) return ok(older);
      else {
        if (!edit) this.#caretFetched = caret;
        const fetched = await this.#fetch(edit ?? textAround(caret!, this.parts.shares()));
        if (!fetched.ok && fetched.code !== "no-such-document") return fetched;
      }
    }
  }

  /** Counts what was shown as reviewed, and keeps the rest for the next cycle. */
  async finish(): Promise<Result<null>> {
    const { storage, reopened } = this.parts;
    const left = [...this.#fresh, ...this.#older].filter(({ items }) => items.length > 0);
    const marked = await storage("reading.markReviewed", { marks: [...this.#marks.values()] });
    if (!marked.ok) return marked;
    this.#carried = left;
    if (this.caret === this.#caretFetched) this.caret = undefined;
    reopened.finishCycle();
    return done;
  }

  /** The first with items, once the blocks that have been shown are noted. */
  #unfinished(stretches: Stretch[]): Stretch | undefined {
    for (const stretch of stretches) {
      const { documentId, revision } = stretch.text;
      for (const { id } of takeShownBlocks(stretch))
        this.#marks.set(id, { documentId, blockId: id, revision });
    }
    return stretches.find(({ items }) => items.length > 0);
  }

  async #fetch(request: PageRequest): Promise<Result<null>> {
    const { storage, builder } = this.parts;
    const page = await storage("reading.page", request);
    if (!page.ok) return page;
    const { entries, next } = page.value;
    if (next && request.filter === "edited") this.#edits.unshift({ ...request, start: { position: next } });
    const unseen = entries.filter(({ block }) => !this.#marks.has(block.id));
    const text = withoutOverlap({ ...page.value, entries: unseen }, this.#older);
    const items = await builder.itemsOf(text);
    if (!items.ok) return items;
    this.#fresh.push({ text, items: items.value, blocks: blocksToRead(text) });
    return done;
  }
}
