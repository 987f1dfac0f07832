import { textOf } from "../../../domain/manuscript/document/passage.ts";
import { countWords } from "../../../domain/manuscript/text/words.ts";
import { takePage, type LabelledPage } from "../../../domain/partner/judging/labelled-page.ts";
import { Labels } from "../../../domain/partner/judging/labels.ts";
import type { Page } from "../../../domain/partner/reading/page.ts";
import type { WindowShares } from "../../../domain/partner/reading/window.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import type { PageBuilder } from "../judging/page-builder.ts";

export interface UnreadPage {
  /** It has no items where there are only blocks without words to mark. */
  page: LabelledPage;
  labels: Labels;
  /** Marks the blocks of which every sentence has now been judged, and gives their number of words. */
  finish(): Promise<Result<number>>;
}

interface Parts {
  storage: AgentStorage;
  projectId: string;
  builder: PageBuilder;
  shares: () => WindowShares;
}

/** All that is unread, in the order of the book. Each is fetched only when it is asked for. */
export async function* unreadPages(parts: Parts): AsyncGenerator<Result<UnreadPage>> {
  const { storage, projectId, shares } = parts;
  const backlog = await storage("reading.backlog", { projectId });
  if (!backlog.ok) return yield backlog;
  for (const documentId of backlog.value.unread) {
    for (let position: string | undefined = ""; position !== undefined;) {
      const request = { documentId, filter: "unread", maxTokens: shares().pageTokens } as const;
      const text: Result<Page> = await storage("reading.page", { ...request, start: { position } });
      if (!text.ok && text.code === "no-such-document") break;
      if (!text.ok) return yield text;
      yield* shareOut(text.value, parts);
      position = text.value.next;
    }
  }
}

/** With its evidence, one page of text may fill several requests, and they may end in any order. */
async function* shareOut(
  text: Page,
  { storage, builder, shares }: Parts,
): AsyncGenerator<Result<UnreadPage>> {
  const items = await builder.itemsOf(text);
  if (!items.ok) return yield items;
  const { documentId, revision } = text;
  const unjudged = new Set(items.value.map(({ sentence }) => sentence));
  const unmarked = new Set(text.entries.flatMap(({ block, isContext }) => (isContext ? [] : block)));

  async function finish(page: LabelledPage): Promise<Result<number>> {
    for (const { sentence } of page.items) unjudged.delete(sentence);
    const unfinished = new Set(unjudged.values().map(({ passage }) => passage.blockId));
    const blocks = [...unmarked].filter((block) => !unfinished.has(block.id) && unmarked.delete(block));
    const marks = blocks.map(({ id }) => ({ documentId, blockId: id, revision }));
    const marked = await storage("reading.markReviewed", { marks });
    return marked.ok ? ok(countWords(blocks.map(textOf).join("\n"))) : marked;
  }

  do {
    const labels = new Labels();
    const page = takePage(text, items.value, labels, shares().labelledPageTokens);
    yield ok({ page, labels, finish: () => finish(page) });
  } while (items.value.length > 0);
}
