import { lettersOf } from "../../evidence/letters.ts";
import { isHeading, type Block } from "../../manuscript/document/block.ts";
import type { BlockVersion } from "../../manuscript/document/changes.ts";
import type { Document } from "../../manuscript/document/document.ts";
import { textOf } from "../../manuscript/document/passage.ts";
import { ok, refuse, type Result } from "../../result.ts";
import {
  tokensOf,
  type BlockFilter,
  type BlockQuery,
  type Page,
  type PageEntry,
  type PageRequest,
} from "./page.ts";

const MAX_BLOCKS_A_PAGE = 200;
/** Room for a heading and the end of the block above. */
const CONTEXT_TOKENS = 100;

/** A document's blocks, looked up as they are needed. */
export interface BlockLookup {
  get(blockId: string): BlockVersion | undefined;
  list(query: BlockQuery): BlockVersion[];
  before(position: string, filter: BlockFilter): BlockVersion | undefined;
  asItWas(blockId: string, revision: number): Block | undefined;
}

export const tokensOfBlock = ({ block }: BlockVersion): number => tokensOf({ block, isContext: false });

/** The cost is that of the page, whatever the document's length. A longer block gets a page to itself. */
export function cutPage(
  { id: documentId, title, revision }: Pick<Document, "id" | "title" | "revision">,
  blocks: BlockLookup,
  request: PageRequest,
): Result<Page> {
  const { filter, maxTokens } = request;
  const from = startOf(blocks, request);
  if (!from.ok) return from;

  const versions = blocks.list({ filter, from: from.value, limit: MAX_BLOCKS_A_PAGE + 1 });
  const [first] = versions;
  const page: Page = { documentId, title, revision, position: first?.position ?? "", entries: [] };
  const shown = new Set<string>();
  let tokens = 0;
  for (const [index, version] of versions.entries()) {
    const context = filter === "headings" ? [] : contextOf(blocks, version, shown);
    const entries = [...new Map([...context, version].map(({ block }) => [block.id, block])).values()]
      .filter(({ id }) => !shown.has(id))
      .map((block) => (block === version.block ? entryOf(blocks, version) : { block, isContext: true }));
    for (const entry of entries) tokens += tokensOf(entry);
    if (index > 0 && (tokens > maxTokens || index === MAX_BLOCKS_A_PAGE))
      return ok({ ...page, next: version.position });
    for (const { block } of entries) shown.add(block.id);
    page.entries.push(...entries);
  }
  return ok(page);
}

function entryOf(blocks: BlockLookup, { block, changedRevision, reviewedRevision }: BlockVersion): PageEntry {
  const wasReviewed = reviewedRevision > 0 && changedRevision > reviewedRevision;
  return {
    block,
    isContext: false,
    ...(wasReviewed && { asReviewed: blocks.asItWas(block.id, reviewedRevision) }),
  };
}

/** Its heading and the block above it, unless the page already leads up to it. */
function contextOf(
  blocks: BlockLookup,
  { block, position }: BlockVersion,
  shown: Set<string>,
): BlockVersion[] {
  const previous = blocks.before(position, "all");
  if (!previous || shown.has(previous.block.id) || isHeading(block)) return [];
  const heading = blocks.before(position, "headings");
  return heading ? [heading, previous] : [previous];
}

function startOf(blocks: BlockLookup, { start, maxTokens }: PageRequest): Result<string> {
  if (!start) return ok("");
  if ("position" in start) return ok(start.position);
  if ("section" in start) return sectionStart(blocks.list({ filter: "headings" }), start.section);

  let first = blocks.get(start.aroundBlockId);
  for (let room = first ? (maxTokens - tokensOfBlock(first)) / 2 - CONTEXT_TOKENS : 0; first;) {
    const previous = blocks.before(first.position, "all");
    if (!previous || (room -= tokensOfBlock(previous)) < 0) break;
    first = previous;
  }
  return ok(first?.position ?? "");
}

function sectionStart(headings: BlockVersion[], section: string): Result<string> {
  const wanted = section.trim().toLowerCase();
  const heading =
    headings.find(({ block }) => block.id.startsWith(wanted) && wanted.length > 5) ??
    headings.find(({ block }) => lettersOf(textOf(block)) === lettersOf(section)) ??
    headings.find(({ block }) => textOf(block).toLowerCase().includes(wanted));
  return heading
    ? ok(heading.position)
    : refuse("no-such-section", `No heading matches "${section}". Ask for the outline to see the headings.`);
}
