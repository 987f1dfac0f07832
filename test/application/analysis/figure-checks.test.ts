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
