import { textOf } from "../../../domain/manuscript/document/passage.ts";
import { estimateTokens } from "../../../domain/manuscript/text/tokens.ts";
import { countWords } from "../../../domain/manuscript/text/words.ts";
import { Bookmarks, partOf, type Part } from "../../../domain/partner/reading/bookmarks.ts";
import {
  describePage,
  plainText,
  type BlockFilter,
  type Page,
} from "../../../domain/partner/reading/page.ts";
import type { ReadingRecord } from "../../../domain/partner/reading/reading-record.ts";
import type { WindowShares } from "../../../domain/partner/reading/window.ts";
import { done, ok, refuse, type Result } from "../../../domain/result.ts";
import type { ReadingScope } from "../../contracts/partner.ts";
import type { AgentStorage, StorageInput } from "../../contracts/storage.ts";
import type { PlaceRequest } from "./place-request.ts";

/** With its context and the rest of a cycle's messages, an edit stays under 2,000 tokens. */
const MAX_EDIT_PAGE_TOKENS = 1_400;
const END_OF_CYCLE = "That is all for this cycle.";
const REVIEW_SKIPPED = refuse(
  "review-skipped",
  "The writer asked for a review of everything, and some is unread. Begin the next cycle with read_document.",
);

type Start = StorageInput<"reading.page">["start"];

/** A stretch of one document that the cycle has yet to read. */
interface Stretch {
  documentId: string;
  filter: BlockFilter;
  start?: Start;
}

/** Decides what the partner reads in a cycle, and keeps the record of it. */
export class Reader {
  /** A page that the model has asked for in this turn, and so will not see until its next. */
  hasUnseenPage = false;
  #scope: ReadingScope | undefined;
  #ahead: Stretch[] = [];
  #cycle = { scope: undefined as ReadingScope | undefined, pages: 0, words: 0 };
  /** Where the writer's question points, while one is being answered. */
  #asked: PlaceRequest | undefined;
  #lastDocumentId: string | undefined;
  readonly #bookmarks = new Bookmarks();

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly record: ReadingRecord,
    private readonly shares: () => WindowShares,
  ) {}

  /** Widens the reading beyond what changed, until that reading is done. */
  widen(scope: ReadingScope | undefined): void {
    this.#scope = scope;
  }

  async beginCycle(): Promise<Result<null>> {
    const scope = this.#scope;
    this.record.beginCycle();
    this.#bookmarks.beginCycle();
    this.#cycle = { scope, pages: 0, words: 0 };
    this.#asked = undefined;
    this.hasUnseenPage = false;
    const backlog = await this.storage("reading.backlog", { projectId: this.projectId });
    if (!backlog.ok) return backlog;
    const filter = scope?.type === "all" ? "unread" : "edited";
    this.#ahead = backlog.value[filter].map((documentId) => ({ documentId, filter }));
    if (scope?.type === "caret") {
      const start = { aroundBlockId: scope.blockId ?? "start" };
      this.#ahead.push({ documentId: scope.documentId, filter: "unread", start });
    }
    return done;
  }

  /** Outside a cycle, reading starts at the top of a document and counts nothing as reviewed. */
  beginAnswer(documentId?: string): void {
    this.record.beginCycle();
    this.#asked = {};
    this.#lastDocumentId = documentId;
  }

  /** Counts this cycle's pages as reviewed. More is worth a further cycle only if this one made progress. */
  async finishCycle(): Promise<Result<{ hasMoreToRead: boolean; words: number }>> {
    const marks = this.record.cycleMarks;
    const marked = await this.storage("reading.markReviewed", { marks });
    if (!marked.ok) return marked;
    const hasProgressed = this.#bookmarks.finishCycle() || marks.length > 0;
    const { scope, pages, words } = this.#cycle;
    // The model may pass over the text around the caret, but not for want of a page to read it on.
    const isOutOfPages = pages >= this.shares().pagesPerCycle;
    const hasWorkLeft = this.#ahead.some((stretch) => isOutOfPages || !isAroundCaret(stretch));
    if (scope?.type === "all" && hasWorkLeft && !hasProgressed) return REVIEW_SKIPPED;
    const hasMoreToRead = hasProgressed && hasWorkLeft;
    this.#cycle.words = 0;
    if (!hasMoreToRead && scope === this.#scope) this.#scope = undefined;
    return ok({ hasMoreToRead, words });
  }

  async nextPage(): Promise<Result<string>> {
    if (this.#asked) return this.pageAt(this.#asked);
    const { pagesPerCycle } = this.shares();
    if (this.#cycle.pages >= pagesPerCycle) return ok(`${END_OF_CYCLE} Call wait_for_changes.`);
    for (let stretch = this.#ahead.shift(); stretch; stretch = this.#ahead.shift()) {
      const maxTokens = Math.min(
        this.shares().pageTokens,
        stretch.filter === "edited" ? MAX_EDIT_PAGE_TOKENS : Infinity,
      );
      const fetched = await this.storage("reading.page", { ...stretch, maxTokens });
      if (!fetched.ok) return fetched;
      const entries = fetched.value.entries.filter(({ block }) => !this.record.wasReadThisCycle(block.id));
      const page = { ...fetched.value, entries };
      const long = longBlockOf(page, maxTokens);
      const part = long && this.#bookmarks.nextPart(long.id, long.text, maxTokens, page.reviewedText);
      // One edit buys one page. The rest of a longer paragraph waits for the next change, or for Review all.
      const isPutOff = part?.rest !== undefined && stretch.filter === "edited";
      const position = part?.rest && !isPutOff ? page.position : page.next;
      if (position && !isAroundCaret(stretch)) this.#ahead.unshift({ ...stretch, start: { position } });
      const read = entries.filter(({ isContext }) => !isContext);
      if (read.length === 0) continue;
      this.#cycle.words += countWords(part?.text ?? read.map(({ block }) => textOf(block)).join("\n"));
      const hasMore = ++this.#cycle.pages < pagesPerCycle && this.#ahead.length > 0;
      const footer = hasMore ? "There may be more: call read_document again." : END_OF_CYCLE;
      const offer = isPutOff
        ? `If you need the rest of this long paragraph, use cursor "${page.position}+${part.rest}". `
        : "";
      return ok(this.#show(page, offer + footer, part, part?.rest === undefined));
    }
    return ok("There is nothing new to read in this cycle.");
  }

  async pageAt({ document, section, cursor, outline }: PlaceRequest): Promise<Result<string>> {
    const documentId = await this.#findDocument(document);
    if (!documentId.ok) return documentId;
    const [position, offset] = cursor?.split("+") ?? [];
    const start = position ? { position } : section ? { section } : undefined;
    const stretch = { documentId: documentId.value, filter: outline ? "headings" : "all", start } as const;
    return this.#look(stretch, this.shares().pageTokens, Number(offset) || 0);
  }

  /** The block that the writer is asking about, with a little on either side. */
  pageAround(documentId: string, aroundBlockId: string): Promise<Result<string>> {
    const maxTokens = Math.min(this.shares().pageTokens, MAX_EDIT_PAGE_TOKENS);
    return this.#look({ documentId, filter: "all", start: { aroundBlockId } }, maxTokens, 0);
  }

  async #look(stretch: Stretch, maxTokens: number, offset: number): Promise<Result<string>> {
    const page = await this.storage("reading.page", { ...stretch, maxTokens });
    if (!page.ok) return page;
    const long = longBlockOf(page.value, maxTokens);
    const part = long && partOf(long.text, maxTokens, offset);
    const cursor = part?.rest ? `${page.value.position}+${part.rest}` : page.value.next;
    if (this.#asked && cursor && stretch.filter === "all") this.#asked = { cursor };
    const footer = cursor
      ? `To go on, call read_document with cursor "${cursor}".`
      : "That is the end of the document.";
    return ok(this.#show(page.value, footer, part, !part));
  }

  /** Text that has been shown can be quoted, but a block is read only once all of it has been. */
  #show(page: Page, footer: string, part: Part | undefined, isRead: boolean): string {
    const entries = page.entries.map((entry) => (isRead ? entry : { ...entry, isContext: true }));
    this.record.note({ ...page, entries });
    this.#lastDocumentId = page.documentId;
    this.hasUnseenPage = true;
    return `${describePage(page, part?.text)}\n\n(${footer})`;
  }

  async #findDocument(title: string | undefined): Promise<Result<string>> {
    const snapshot = await this.storage("project.snapshot", { projectId: this.projectId });
    if (!snapshot.ok) return snapshot;
    const { project, documents } = snapshot.value;
    if (!title) return ok(this.#lastDocumentId ?? project.openDocumentId);
    const found = documents.find((document) => document.title.toLowerCase() === title.toLowerCase());
    if (found) return ok(found.id);
    const titles = documents.map((document) => JSON.stringify(document.title)).join(", ");
    return refuse("no-such-document", `No document has that title. The documents are ${titles}.`);
  }
}

const isAroundCaret = ({ start }: Stretch): boolean => start !== undefined && "aroundBlockId" in start;

/** Storage gives a block that is longer than a page a page to itself. */
function longBlockOf({ entries }: Page, maxTokens: number): { id: string; text: string } | undefined {
  const block = entries.find(({ isContext }) => !isContext)?.block;
  const text = block ? plainText(block) : "";
  return block && estimateTokens(text) > maxTokens ? { id: block.id, text } : undefined;
}
