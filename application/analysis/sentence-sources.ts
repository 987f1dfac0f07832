import {
  counterpartsOf,
  weighing,
  type Context,
  type Counterpart,
  type Weigh,
} from "../../domain/evidence/checks/counterparts.ts";
import { spanOf, type Statement } from "../../domain/evidence/checks/statement.ts";
import type { Evidence } from "../../domain/evidence/evidence.ts";
import type { Lookup } from "./lookup.ts";
import type { FindOptions } from "./passage-search.ts";
import type { IndexedPassage } from "./ports.ts";

/** A sentence with no more telling words, such as "It employed 340", leans on the one before it. */
const LEANING_WORDS = 4;
const FURTHER_PASSAGES = 4;
const FURTHER_SEARCHES = 4;
/** With less of a sentence in it, a source is not worth a second look. */
const RESTING_SHARE = 0.25;
/** A source that comes so near to the best may as well be the one that is meant. */
const NEARLY_BEST = 0.75;

/** The passages that one sentence of the draft may rest on, gathered only as far as its checks need them. */
export class SentenceSources {
  counterparts: Counterpart[] = [];
  weigh: Weigh = () => 1;
  readonly #passages: IndexedPassage[] = [];

  constructor(
    private readonly statement: Statement,
    private readonly context: Context,
    private readonly lookup: Lookup,
  ) {}

  /** Reads the passages most like the sentence, if they are few or one has at least such a share of it. */
  search({ coverage, candidates }: { coverage: number; candidates: number }): void {
    const found = this.lookup.find(this.statement.text, { candidates, minCoverage: coverage });
    if (found.length <= candidates / 2 || found.some((each) => each.coverage >= coverage))
      this.#read(found.map(({ candidate }) => candidate));
  }

  /** Reads those most like a short sentence together with the one before it. */
  searchAfter(previous: Statement): void {
    if (this.statement.telling.size <= LEANING_WORDS) this.searchFor(previous.text + this.statement.text);
  }

  searchFor(words: string): void {
    this.#read(this.#find(words));
  }

  /** The sentence of the sources that has most of the draft's, if it has enough. */
  get best(): Counterpart | undefined {
    const [best] = this.counterparts.toSorted((a, b) => b.weight - a.weight);
    return best && best.share >= RESTING_SHARE ? best : undefined;
  }

  /** Before something is called missing from the source that is meant, more of that source is read, and searched for it. */
  lookAgain(missing: string[]): boolean {
    const { best, counterparts, statement } = this;
    if (!best || missing.length === 0) return false;
    const likely = counterparts.filter(({ weight }) => weight >= NEARLY_BEST * best.weight);
    const ownerIds = [...new Set(likely.map(({ ownerId }) => ownerId))];
    const wasCrowdedOut = counterparts.some(({ ownerId }) => ownerId !== best.ownerId);
    const queries = [...(wasCrowdedOut ? [statement.text] : []), ...missing.slice(0, FURTHER_SEARCHES)];
    const passage = this.#passages[best.excerpt]!;
    return this.#read([
      ...this.lookup.around(passage, 1),
      // A source gives its date at the top.
      ...this.lookup.around({ ...passage, ordinal: 0 }, 0),
      ...queries.flatMap((words) => this.#find(words, { ownerIds })),
    ]);
  }

  evidenceOf({ excerpt, statement }: Counterpart): Evidence {
    return this.lookup.evidence([this.#passages[excerpt]!], spanOf(statement));
  }

  /** A date may stand in a line of its own, and a card then shows the sentence that the draft rests on as well. */
  evidenceFor(theirs: Counterpart): Evidence[] {
    const { best, statement } = this;
    const isApart =
      best?.ownerId === theirs.ownerId &&
      best.statement !== theirs.statement &&
      statement.telling.isDisjointFrom(theirs.statement.telling);
    return (isApart ? [theirs, best] : [theirs]).map((each) => this.evidenceOf(each));
  }

  #find(words: string, options: FindOptions = {}): IndexedPassage[] {
    return this.lookup
      .find(words, { ...options, candidates: FURTHER_PASSAGES })
      .map(({ candidate }) => candidate);
  }

  /** Says whether any of them was new. */
  #read(passages: IndexedPassage[]): boolean {
    const known = this.#passages.length;
    for (const passage of passages) {
      const isKnown = this.#passages.some(
        ({ ownerId, ordinal }) => ownerId === passage.ownerId && ordinal === passage.ordinal,
      );
      if (!isKnown) this.#passages.push(passage);
    }
    if (this.#passages.length === known) return false;
    const { statement, context } = this;
    if (known === 0)
      this.weigh = weighing(
        this.lookup.weigh([statement, ...context.neighbours].flatMap(({ words }) => words)),
      );
    this.counterparts = counterpartsOf(statement, this.#passages, this.weigh, context);
    return true;
  }
}
