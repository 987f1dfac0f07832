import { hasWord } from "../../domain/evidence/proofreading/source-words.ts";
import { rank, rarity, type Ranked, type Weights } from "../../domain/evidence/ranking.ts";
import { keysOf, termsOf, wordsOf, type Word } from "../../domain/evidence/terms.ts";
import type { Corpus, IndexedPassage, PassageIndex } from "./ports.ts";

const CANDIDATES = 40;
const PASSAGES_READ_FOR_A_WORD = 100;
const MAX_KEYS = 48;
/** A query this short is a phrase that somebody typed, not a sentence to find support for. */
const PHRASE_WORDS = 6;
/** Scoring costs by the passage, so the commonest keys are left to `rank` once this many passages match. */
const PASSAGE_BUDGET = { phrase: 2_500, sentence: 12_000 };

export interface FindOptions {
  ownerIds?: string[] | undefined;
  candidates?: number;
}

/** Finds passages in two steps: the index offers candidates by the rarest words, and `rank` orders them. */
export class PassageSearch {
  readonly #counts = { sources: new Map<string, number>(), draft: new Map<string, number>() };

  constructor(private readonly index: PassageIndex) {}

  forgetCounts(corpus: Corpus): void {
    this.#counts[corpus].clear();
  }

  /** How much each of the words tells. */
  weigh(corpus: Corpus, words: Word[]): Weights {
    const passages = this.#count(corpus);
    const keys = keysOf(words).slice(0, MAX_KEYS);
    return new Map(keys.map((key) => [key, rarity(this.#count(corpus, key), passages)]));
  }

  holds(corpus: Corpus, term: string): boolean {
    return this.#count(corpus, term) > 0;
  }

  find(corpus: Corpus, text: string, options: FindOptions = {}): Ranked<IndexedPassage>[] {
    const { ownerIds, candidates: limit = CANDIDATES } = options;
    const words = wordsOf(text);
    const isPhrase = words.length <= PHRASE_WORDS;
    const weights = this.weigh(corpus, words);

    const search = (wanted: string[]) => this.index.search(corpus, { keys: wanted, limit, ownerIds });
    const verbatim = isPhrase && words.length > 0 ? search([words.map(({ term }) => term).join(" ")]) : [];
    const budget = PASSAGE_BUDGET[isPhrase ? "phrase" : "sentence"];
    const others = verbatim.length < limit ? search(this.#rarest(corpus, [...weights.keys()], budget)) : [];
    const distinct = new Map(
      [...verbatim, ...others].map((each) => [`${each.ownerId} ${each.blockId ?? each.ordinal}`, each]),
    );
    return rank(words, weights, [...distinct.values()].slice(0, limit));
  }

  /** The query with its last word finished, if as it stands that word is nowhere: it is still being typed. */
  completed(corpus: Corpus, text: string): string {
    const last: Word | undefined = wordsOf(text).at(-1);
    if (last?.to !== text.length || last.plain.length < 3 || /\d/.test(last.plain)) return text;
    if (this.#count(corpus, last.term) > 0) return text;
    return text.slice(0, last.from) + (this.index.complete(corpus, last.plain) ?? last.plain);
  }

  /** The index has only stems, so the passages that share the word's are read. */
  hasWord(corpus: Corpus, word: string): boolean {
    const key = termsOf(word).join(" ");
    const passages = key ? this.index.search(corpus, { keys: [key], limit: PASSAGES_READ_FOR_A_WORD }) : [];
    return passages.some(({ text }) => hasWord(text, word));
  }

  #rarest(corpus: Corpus, keys: string[], budget: number): string[] {
    let spent = 0;
    return keys
      .filter((key) => this.#count(corpus, key) > 0)
      .toSorted((a, b) => this.#count(corpus, a) - this.#count(corpus, b))
      .filter((key, index) => (spent += this.#count(corpus, key)) <= budget || index === 0);
  }

  #count(corpus: Corpus, key?: string): number {
    const count = this.#counts[corpus].get(key ?? "") ?? this.index.count(corpus, key);
    this.#counts[corpus].set(key ?? "", count);
    return count;
  }
}
