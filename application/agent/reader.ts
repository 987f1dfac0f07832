import { describePage, type BlockFilter, type Page } from "../../domain/reading/page.ts";
import type { ReadingRecord } from "../../domain/reading/reading-record.ts";
import { done, ok, refuse, type Result } from "../../domain/result.ts";
import type { ReadingScope } from "../contracts/agent.ts";
import type { AgentStorage, StorageInput } from "../contracts/storage.ts";

const PAGE_CHARACTERS = 12_000;

type Start = StorageInput<"reading.page">["start"];

/** A stretch of one document that the cycle has yet to read. */
interface Stretch {
  documentId: string;
  filter: BlockFilter;
  start?: Start;
}

export interface PlaceRequest {
  document?: string | undefined;
  section?: string | undefined;
  cursor?: string | undefined;
  outline?: boolean | undefined;
}

/** Decides what the partner reads in a cycle, and keeps the record of it. */
export class Reader {
  #scope: ReadingScope | undefined;
  #ahead: Stretch[] = [];
  #lastDocumentId: string | undefined;

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly record: ReadingRecord,
  ) {}

  /** Widens the reading beyond what changed, until that reading is done. */
  widen(scope: ReadingScope): void {
    this.#scope = scope;
  }

  async hasUnreadText(): Promise<boolean> {
    const backlog = await this.storage("reading.backlog", { projectId: this.projectId });
    return backlog.ok && backlog.value.unread.length > 0;
  }

  async beginCycle(): Promise<Result<null>> {
    this.record.beginCycle();
    const backlog = await this.storage("reading.backlog", { projectId: this.projectId });
    if (!backlog.ok) return backlog;
    const scope = this.#scope;
    const filter = scope?.type === "all" ? "unread" : "edited";
    this.#ahead = backlog.value[filter].map((documentId) => ({ documentId, filter }));
    if (scope?.type === "caret") {
      const start = { aroundBlockId: scope.blockId ?? "start" };
      this.#ahead.push({ documentId: scope.documentId, filter: "unread", start });
    }
    return done;
  }

  /** Counts this cycle's pages as reviewed. More is worth a further cycle only if this one made progress. */
  async finishCycle(): Promise<Result<{ hasMoreToRead: boolean }>> {
    const marks = this.record.cycleMarks;
    const marked = await this.storage("reading.markReviewed", { marks });
    if (!marked.ok) return marked;
    const hasMoreToRead = marks.length > 0 && this.#ahead.some((stretch) => !isAroundCaret(stretch));
    if (!hasMoreToRead) this.#scope = undefined;
    return ok({ hasMoreToRead });
  }

  async nextPage(): Promise<Result<string>> {
    for (let stretch = this.#ahead.shift(); stretch; stretch = this.#ahead.shift()) {
      const page = await this.#fetch(stretch);
      if (!page.ok) return page;
      const { next, entries } = page.value;
      if (next && !isAroundCaret(stretch)) this.#ahead.unshift({ ...stretch, start: { position: next } });
      const unseen = entries.filter(({ block }) => !this.record.wasReadThisCycle(block.id));
      if (unseen.every(({ isContext }) => isContext)) continue;
      const hasMore = this.#ahead.length > 0;
      const footer = hasMore ? "There may be more: call read_document again." : "That is all for this cycle.";
      return ok(this.#show({ ...page.value, entries: unseen }, footer));
    }
    return ok("There is nothing new to read in this cycle.");
  }

  async pageAt({ document, section, cursor, outline }: PlaceRequest): Promise<Result<string>> {
    const documentId = await this.#findDocument(document);
    if (!documentId.ok) return documentId;
    const start = cursor ? { position: cursor } : section ? { section } : undefined;
    const page = await this.#fetch({
      documentId: documentId.value,
      filter: outline ? "headings" : "all",
      start,
    });
    if (!page.ok) return page;
    const { next } = page.value;
    const footer = next
      ? `To go on, repeat the call with cursor "${next}".`
      : "That is the end of the document.";
    return ok(this.#show(page.value, footer));
  }

  #fetch(stretch: Stretch): Promise<Result<Page>> {
    return this.storage("reading.page", { ...stretch, maxCharacters: PAGE_CHARACTERS });
  }

  #show(page: Page, footer: string): string {
    this.record.note(page);
    this.#lastDocumentId = page.documentId;
    return `${describePage(page)}\n\n(${footer})`;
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
