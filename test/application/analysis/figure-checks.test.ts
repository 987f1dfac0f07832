import { openSourcedDraft } from "../../support/evidence.ts";

const FLEET = { "fleet.md": "Out of 210 vessels, no fewer than 64 were wrecked." };
const MILLS = {
  "north.md": "Northgate mill stood beside the canal and spun flax. The works employed 120 weavers.",
  "south.md": "Southwell mill stood among orchards and ground barley. The works employed 340 weavers.",
};

async function cardsFor(sources, markdown) {
  const { check } = await openSourcedDraft(sources, markdown);
  return (await check()).map(({ title, evidence }) => `${title} (${evidence[0].source})`);
}

describe("the check of reworded figures and names", () => {
  it("offers an edit with its passage, in a project of one sentence", async () => {
    const { check } = await openSourcedDraft(
      FLEET,
      "It blew hard. Storms claimed 46 of the fleet's 210 boats.",
    );
    expect(await check()).toMatchObject([
      { kind: "edit", anchor: { quote: "46" }, replacement: "64", evidence: [{ quote: FLEET["fleet.md"] }] },
    ]);
  });

  it("finds two wrong figures in a sentence that has no word of the source's", async () => {
    expect(await cardsFor(FLEET, "Storms claimed 46 of the fleet's 120 boats.")).toEqual([
      expect.stringMatching(/64.*46|46.*64/),
      expect.stringMatching(/210.*120|120.*210/),
    ]);
  });

  it.each([
    ["Northgate spun flax by the canal. It employed 250 weavers.", /120.*north/],
    ["Southwell ground barley among its orchards. It employed 250 weavers.", /340.*south/],
    ["Northgate spun flax by the canal. It employed 340 weavers.", /120.*north/],
  ])("goes by the source that the paragraph is about: %s", async (draft, card) => {
    expect(await cardsFor(MILLS, draft)).toEqual([expect.stringMatching(card)]);
  });

  const LINE = {
    "line.md": `The network carried 14 million passengers in 2023, up from 11 million in 2022.
      The Eastbank tram extension opened on 14 March 2021, nine months late. Two thirds of 2,450 riders were satisfied.
      Out of 357 seedlings, 295 were eaten by slugs. Of the cabbages, 233 seedlings survived.
      The winter of 1854-55 destroyed the birds in the grounds. Brian Pell, guitarist, born April 13 1944; died May 25 2001.`.replace(
      /\s+/g,
      " ",
    ),
  };

  it.each([
    "Slugs ate 295 of the 357. Only 62 seedlings survived.",
    "A third of 2,450 riders were not satisfied.",
    "The winter of 2019 was as hard on the birds in my grounds.",
    "In 2019 slugs ate my seedlings too.",
  ])("leaves alone: %s", async (draft) => expect(await cardsFor(LINE, draft)).toEqual([]));

  it.each([
    ["The Eastbank tram extension began running in 2022.", /2021/],
    ["The winter of 1845-46 killed the birds in his grounds.", /1854-55/],
    ["Brian Pell (13 April 1944 – 16 May 2001) was a guitarist.", /25/],
  ])("has one card for: %s", async (draft, card) =>
    expect(await cardsFor(LINE, draft)).toEqual([expect.stringMatching(card)]),
  );

  it("lets the writer follow either of two sources that disagree", async () => {
    expect(await cardsFor(MILLS, "The works had 340 weavers.\n\nThe works had 120 weavers.")).toEqual([]);
  });

  it("asks about the wrong person once a source has both names", async () => {
    const { check, addSource } = await openSourcedDraft(FLEET, "Thomas Reid built the stone pier.");
    expect(await check()).toEqual([]);
    await addSource("pier.md", "The stone pier was designed by Thomas Reid and built by James Meek.");
    expect(await check()).toMatchObject([
      { kind: "note", anchor: { quote: "Thomas Reid" }, title: expect.stringContaining("James Meek") },
    ]);
  });
});
