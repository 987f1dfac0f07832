import { z } from "zod";
import { describePage, partOf, type PageRequest } from "../../../domain/partner/reading/page.ts";
import type { ReadingRecord } from "../../../domain/partner/reading/reading-record.ts";
import type { WindowShares } from "../../../domain/partner/reading/window.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import type { AgentStorage } from "../../contracts/storage.ts";

const END = "That is the end of the document.";

export const PlaceRequest = z.object({
  document: z.string().describe("A title or heading.").optional(),
  section: z.string().describe("Words from a heading.").optional(),
  cursor: z.string().optional(),
  outline: z.boolean().describe("Headings only.").optional(),
});
type PlaceRequest = z.infer<typeof PlaceRequest>;

/** Shows the draft wherever a model asks to look. What it shows can be quoted, but does not count as reviewed. */
export class Reader {
  /** The last page shown in this run. */
  inHand: string[] = [];
  /** Where reading goes on when the model names no place. Undefined at the end of a document. */
  #onward: PlaceRequest | undefined = {};
  #lastDocumentId: string | undefined;

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly record: ReadingRecord,
    private readonly shares: () => WindowShares,
  ) {}

  /** Reading starts at the top of a document. */
  beginAnswer(documentId?: string): void {
    this.record.beginCycle();
    this.inHand = [];
    this.#onward = {};
    this.#lastDocumentId = documentId;
  }

  async nextPage(): Promise<Result<string>> {
    return this.#onward ? this.pageAt(this.#onward) : ok(`${END} Name a document or a section to read more.`);
  }

  async pageAt({ document, section, cursor, outline }: PlaceRequest): Promise<Result<string>> {
    const contents = await this.storage("project.contents", { projectId: this.projectId });
    if (!contents.ok) return contents;
    const { project, documents } = contents.value;
    const named = documents.find(({ title }) => title.toLowerCase() === document?.toLowerCase());
    const current = this.#lastDocumentId ?? project.openDocumentId;
    const everywhere = [...new Set([current, ...documents.map(({ id }) => id)])];
    const chapter = document && !named ? await this.#withHeading(document, everywhere) : undefined;
    if (document && !named && !chapter) {
      const titles = documents.map(({ title }) => JSON.stringify(title)).join(", ");
      return refuse("no-such-document", `No document or heading has that name. The documents are ${titles}.`);
    }
    const [position, offset] = cursor?.split("+") ?? [];
    const heading = section || (chapter && document);
    const documentId =
      named?.id ??
      chapter ??
      (section && !position ? await this.#withHeading(section, everywhere) : undefined) ??
      current;
    const start = position ? { position } : heading ? { section: heading } : undefined;
    const filter = outline ? "headings" : "all";
    return this.#look(
      { documentId, filter, start, maxTokens: this.shares().pageTokens },
      Number(offset) || 0,
    );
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
    const part = partOf(page.value, maxTokens, offset);
    const cursor = part?.rest ? `${page.value.position}+${part.rest}` : page.value.next;
    if (filter === "all") this.#onward = cursor ? { cursor } : undefined;
    const footer = cursor ? `To go on, call read_document with cursor "${cursor}".` : END;
    const shown = `${describePage(page.value, part?.text)}\n\n(${footer})`;
    this.record.note(page.value);
    this.#lastDocumentId = page.value.documentId;
    this.inHand = [shown];
    return ok(shown);
  }

  /** The first of the documents that has such a heading. */
  async #withHeading(section: string, documentIds: string[]): Promise<string | undefined> {
    for (const documentId of documentIds) {
      const request = { documentId, filter: "headings", maxTokens: 1, start: { section } } as const;
      if ((await this.storage("reading.page", request)).ok) return documentId;
    }
    return undefined;
  }
}
