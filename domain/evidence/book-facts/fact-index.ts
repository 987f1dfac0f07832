import { keysOf, wordsOf } from "../terms.ts";
import type { BookFact, PlacedFact } from "./book-fact.ts";
import { Subjects } from "./subjects.ts";
import { isTopic, traitsOf } from "./topics.ts";

/** How much a trait counts, by where the fact has it. */
const WEIGHTS = { topic: 2, says: 1, sentence: 0.25 };

/** The weight of each thing that a fact speaks of. It is slow enough to be worth keeping. */
export function weighTraits({ about, says, sentence }: Pick<PlacedFact, "about" | "says" | "sentence">) {
  const weights = new Map(keysOf(wordsOf(sentence)).map((key) => [key, WEIGHTS.sentence]));
  for (const trait of traitsOf(says)) weights.set(trait, isTopic(trait) ? WEIGHTS.topic : WEIGHTS.says);
  for (const key of keysOf(wordsOf(about))) weights.delete(key);
  return weights;
}

export interface WeighedFact extends PlacedFact, Pick<BookFact, "page"> {
  traits: Map<string, number>;
}

/** A book's facts in its order, by subject and by what they speak of. */
export class FactIndex {
  readonly facts: WeighedFact[];
  readonly subjects: Subjects;
  readonly #byAbout: Map<string, WeighedFact[]>;
  readonly #byTrait = new Map<string, WeighedFact[]>();
  readonly #byFullName = new Map<string, string[]>();
  readonly #alike = new Map<string, WeighedFact[]>();

  constructor(facts: WeighedFact[]) {
    this.facts = facts;
    this.#byAbout = Map.groupBy(facts, ({ about }) => about);
    this.subjects = new Subjects(this.#byAbout.keys());
    const file = <T>(map: Map<string, T[]>, key: string, item: T) =>
      map.get(key)?.push(item) ?? map.set(key, [item]);
    for (const fact of facts) for (const trait of fact.traits.keys()) file(this.#byTrait, trait, fact);
    for (const about of this.#byAbout.keys())
      for (const fullName of this.subjects.fullNamesOf(about)) file(this.#byFullName, fullName, about);
  }

  under(about: string): WeighedFact[] {
    return this.#byAbout.get(about) ?? [];
  }

  /** Under any name that may be the same subject's. */
  ofSubject(about: string): WeighedFact[] {
    if (!this.#alike.has(about)) {
      const names = this.subjects.fullNamesOf(about).flatMap((fullName) => this.#byFullName.get(fullName)!);
      this.#alike.set(
        about,
        [...new Set(names)].flatMap((name) => this.under(name)),
      );
    }
    return this.#alike.get(about)!;
  }

  /** How much it tells to be one of so many. */
  rarityOf(count: number): number {
    return Math.log(1 + this.facts.length / count);
  }

  /** How closely each fact speaks of the same things. Those that share nothing are left out. */
  closenessTo(traits: Iterable<string>): Map<WeighedFact, number> {
    const closeness = new Map<WeighedFact, number>();
    for (const trait of traits) {
      const holders = this.#byTrait.get(trait) ?? [];
      const rarity = this.rarityOf(holders.length);
      for (const fact of holders)
        closeness.set(fact, (closeness.get(fact) ?? 0) + rarity * fact.traits.get(trait)!);
    }
    return closeness;
  }
}
