import { jest } from "@jest/globals";
import * as fc from "fast-check";
import { Lookup } from "../../../application/analysis/lookup.ts";
import { openSourcedDraft } from "../../support/evidence.ts";

const FACTS = [
  "The schooner struck the ledge in thick fog on 14 October 1871, with the loss of eleven of her crew.",
  "The finished bell weighed 1,200 pounds and was struck by a clockwork hammer every twenty seconds.",
  "Ferries carried 4,310 passengers across the estuary during the wet summer before the bridge opened.",
  "I could not feel my arms by morning, but I counted every boat home before I put the mallet down, and then I slept on the cold stones until the fishermen came up to find me.",
];
const DRAFT = [
  FACTS[0].replace("1871", "1872"),
  FACTS[1].replace("1,200", "1,500"),
  FACTS[2].replace("4,310", "4,130"),
  "“I could not feel my hands by morning, but I counted every boat home,” she wrote.",
  FACTS[3],
  "Marit Halvorsen writes that “the winter gales were the only honest critics that a bell ever had”.",
].join("\n\n");
const SOURCES = [
  ...FACTS,
  FACTS[0].replace("1871", "1872"),
  "---\ntitle: A Keeper's Log\nauthor: Marit Halvorsen\n---\n\nNothing happened.",
  "The winter gales were the only honest critics that a bell ever had.",
];

const said = (cards) =>
  cards.map(({ anchor, title }) => `${anchor.quote}: ${title}`).toSorted((a, b) => a.localeCompare(b));

describe("checking again after the sources change", () => {
  afterEach(() => jest.restoreAllMocks());

  it("checks only the paragraphs that a new source bears on", async () => {
    const { check, addSource } = await openSourcedDraft({ "wreck.md": FACTS[0] }, DRAFT);
    expect(await check()).toHaveLength(1);
    const checkedBlocks = jest.spyOn(Lookup.prototype, "reliance");
    await addSource("note.md", "Hello, world.");
    await check();
    expect(checkedBlocks).toHaveBeenCalledTimes(0);
    await addSource("ferries.md", FACTS[2]);
    expect(await check()).toHaveLength(2);
    expect(checkedBlocks).toHaveBeenCalledTimes(1);
  });

  it("finds what a first check would, however the sources came and went", async () => {
    const steps = fc.array(fc.nat(SOURCES.length - 1), { minLength: 2, maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(steps, async (toggled) => {
        const { check, addSource, storage } = await openSourcedDraft({}, DRAFT);
        const [ids, present] = [new Map(), new Set()];
        let cards = await check();
        for (const index of toggled) {
          if (!ids.has(index)) ids.set(index, (await addSource(`${index}.md`, SOURCES[index])).id);
          else if (present.has(index)) await storage.must("source.trash", { sourceId: ids.get(index) });
          else await storage.must("trash.restore", { id: ids.get(index) });
          if (!present.delete(index)) present.add(index);
          cards = await check();
        }
        const sources = Object.fromEntries(
          [...present].map((index) => [`${Number(index)}.md`, SOURCES[index]]),
        );
        expect(said(cards)).toEqual(said(await (await openSourcedDraft(sources, DRAFT)).check()));
      }),
      { numRuns: 25 },
    );
  });
});

describe("more findings than one commit takes", () => {
  it("all become cards, and all go with their source", async () => {
    const draft = Array.from({ length: 60 }, (_, year) => FACTS[0].replace("1871", 1800 + year)).join("\n\n");
    const { check, sources, storage } = await openSourcedDraft({ "wreck.md": FACTS[0] }, draft);
    expect(await check({ openInEachDocument: 30 })).toHaveLength(30);
    expect(await check()).toHaveLength(60);
    await storage.must("source.trash", { sourceId: sources["wreck.md"].id });
    expect(await check()).toEqual([]);
  });
});
