import { describePlace, type Evidence, type FoundPassage } from "../../../domain/evidence/evidence.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import { locate } from "../../../domain/manuscript/anchor/anchor.ts";
import { countWords } from "../../../domain/manuscript/text/words.ts";
import { bestSentenceOf, excerptsFor } from "../../../domain/partner/judging/excerpts.ts";
import { shownAs, type Ground, type Item } from "../../../domain/partner/judging/labelled-page.ts";
import { sentencesToShow, type Sentence } from "../../../domain/partner/judging/sentence.ts";
import { contextText, type Page } from "../../../domain/partner/reading/page.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import type { AgentStorage } from "../../contracts/storage.ts";

const PASSAGES_SEARCHED = 5;
const MIN_CLAIM_WORDS = 3;
const SENTENCES_A_QUERY = 2;

const groundOf = (evidence: Evidence, sources: Source[]): Ground => ({
  evidence,
  caption: describePlace(
    { ...evidence, heading: undefined },
    sources.find(({ id }) => id === evidence.sourceId),
  ),
});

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
        items.push({
          sentence,
          passages: passages.value,
          wasSearched: isClaim && contents.value.sources.length > 0,
          reminders: [],
          findings,
          context: context.splice(0),
        });
      }
    }
    return this.#withFacts(documentId, items);
  }

  async hasSources(): Promise<boolean> {
    const contents = await this.storage("project.contents", { projectId: this.projectId });
    return contents.ok && contents.value.sources.length > 0;
  }

  /** For each query, the sentences that answer it best, of those that have not been shown. */
  async search(queries: string[], shown: Ground[]): Promise<Result<Ground[]>> {
    const contents = await this.storage("project.contents", { projectId: this.projectId });
    if (!contents.ok) return contents;
    const grounds: Ground[] = [];
    for (const query of queries) {
      const found = await this.#find(query);
      if (!found.ok) return found;
      const sentences = found.value.map((passage) =>
        groundOf(bestSentenceOf(passage), contents.value.sources),
      );
      grounds.push(
        ...sentences.filter((each) => !shownAs({ passages: shown }, each)).slice(0, SENTENCES_A_QUERY),
      );
    }
    return ok(grounds);
  }

  async #withFacts(documentId: string, items: Item[]): Promise<Result<Item[]>> {
    const lines = items.flatMap((item) => [
      ...item.context.map((text) => ({ text, item: undefined })),
      { text: item.sentence.text, item },
    ]);
    const relevant = await this.storage("bookFacts.relevant", {
      projectId: this.projectId,
      documentId,
      lines: lines.map(({ text, item }) => ({ text, blockId: item?.sentence.passage.blockId })),
    });
    if (!relevant.ok) return relevant;
    const { facts, byLine } = relevant.value;
    byLine.forEach((found, line) => {
      const { item } = lines[line]!;
      if (item && item.sentence.standing !== "reviewed")
        item.reminders = found.map(({ index, score }) => ({ fact: facts[index]!, score }));
    });
    return ok(items);
  }

  async #passagesFor(claim: string, sources: Source[]): Promise<Result<Ground[]>> {
    if (sources.length === 0 || countWords(claim) < MIN_CLAIM_WORDS) return ok([]);
    const found = await this.#find(claim);
    return found.ok ? ok(excerptsFor(claim, found.value).map((each) => groundOf(each, sources))) : found;
  }

  async #find(query: string): Promise<Result<FoundPassage[]>> {
    const request = { projectId: this.projectId, query, limit: PASSAGES_SEARCHED, isClaim: true };
    const found = await this.storage("evidence.search", request);
    return found.ok ? ok(found.value.passages) : found;
  }
}
