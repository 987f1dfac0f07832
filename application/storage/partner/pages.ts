import { isHeading } from "../../../domain/manuscript/document/block.ts";
import type { BlockVersion } from "../../../domain/manuscript/document/changes.ts";
import { textOf } from "../../../domain/manuscript/document/passage.ts";
import { countWords } from "../../../domain/manuscript/text/words.ts";
import { plainText, tokensOf, type BlockFilter, type Page } from "../../../domain/partner/reading/page.ts";
import type { ReadMark } from "../../../domain/partner/reading/reading-record.ts";
import { done, ok, refuse, type Result } from "../../../domain/result.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";

const MAX_BLOCKS_A_PAGE = 200;
/** Room for a heading and the end of the block above. */
const CONTEXT_TOKENS = 100;

type PageRequest = StorageInput<"reading.page">;

const sizeOf = ({ block }: BlockVersion): number => tokensOf({ block, isContext: false });

/** Cuts documents into pages for the partner. The cost is that of the page, whatever the document's length. */
export class Pages {
  constructor(private readonly stores: Stores) {}

  backlog(projectId: string) {
    const documentIds = this.stores.documents.list(projectId).map(({ id }) => id);
    const having = (filter: BlockFilter) =>
      documentIds.filter((id) => this.stores.blocks.list(id, { filter, limit: 1 }).length > 0);
    return ok({ edited: having("edited"), unread: having("unread") });
  }

  /** The size of a Review all. */
  unread(projectId: string) {
    const size = { words: 0, tokens: 0 };
    for (const { id } of this.stores.documents.list(projectId)) {
      for (const version of this.stores.blocks.list(id, { filter: "unread" })) {
        size.words += countWords(textOf(version.block));
        size.tokens += sizeOf(version);
      }
    }
    return ok(size);
  }

  page(request: PageRequest): Result<Page> {
    const { documentId, filter, maxTokens } = request;
    const document = this.stores.documents.get(documentId);
    if (!document) return NO_SUCH_DOCUMENT;
    const from = this.#startOf(request);
    if (!from.ok) return from;

    const versions = this.stores.blocks.list(documentId, {
      filter,
      from: from.value,
      limit: MAX_BLOCKS_A_PAGE + 1,
    });
    const { title, revision } = document;
    const page: Page = { documentId, title, revision, position: versions[0]?.position ?? "", entries: [] };
    if (versions[0] && sizeOf(versions[0]) > maxTokens)
      page.reviewedText = this.#reviewedText(documentId, versions[0]);
    const shown = new Set<string>();
    let tokens = 0;
    for (const [index, version] of versions.entries()) {
      const context = filter === "headings" ? [] : this.#contextOf(documentId, version, shown);
      const entries = [...new Map([...context, version].map(({ block }) => [block.id, block])).values()]
        .filter(({ id }) => !shown.has(id))
        .map((block) => ({ block, isContext: block !== version.block }));
      for (const entry of entries) tokens += tokensOf(entry);
      if (index > 0 && (tokens > maxTokens || index === MAX_BLOCKS_A_PAGE)) {
        return ok({ ...page, next: version.position });
      }
      for (const { block } of entries) shown.add(block.id);
      page.entries.push(...entries);
    }
    return ok(page);
  }

  markReviewed(marks: ReadMark[]): Result<null> {
    this.stores.transaction(() => marks.forEach((mark) => this.stores.blocks.markReviewed(mark)));
    return done;
  }

  #reviewedText(
    documentId: string,
    { block, changedRevision, reviewedRevision }: BlockVersion,
  ): string | undefined {
    const reviewed =
      changedRevision > reviewedRevision &&
      this.stores.revisions.formerBlock(documentId, block.id, reviewedRevision);
    return reviewed ? plainText(reviewed) : undefined;
  }

  /** Its heading and the block above it, unless the page already leads up to it. */
  #contextOf(documentId: string, { block, position }: BlockVersion, shown: Set<string>): BlockVersion[] {
    const previous = this.stores.blocks.before(documentId, position, "all");
    if (!previous || shown.has(previous.block.id) || isHeading(block)) return [];
    const heading = this.stores.blocks.before(documentId, position, "headings");
    return heading ? [heading, previous] : [previous];
  }

  #startOf({ documentId, start, maxTokens }: PageRequest): Result<string> {
    if (!start) return ok("");
    if ("position" in start) return ok(start.position);
    if ("section" in start) return this.#sectionStart(documentId, start.section);

    let first = this.stores.blocks.get(documentId, start.aroundBlockId);
    for (let room = first ? (maxTokens - sizeOf(first)) / 2 - CONTEXT_TOKENS : 0; first;) {
      const previous = this.stores.blocks.before(documentId, first.position, "all");
      if (!previous || (room -= sizeOf(previous)) < 0) break;
      first = previous;
    }
    return ok(first?.position ?? "");
  }

  #sectionStart(documentId: string, section: string): Result<string> {
    const wanted = section.trim().toLowerCase();
    const headings = this.stores.blocks.list(documentId, { filter: "headings" });
    const heading =
      headings.find(({ block }) => block.id.startsWith(wanted) && wanted.length > 5) ??
      headings.find(({ block }) => textOf(block).toLowerCase().includes(wanted));
    if (heading) return ok(heading.position);
    return refuse(
      "no-such-section",
      `No heading matches "${section}". Ask for the outline to see the headings.`,
    );
  }
}
