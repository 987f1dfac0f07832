import { unwrapped } from "../../../domain/evidence/evidence.ts";
import {
  answersQuery,
  bearsOnClaim,
  byFit,
  contendersIn,
  finalScore,
  type Fitted,
} from "../../../domain/evidence/on-device/fit.ts";
import { piecesOf, type Piece } from "../../../domain/evidence/on-device/premise.ts";
import { similarity, type Vector } from "../../../domain/evidence/on-device/vectors.ts";
import { rank, type Ranked } from "../../../domain/evidence/ranking.ts";
import { wordsOf } from "../../../domain/evidence/terms.ts";
import type { IndexedProject } from "../indexed-project.ts";
import type { IndexedPassage } from "../ports.ts";
import type { Models } from "./models.ts";
import type { SourceVectors } from "./source-vectors.ts";

const NEAREST = 8;
/** While the sources are still being read, so many of the best by their words are read out of turn. */
const READ_AT_ONCE = 3;
/** A shorter query is being typed, and must be answered at once. */
const LEAST_WORDS_TO_RERANK = 7;
const MAX_REMEMBERED = 20_000;

export type Found = Fitted<IndexedPassage>;

function remembered<Value>(known: Map<string, Value>, key: string, work: () => Promise<Value>) {
  if (known.size >= MAX_REMEMBERED) known.clear();
  return known.get(key) ?? work().then((value) => (known.set(key, value), value));
}

/** Adds to a search by words the passages that say the same in other words, and orders them all. */
export class MeaningSearch {
  readonly #sentences = new Map<string, Vector>();
  readonly #relevances = new Map<string, number>();

  constructor(
    private readonly project: IndexedProject,
    private readonly models: Models,
    private readonly vectors: SourceVectors,
  ) {}

  async fit(query: string, byWords: Ranked<IndexedPassage>[]): Promise<Found[]> {
    const { vectors } = this;
    const meaning = await this.#vectorOf(query);
    for (const { candidate } of byWords.slice(0, READ_AT_ONCE)) await vectors.of(candidate);
    const all = [...byWords.map(({ candidate }) => candidate), ...vectors.nearest(meaning, NEAREST)];
    const distinct = new Map(all.map((each) => [`${each.ownerId} ${each.ordinal}`, each]));
    const words = wordsOf(query);
    return rank(words, this.project.search.weigh("sources", words), [...distinct.values()])
      .map((ranked) => {
        const vector = vectors.known(ranked.candidate);
        return { ...ranked, similarity: vector ? similarity(meaning, vector) : 0 };
      })
      .toSorted(byFit);
  }

  async search(query: string, byWords: Ranked<IndexedPassage>[], limit: number, isClaim = false) {
    const fitted = (await this.fit(query, byWords)).filter(isClaim ? bearsOnClaim : answersQuery);
    const contenders = wordsOf(query).length < LEAST_WORDS_TO_RERANK ? [] : contendersIn(fitted);
    const scores = new Map<Found, number>();
    for (const found of contenders) {
      const passage = unwrapped(found.candidate.text);
      const ask = () => this.models.relevance(query, passage);
      scores.set(found, finalScore(found, await remembered(this.#relevances, `${query}\n${passage}`, ask)));
    }
    const best = contenders.toSorted((a, b) => scores.get(b)! - scores.get(a)!);
    const shown = [...best, ...fitted.slice(best.length)].slice(0, limit);
    for (const found of shown.filter(({ matchedKeys, isVerbatim }) => matchedKeys === 0 && !isVerbatim)) {
      const pieces = await this.piecesLike(query, found.candidate);
      const [closest] = pieces.toSorted((a, b) => b.similarity - a.similarity);
      if (closest) found.sentence = found.candidate.text.slice(closest.from, closest.to);
    }
    return shown;
  }

  /** The sentences of a passage, each with its likeness to the query. */
  async piecesLike(query: string, passage: IndexedPassage): Promise<Piece<IndexedPassage>[]> {
    const meaning = await this.#vectorOf(query);
    const pieces = piecesOf(passage);
    for (const piece of pieces) piece.similarity = similarity(meaning, await this.#vectorOf(piece.text));
    return pieces;
  }

  async #vectorOf(text: string): Promise<Vector> {
    return remembered(this.#sentences, text, () => this.models.embed(text));
  }
}
