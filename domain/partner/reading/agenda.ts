import { z } from "zod";
import { Id } from "../../identity.ts";
import { textOf } from "../../manuscript/document/passage.ts";
import { countWords } from "../../manuscript/text/words.ts";
import { ok, type Result } from "../../result.ts";
import { Spend } from "../budget.ts";
import { Bookmarks, type BlockPart } from "./bookmarks.ts";
import { longBlockOf, type Page, type PageRequest } from "./page.ts";
import type { WindowShares } from "./window.ts";

export const END_OF_CYCLE = "That is all for this cycle.";

/** What the partner reads besides what has changed. */
export const ReadingScope = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("caret"), documentId: Id, blockId: Id.optional() }),
  /** `budget` is the estimate that the writer confirmed. */
  z.strictObject({ type: z.literal("all"), budget: Spend.optional() }),
]);
export type ReadingScope = z.infer<typeof ReadingScope>;

const isAroundCaret = ({ start }: Pick<PageRequest, "start">): boolean =>
  start !== undefined && "aroundBlockId" in start;

/** Which pages a cycle reads, in what order, and when it has read enough. */
export class Agenda {
  scope: ReadingScope | undefined;
  #ahead: Omit<PageRequest, "maxTokens">[] = [];
  #read = { pages: 0, words: 0 };
  readonly #bookmarks = new Bookmarks();

  constructor(private readonly shares: () => WindowShares) {}

  get isOutOfPages(): boolean {
    return this.#read.pages >= this.shares().pagesPerCycle;
  }

  /** `backlog` names the documents that have blocks of each kind. */
  begin(scope: ReadingScope | undefined, backlog: Record<"edited" | "unread", string[]>): void {
    this.scope = scope;
    this.#read = { pages: 0, words: 0 };
    this.#bookmarks.beginCycle();
    this.#ahead = backlog.edited.map((documentId) => ({ documentId, filter: "edited" }));
    if (scope?.type === "caret") {
      const start = { aroundBlockId: scope.blockId ?? "start" };
      this.#ahead.push({ documentId: scope.documentId, filter: "unread", start });
    }
  }

  nextRequest(): PageRequest | undefined {
    const next = this.#ahead.shift();
    const { pageTokens, editPageTokens } = this.shares();
    return next && { ...next, maxTokens: next.filter === "edited" ? editPageTokens : pageTokens };
  }

  /** Takes the page that a request gave, and says how to show it. Undefined if it has nothing to read. */
  receive(
    { maxTokens, ...asked }: PageRequest,
    page: Page,
  ): { part?: BlockPart; footer: string } | undefined {
    const long = longBlockOf(page, maxTokens);
    const part = long && this.#bookmarks.nextPart(long.id, long.text, maxTokens, page.reviewedText);
    // One edit buys one page. The rest of a longer paragraph waits for the next change, or for Review all.
    const isPutOff = part?.rest !== undefined && asked.filter === "edited";
    const position = part?.rest && !isPutOff ? page.position : page.next;
    if (position && !isAroundCaret(asked)) this.#ahead.unshift({ ...asked, start: { position } });
    const read = page.entries.filter(({ isContext }) => !isContext);
    if (read.length === 0) return undefined;
    this.#read.words += countWords(part?.text ?? read.map(({ block }) => textOf(block)).join("\n"));
    this.#read.pages++;
    const hasMore = !this.isOutOfPages && this.#ahead.length > 0;
    const offer = isPutOff
      ? `If you need the rest of this long paragraph, use cursor "${page.position}+${part.rest}". `
      : "";
    return {
      part,
      footer: offer + (hasMore ? "There may be more: call read_document again." : END_OF_CYCLE),
    };
  }

  /** More is worth a further cycle only if this one made progress. */
  finish(hasReadBlocks: boolean): Result<{ hasMoreToRead: boolean; words: number }> {
    const hasProgressed = this.#bookmarks.finishCycle() || hasReadBlocks;
    // The model may pass over the text around the caret, but not for want of a page to read it on.
    const hasWorkLeft = this.#ahead.some((each) => this.isOutOfPages || !isAroundCaret(each));
    const { words } = this.#read;
    this.#read.words = 0;
    return ok({ hasMoreToRead: hasProgressed && hasWorkLeft, words });
  }
}
