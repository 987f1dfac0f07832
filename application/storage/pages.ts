import { isHeading } from "../../domain/document/block.ts";
import type { BlockVersion } from "../../domain/document/changes.ts";
import { textOf } from "../../domain/document/passage.ts";
import type { BlockFilter, Page } from "../../domain/reading/page.ts";
import type { ReadMark } from "../../domain/reading/reading-record.ts";
import { done, ok, refuse, type Result } from "../../domain/result.ts";
import type { StorageInput } from "../contracts/storage.ts";
import type { Stores } from "./ports.ts";
import { NO_SUCH_DOCUMENT } from "./refusals.ts";

const MAX_BLOCKS_A_PAGE = 200;
/** A block's handle and spacing, which count toward a page however short its text. */
const BLOCK_OVERHEAD_CHARACTERS = 16;

type PageRequest = StorageInput<"reading.page">;

const sizeOf = ({ block }: BlockVersion): number => textOf(block).length + BLOCK_OVERHEAD_CHARACTERS;

/** Cuts documents into pages for the partner. The cost is that of the page, whatever the document's length. */
export class Pages {
  constructor(private readonly stores: Stores) {}

  backlog(projectId: string) {
    const documentIds = this.stores.documents.list(projectId).map(({ id }) => id);
    const having = (filter: BlockFilter) =>
      documentIds.filter((id) => this.stores.blocks.list(id, { filter, limit: 1 }).length > 0);
    return ok({ edited: having("edited"), unread: having("unread") });
  }

  page(request: PageRequest): Result<Page> {
    const { documentId, filter, maxCharacters } = request;
    const document = this.stores.documents.get(documentId);
    if (!document) return NO_SUCH_DOCUMENT;
    const from = this.#startOf(request);
    if (!from.ok) return from;

    const page: Page = { documentId, title: document.title, revision: document.revision, entries: [] };
    const shown = new Set<string>();
    let size = 0;
    const versions = this.stores.blocks.list(documentId, {
      filter,
      from: from.value,
      limit: MAX_BLOCKS_A_PAGE + 1,
    });
    for (const [index, version] of versions.entries()) {
      size += sizeOf(version);
      if (index > 0 && (size > maxCharacters || index === MAX_BLOCKS_A_PAGE)) {
        return ok({ ...page, next: version.position });
      }
      const context = filter === "headings" ? [] : this.#contextOf(documentId, version, shown);
      for (const { block } of [...context, version]) {
        if (shown.has(block.id)) continue;
        shown.add(block.id);
        page.entries.push({ block, isContext: block !== version.block });
      }
    }
    return ok(page);
  }

  markReviewed(marks: ReadMark[]): Result<null> {
    this.stores.transaction(() => marks.forEach((mark) => this.stores.blocks.markReviewed(mark)));
    return done;
  }

  /** Its heading and the block above it, unless the page already leads up to it. */
  #contextOf(documentId: string, { block, position }: BlockVersion, shown: Set<string>): BlockVersion[] {
    const previous = this.stores.blocks.before(documentId, position, "all");
    if (!previous || shown.has(previous.block.id) || isHeading(block)) return [];
    const heading = this.stores.blocks.before(documentId, position, "headings");
    return heading ? [heading, previous] : [previous];
  }

  #startOf({ documentId, start, maxCharacters }: PageRequest): Result<string> {
    if (!start) return ok("");
    if ("position" in start) return ok(start.position);
    if ("section" in start) return this.#sectionStart(documentId, start.section);

    let first = this.stores.blocks.get(documentId, start.aroundBlockId);
    for (let room = maxCharacters / 2; first;) {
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
