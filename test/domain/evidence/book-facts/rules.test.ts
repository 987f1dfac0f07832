import * as fc from "fast-check";
import { comparisonsOf } from "../../../../domain/evidence/book-facts/comparison.ts";
import { FactIndex, weighTraits } from "../../../../domain/evidence/book-facts/fact-index.ts";
import { tokensOfFact } from "../../../../domain/evidence/book-facts/fact-line.ts";
import { SubjectList } from "../../../../domain/evidence/book-facts/listing.ts";
import { relevantFacts } from "../../../../domain/evidence/book-facts/relevance.ts";
import { chooseFacts } from "../../../../domain/partner/judging/page-facts.ts";

const indexOf = (...facts) =>
  new FactIndex(
    facts.map(([about, says, page], index) => {
      const place = { documentId: "d", blockId: `b${index}`, sentence: `${about} ${says}.`, chapter: "One" };
      const fact = { id: `f${index}`, about, says, ...place, page: page && { id: page, shown: [] } };
      return { ...fact, traits: weighTraits(fact) };
    }),
  );

function shownFor(index, texts, maxTokens = 900) {
  const lines = texts.map((text) => ({ blockId: "new", text }));
  const { facts, byLine } = relevantFacts(index, "d", lines);
  const reminders = byLine.flat().map(({ index: at, score }) => ({ fact: facts[at], score }));
  return chooseFacts(reminders, maxTokens).map(({ says }) => says);
}

const deeds = (about, count, page) =>
  Array.from({ length: count }, (_, n) => [about, `hauled rope r${n}`, page]);

describe("the facts for a page", () => {
  it.each([
    ["Marit Halvorsen", "Marit came in."],
    ["Marit Halvorsen", "Mrs Halvorsen came in."],
    ["Marit Halvorsen", "It was Halvorsen’s boat."],
    ["Marit Halvorsen", "Then Halvorson came in."],
    ["Marit", "Mrs Halvorsen came in."],
    ["Captain Ahab", "“AHAB!”"],
    ["Will", "They asked Will."],
    ["the old lighthouse", "Both lighthouses were dark."],
    ["The narrator", "My boots leaked."],
    ["Наташа Ростова", "Вошла Наташа."],
    ["林黛玉", "黛玉笑了。"],
  ])("finds %s in %s", (about, text) => {
    const index = indexOf([about, "is 41"], ["Marit Halvorsen", "rows"], ["Nils", "is bald"]);
    expect(shownFor(index, [text])).toContain("is 41");
    expect(shownFor(index, [text])).not.toContain("is bald");
  });

  it("picks from hundreds by topic, with no word in common, after a pronoun", () => {
    const index = indexOf(...deeds("Marit", 300), ["Marit", "is an only child"], ...deeds("Marit", 300));
    expect(shownFor(index, ["Marit came in.", "Her brother followed."], 15)).toEqual(["is an only child"]);
  });

  it("leaves out the facts of its own sentences", () => {
    const lines = [{ blockId: "b0", text: "Marit is 41." }];
    const { facts } = relevantFacts(indexOf(["Marit", "is 41"], ["Marit", "rows"]), "d", lines);
    expect(facts).toMatchObject([{ says: "rows" }]);
  });
});

describe("comparisons", () => {
  const requestsOf = (index, maxTokens = 1_000) => comparisonsOf(index, maxTokens).slice(1);

  it("sends nothing that one page has had, nor a subject's only fact", () => {
    const index = indexOf(["Marit", "is 41", "p"], ["Marit", "rows", "p"], ["Nils", "is bald", "q"]);
    expect(comparisonsOf(index, 1_000)).toEqual([{ facts: [], settles: ["f0", "f1", "f2"] }]);
  });

  it("joins variants of a name, and keeps a husband from his wife", () => {
    const variants = indexOf(
      ["Marit", "is 41", "p"],
      ["Mrs Halvorsen", "is 30", "q"],
      ["Marit Halvorsen", "rows"],
    );
    expect(requestsOf(variants)).toMatchObject([{ facts: { length: 3 } }]);
    expect(requestsOf(indexOf(["Mr Berg", "is 41", "p"], ["Mrs Berg", "is 30", "q"]))).toEqual([]);
  });

  it("sets a fact beside its closest, where its subject has too many for one request", () => {
    const index = indexOf(["Marit", "has blue eyes"], ...deeds("Marit", 300), ["Marit", "is dark-eyed", "q"]);
    expect(requestsOf(index)[0].facts.map(({ says }) => says)).toEqual(["has blue eyes", "is dark-eyed"]);
  });

  it("has every pair from different pages in some request that fits, and settles each fact once", async () => {
    const fact = fc.tuple(
      fc.constantFrom("Ann", "Bo", "Cy", "Di"),
      fc.constant("rows"),
      fc.constantFrom("p", "q", "r"),
    );
    const property = fc.property(fc.array(fact, { maxLength: 20 }), (facts) => {
      const index = indexOf(...facts);
      const maxTokens = Math.max(40, ...index.facts.map((each) => 8 * index.under(each.about).length));
      const all = comparisonsOf(index, maxTokens);
      expect(all.flatMap(({ settles }) => settles).toSorted()).toEqual(
        index.facts.map(({ id }) => id).toSorted(),
      );
      for (const request of all)
        expect(request.facts.reduce((sum, each) => sum + tokensOfFact(each), 0)).toBeLessThanOrEqual(
          maxTokens,
        );
      for (const a of index.facts)
        for (const b of index.under(a.about).filter(({ page }) => page.id !== a.page.id))
          expect(all.some((request) => request.facts.includes(a) && request.facts.includes(b))).toBe(true);
    });
    await fc.assert(property, { seed: 17, numRuns: 50 });
  });
});

describe("the index of subjects", () => {
  const names = [
    "Marit",
    "the bell",
    "Marit Halvorsen",
    "Ahab",
    "Captain Ahab",
    "Ahab",
    "Ahab's leg",
    "Mr Berg",
    "Mrs Berg",
  ];
  const list = new SubjectList(indexOf(...names.map((name) => [name, "is old"]), ["Åse", "knows Marit"]));
  const entries = (query) =>
    list.page({ query, limit: 20 }).subjects.map(({ name, count }) => `${name} ${count}`);

  it("is alphabetical, and joins only the names that are surely one subject's", () => {
    expect(entries("").join(", ")).toBe(
      "Ahab 3, Ahab's leg 1, Åse 1, the bell 1, Marit Halvorsen 2, Mr Berg 1, Mrs Berg 1",
    );
  });

  it("finds by name first, and then by what is said, whatever the case and accents", () => {
    expect(entries("MARIT")).toEqual(["Marit Halvorsen 2", "Åse 1"]);
    expect(entries("ase know")).toEqual(["Åse 1"]);
  });
});
