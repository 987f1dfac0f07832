import { termsOf, wordsOf } from "../../evidence/terms.ts";
import type { Passage } from "../../manuscript/document/passage.ts";

const PASSAGES_TRIED = 5;

export interface ProjectPassage extends Passage {
  documentId: string;
}

/** Finds where a sentence may have gone, with one index of the project's words for all sentences. */
export class Concordance {
  /** Made at the first search, since wording that is where it was put needs none. */
  #placesByTerm: Map<string, number[]> | undefined;

  constructor(private readonly passages: ProjectPassage[]) {}

  /** The few passages that have most of its telling words. Having it word for word counts as one more. */
  likeliestFor(sentence: string): ProjectPassage[] {
    const places = (this.#placesByTerm ??= this.#index());
    const whole = sentence.trim();
    const counts = this.passages.map(({ text }) => Number(text.includes(whole)));
    for (const { term, isCommon } of wordsOf(sentence))
      if (!isCommon) for (const place of places.get(term) ?? []) counts[place]!++;
    return [...counts.keys()]
      .filter((place) => counts[place]! > 0)
      .toSorted((a, b) => counts[b]! - counts[a]!)
      .slice(0, PASSAGES_TRIED)
      .map((place) => this.passages[place]!);
  }

  #index(): Map<string, number[]> {
    const places = new Map<string, number[]>();
    for (const [place, { text }] of this.passages.entries()) {
      for (const term of new Set(termsOf(text))) {
        if (!places.has(term)) places.set(term, []);
        places.get(term)!.push(place);
      }
    }
    return places;
  }
}
