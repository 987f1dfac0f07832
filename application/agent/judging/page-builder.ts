import { describePlace } from "../../../domain/evidence/evidence.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { locate } from "../../../domain/manuscript/anchor/anchor.ts";
import { countWords } from "../../../domain/manuscript/text/words.ts";
import { excerptsFor } from "../../../domain/partner/judging/excerpts.ts";
import type { Ground, Item } from "../../../domain/partner/judging/labelled-page.ts";
import { sentencesToShow, type Sentence } from "../../../domain/partner/judging/sentence.ts";
import { contextText, type Page } from "../../../domain/partner/reading/page.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import type { AgentStorage } from "../../contracts/storage.ts";

const PASSAGES_SEARCHED = 5;
const MIN_CLAIM_WORDS = 3;

const isOn = ({ anchor }: Suggestion, { passage, from, to }: Sentence): boolean => {
  const place = anchor.blockId === passage.blockId && locate(anchor, [passage]);
  return Boolean(place && place.from < to && from < place.to);
};

/** Code fetches and the model judges: this does the fetching, for Review all and the live cycle alike. */
export class PageBuilder {
  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
  ) {}

  /** In the order of the text, for `takePage` to share out. */
  async itemsOf({ documentId, entries }: Page): Promise<Result<Item[]>> {
    const { projectId } = this;
    const contents = await this.storage("project.contents", { projectId });
    if (!contents.ok) return contents;
    const open = await this.storage("suggestion.list", { projectId });
    if (!open.ok) return open;
    const cards = [...open.value.suggestions, ...open.value.queued].filter(
      (card) => card.documentId === documentId,
    );

    const items: Item[] = [];
    const context: string[] = [];
    for (const { block, isContext, asReviewed } of entries) {
      if (isContext) context.push(contextText(block));
      for (const sentence of isContext ? [] : sentencesToShow(block, asReviewed)) {
        const isClaim = block.type !== "heading" && sentence.standing !== "reviewed";
        const passages = isClaim ? await this.#passagesFor(sentence.text, contents.value.sources) : ok([]);
        if (!passages.ok) return passages;
        const findings = cards.filter((card) => isOn(card, sentence)).map(({ title }) => title);
        items.push({ sentence, passages: passages.value, findings, context: context.splice(0) });
      }
    }
    return ok(items);
  }

  async #passagesFor(claim: string, sources: Source[]): Promise<Result<Ground[]>> {
    if (sources.length === 0 || countWords(claim) < MIN_CLAIM_WORDS) return ok([]);
    const request = { projectId: this.projectId, query: claim, limit: PASSAGES_SEARCHED, isClaim: true };
    const found = await this.storage("evidence.search", request);
    if (!found.ok) return found;
    return ok(
      excerptsFor(claim, found.value.passages).map((evidence) => ({
        evidence,
        caption: describePlace(
          { ...evidence, heading: undefined },
          sources.find(({ id }) => id === evidence.sourceId),
        ),
      })),
    );
  }
}
