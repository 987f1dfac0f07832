import type { LedgerEntry } from "../../../domain/evidence/claim.ts";
import { describePlace } from "../../../domain/evidence/evidence.ts";
import { shownAs, type Item } from "../../../domain/partner/judging/labelled-page.ts";
import type { Stretch } from "../../../domain/partner/reading/agenda.ts";
import type { Page } from "../../../domain/partner/reading/page.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import type { PageBuilder } from "../judging/page-builder.ts";

const CLAIMS_AT_A_TIME = 20;

const offerOf = ({ id, reopenedBy }: LedgerEntry) => `${id} ${reopenedBy?.sourceId}`;

const reasonOf = ({ verdict, reopenedBy }: LedgerEntry): string =>
  `Judge the next sentence again. It was ${verdict}, but ` +
  (reopenedBy ? "a new source bears on it." : "what that rested on is no longer in the project.");

/** Brings back the claims that a change in the sources has reopened. One that is passed over stays stale in the ledger. */
export class ReopenedClaims {
  #offered = new Set<string>();
  #offeredNow = new Set<string>();

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly builder: PageBuilder,
  ) {}

  beginCycle(): void {
    this.#offeredNow = new Set();
  }

  finishCycle(): void {
    this.#offered = this.#offered.union(this.#offeredNow);
  }

  /** Some of one document. Only their sentences are shown, so no block counts as read. */
  async next(): Promise<Stretch | undefined> {
    const ledger = await this.storage("claims.due", { projectId: this.projectId });
    const due = (ledger.ok ? ledger.value : []).filter(
      (entry) => !this.#offered.has(offerOf(entry)) && !this.#offeredNow.has(offerOf(entry)),
    );
    let stretch: Stretch | undefined;
    for (const entry of due
      .filter(({ documentId }) => documentId === due[0]!.documentId)
      .slice(0, CLAIMS_AT_A_TIME)) {
      this.#offeredNow.add(offerOf(entry));
      const text = await this.#blockOf(entry);
      if (!text) continue;
      stretch ??= { text: { ...text, entries: [] }, items: [], blocks: [] };
      stretch.text.entries.push(...text.entries);
      stretch.items.push(...(await this.#itemsOf(entry, text)));
    }
    return stretch;
  }

  async #blockOf({ documentId, blockId }: LedgerEntry): Promise<Page | undefined> {
    const start = { aroundBlockId: blockId };
    const page = await this.storage("reading.page", { documentId, filter: "all", maxTokens: 1, start });
    if (!page.ok) return undefined;
    const own = page.value.entries.filter(({ block }) => block.id === blockId);
    return { ...page.value, entries: own.map(({ block }) => ({ block, isContext: false })) };
  }

  async #itemsOf(entry: LedgerEntry, text: Page): Promise<Item[]> {
    const { sentence: words, reopenedBy: evidence } = entry;
    const items = await this.builder.itemsOf(text);
    const contents = await this.storage("project.contents", { projectId: this.projectId });
    if (!items.ok || !contents.ok) return [];
    const source = contents.value.sources.find(({ id }) => id === evidence?.sourceId);
    const cause = evidence && { evidence, caption: describePlace(evidence, source) };
    return items.value
      .filter(({ sentence }) => words.includes(sentence.text))
      .map((item) => ({
        ...item,
        passages: cause && !shownAs(item, cause) ? [...item.passages, cause] : item.passages,
        context: [reasonOf(entry)],
      }));
  }
}
