import { z } from "zod";
import { Agenda, END_OF_CYCLE, type ReadingScope } from "../../../domain/partner/reading/agenda.ts";
import { partOf, type BlockPart } from "../../../domain/partner/reading/bookmarks.ts";
import {
  describePage,
  longBlockOf,
  type Page,
  type PageRequest,
} from "../../../domain/partner/reading/page.ts";
import type { ReadingRecord } from "../../../domain/partner/reading/reading-record.ts";
import type { WindowShares } from "../../../domain/partner/reading/window.ts";
import { done, ok, refuse, type Result } from "../../../domain/result.ts";
import type { AgentStorage } from "../../contracts/storage.ts";

export const PlaceRequest = z.object({
  document: z.string().describe("A document's title.").optional(),
  section: z.string().describe("Words from a heading; reading starts there.").optional(),
  cursor: z.string().describe("The cursor that ended an earlier page.").optional(),
  outline: z.boolean().describe("List the headings only.").optional(),
});
type PlaceRequest = z.infer<typeof PlaceRequest>;

/** Fetches the pages that the partner reads, and keeps the record of them. */
export class Reader {
  /** A page that the model has asked for in this turn, and so will not see until its next. */
  hasUnseenPage = false;
  #scope: ReadingScope | undefined;
  /** Where the writer's question points, while one is being answered. */
  #asked: PlaceRequest | undefined;
  #lastDocumentId: string | undefined;
  readonly #agenda = new Agenda(() => this.shares());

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
    this.#asked = undefined;
    this.hasUnseenPage = false;
    const backlog = await this.storage("reading.backlog", { projectId: this.projectId });
    if (!backlog.ok) return backlog;
    this.#agenda.begin(scope, backlog.value);
    return done;
  }

  /** Outside a cycle, reading starts at the top of a document and counts nothing as reviewed. */
  beginAnswer(documentId?: string): void {
    this.record.beginCycle();
    this.#asked = {};
    this.#lastDocumentId = documentId;
  }

  /** Counts this cycle's pages as reviewed. */
  async finishCycle(): Promise<Result<{ hasMoreToRead: boolean; words: number }>> {
    const marks = this.record.cycleMarks;
    const marked = await this.storage("reading.markReviewed", { marks });
    if (!marked.ok) return marked;
    const finished = this.#agenda.finish(marks.length > 0);
    if (finished.ok && !finished.value.hasMoreToRead && this.#agenda.scope === this.#scope)
      this.#scope = undefined;
    return finished;
  }

  async nextPage(): Promise<Result<string>> {
    if (this.#asked) return this.pageAt(this.#asked);
    if (this.#agenda.isOutOfPages) return ok(`${END_OF_CYCLE} Call wait_for_changes.`);
    for (let request; (request = this.#agenda.nextRequest());) {
      const fetched = await this.storage("reading.page", request);
      if (!fetched.ok) return fetched;
      const entries = fetched.value.entries.filter(({ block }) => !this.record.wasReadThisCycle(block.id));
      const page = { ...fetched.value, entries };
      const shown = this.#agenda.receive(request, page);
      if (shown) return ok(this.#show(page, shown.footer, shown.part, shown.part?.rest === undefined));
    }
    return ok("There is nothing new to read in this cycle.");
  }

  async pageAt({ document, section, cursor, outline }: PlaceRequest): Promise<Result<string>> {
    const documentId = await this.#findDocument(document);
    if (!documentId.ok) return documentId;
    const [position, offset] = cursor?.split("+") ?? [];
    const start = position ? { position } : section ? { section } : undefined;
    const filter = outline ? "headings" : "all";
    const maxTokens = this.shares().pageTokens;
    return this.#look({ documentId: documentId.value, filter, start, maxTokens }, Number(offset) || 0);
  }

  /** The block that the writer is asking about, with a little on either side. */
  pageAround(documentId: string, aroundBlockId: string): Promise<Result<string>> {
    const maxTokens = this.shares().editPageTokens;
    return this.#look({ documentId, filter: "all", start: { aroundBlockId }, maxTokens }, 0);
  }

  async #look(request: PageRequest, offset: number): Promise<Result<string>> {
    const { maxTokens, filter } = request;
    const page = await this.storage("reading.page", request);
    if (!page.ok) return page;
    const long = longBlockOf(page.value, maxTokens);
    const part = long && partOf(long.text, maxTokens, offset);
    const cursor = part?.rest ? `${page.value.position}+${part.rest}` : page.value.next;
    if (this.#asked && cursor && filter === "all") this.#asked = { cursor };
    const footer = cursor
      ? `To go on, call read_document with cursor "${cursor}".`
      : "That is the end of the document.";
    return ok(this.#show(page.value, footer, part, !part));
  }

  /** Text that has been shown can be quoted, but a block is read only once all of it has been. */
  #show(page: Page, footer: string, part: BlockPart | undefined, isRead: boolean): string {
    const entries = page.entries.map((entry) => (isRead ? entry : { ...entry, isContext: true }));
    this.record.note({ ...page, entries });
    this.#lastDocumentId = page.documentId;
    this.hasUnseenPage = true;
    return `${describePage(page, part?.text)}\n\n(${footer})`;
  }

  async #findDocument(title: string | undefined): Promise<Result<string>> {
    const contents = await this.storage("project.contents", { projectId: this.projectId });
    if (!contents.ok) return contents;
    const { project, documents } = contents.value;
    if (!title) return ok(this.#lastDocumentId ?? project.openDocumentId);
    const found = documents.find((document) => document.title.toLowerCase() === title.toLowerCase());
    if (found) return ok(found.id);
    const titles = documents.map((document) => JSON.stringify(document.title)).join(", ");
    return refuse("no-such-document", `No document has that title. The documents are ${titles}.`);
  }
}
