import { z } from "zod";
import { plainLetters } from "../../manuscript/text/fold.ts";
import { MAX_QUERY_CHARACTERS } from "../evidence.ts";
import { PlacedFact } from "./book-fact.ts";
import type { FactIndex } from "./fact-index.ts";

/** Under each subject that a search finds, until it is opened. */
const FOUND_FACTS = 3;
const ARTICLE = /^(?:the|an?) /i;

export const SubjectQuery = z.object({
  query: z.string().max(MAX_QUERY_CHARACTERS),
  limit: z.int().nonnegative(),
  /** The subject whose facts are listed, and how many of them. */
  open: z.object({ key: z.string(), limit: z.int().nonnegative() }).optional(),
});
export type SubjectQuery = z.infer<typeof SubjectQuery>;

export const SubjectEntry = z.object({
  key: z.string(),
  name: z.string(),
  count: z.int(),
  facts: z.array(PlacedFact),
});
export type SubjectEntry = z.infer<typeof SubjectEntry>;

export const SubjectPage = z.object({
  subjects: z.array(SubjectEntry),
  total: z.int(),
  isEmpty: z.boolean(),
});
export type SubjectPage = z.infer<typeof SubjectPage>;

/** The book's subjects in alphabetical order, each under its fullest name, with its facts in the book's order. */
export class SubjectList {
  readonly #subjects: { key: string; name: string; facts: { fact: PlacedFact; letters: string }[] }[];

  constructor({ facts, subjects }: FactIndex) {
    const keys = new Map(
      [...new Set(facts.map(({ about }) => about))].map((about) => [about, subjects.headingKeyOf(about)]),
    );
    const { compare } = new Intl.Collator("en", { numeric: true });
    this.#subjects = Array.from(
      Map.groupBy(facts, ({ about }) => keys.get(about)!),
      ([key, own]) => {
        const [name] = [...Map.groupBy(own, ({ about }) => about)].toSorted(
          ([a, usesOfA], [b, usesOfB]) =>
            subjects.keysOf(b).length - subjects.keysOf(a).length || usesOfB.length - usesOfA.length,
        )[0]!;
        const lettersOf = ({ about, says, chapter }: PlacedFact) =>
          plainLetters([name, about, says, chapter].join(" "));
        return { key, name, facts: own.map((fact) => ({ fact, letters: lettersOf(fact) })) };
      },
    ).sort((a, b) => compare(a.name.replace(ARTICLE, ""), b.name.replace(ARTICLE, "")));
  }

  /** A fact is found if it has every word of the query. Subjects that the query names come first. */
  page({ query, limit, open }: SubjectQuery): SubjectPage {
    const words = plainLetters(query).split(/\s+/).filter(Boolean);
    const hasAll = (letters: string) => words.every((word) => letters.includes(word));
    const found = this.#subjects
      .map(({ facts, ...subject }) => ({
        ...subject,
        isNamed: words.length > 0 && hasAll(plainLetters(subject.name)),
        facts: facts.filter(({ letters }) => hasAll(letters)),
      }))
      .filter(({ facts }) => facts.length > 0)
      .sort((a, b) => Number(b.isNamed) - Number(a.isNamed));
    const subjects = found.slice(0, limit).map(({ key, name, facts }) => {
      const shown = key === open?.key ? open.limit : words.length > 0 ? FOUND_FACTS : 0;
      return {
        key,
        name,
        count: facts.length,
        facts: facts.slice(0, shown).map(({ fact }) => PlacedFact.parse(fact)),
      };
    });
    return { subjects, total: found.length, isEmpty: this.#subjects.length === 0 };
  }
}
