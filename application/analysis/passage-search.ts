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
  readonly #counts = new Map<string, number>();

  constructor(private readonly index: PassageIndex) {}

  forgetCounts(): void {
    this.#counts.clear();
  }

  find(corpus: Corpus, text: string, options: FindOptions = {}): Ranked<IndexedPassage>[] {
    const { ownerIds, candidates: limit = CANDIDATES } = options;
    const words = wordsOf(text);
    const isPhrase = words.length <= PHRASE_WORDS;
    const keys = keysOf(words).slice(0, MAX_KEYS);
    const passages = this.#count(corpus);
    const weights: Weights = new Map(keys.map((key) => [key, rarity(this.#count(corpus, key), passages)]));

    const search = (wanted: string[]) => this.index.search(corpus, { keys: wanted, limit, ownerIds });
    const verbatim = isPhrase && words.length > 0 ? search([words.map(({ term }) => term).join(" ")]) : [];
    const budget = PASSAGE_BUDGET[isPhrase ? "phrase" : "sentence"];
    const others = verbatim.length < limit ? search(this.#rarest(corpus, keys, budget)) : [];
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
    const name = `${corpus} ${key ?? ""}`;
    const count = this.#counts.get(name) ?? this.index.count(corpus, key);
    this.#counts.set(name, count);
    return count;
  }
}
