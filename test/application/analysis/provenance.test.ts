import { openSourcedDraft } from "../../support/evidence.ts";

const FIRST =
  "The ferrymen of the lower river kept their flat boats tarred and ready through the whole winter, although hardly a traveller came down to the landing between the first frost and the thaw.";
const SECOND =
  "Their wives mended nets in the lofts above the toll house, and sold smoked eels to the bargemen who waited there for the wind to change.";
const SOURCES = {
  "crossings.md": `# Crossings of the Lower River

By Edith Marsh

${FIRST} ${SECOND}

It was not what it had been. And so it is with all of us. We know it as the Royal Society for the Improvement of Inland Navigation and Harbours in the Northern Counties of England and Wales.

## On the habits and wages of ferrymen in the tidal reaches of the lower river during the long winters before the railway

On the other hand it must be borne in mind that at the end of the day there is no doubt about it.

Holt, P. (1902). Tolls, tides and the slow decline of rope ferries on the navigable rivers of the eastern counties since the railways came. Journal of Transport, 4(2), 1–20.`,
  "Harbour trustees' report.md": "The trustees met in March, and resolved to buy a bell.",
};
const INVENTED = "no bridge will ever earn the love that a ferry does";
const CAPITAL = `N${INVENTED.slice(1)}`;

const cardsFor = async (markdown, sources = SOURCES) => (await openSourcedDraft(sources, markdown)).check();
const titlesFor = async (...given) => (await cardsFor(...given)).map(({ title }) => title);

describe("a quotation that is found nowhere", () => {
  it.each([
    `Marsh writes that “${INVENTED}”.`,
    `As Edith Marsh (1911, p. 4) once put it, "${INVENTED}."`,
    `“${CAPITAL},” Marsh wrote.`,
    `“${CAPITAL},” writes Marsh.`,
    `Marsh said, “${CAPITAL}.”`,
    `According to Marsh, ‘${INVENTED}’.`,
    `In Marsh’s words, “${INVENTED}”.`,
    `Marsh’s claim that “${INVENTED}” is hard to test.`,
    `Marsh, who grew up on the river, insisted that “${INVENTED}”.`,
    `Marsh returns to the landing and concludes that “${INVENTED}”.`,
    `Marsh ends on a flourish: “${CAPITAL}.”`,
    `In a letter to Holt, Marsh wrote of the landing, “${CAPITAL}.”`,
    `Marsh knew the river well. She was born on it. She writes: “${CAPITAL}.”`,
    `Marsh knew the river well.\n\nShe writes that “${INVENTED}”.`,
    `In *Crossings of the Lower River* we read that “${INVENTED}”.`,
    `*Crossings of the Lower River* claims that “${INVENTED}”.`,
    `The trustees’ report states that “${INVENTED}”.`,
    `“${CAPITAL},” Marsh said in 1911.`,
    `Marsh was no poet, but she wrote that “${INVENTED}”.`,
    `Marsh’s book is long. It claims that “${INVENTED}”.`,
    `According to crossings.md, “${INVENTED}”.`,
    `The report says “${INVENTED}”.`,
    `It may be that “${INVENTED}” (Marsh 1911, 12).`,
    `It may be that “${INVENTED}.” (Marsh, p. 12)`,
    `It may be that “${INVENTED}”.[^1]\n\n[^1]: *Crossings of the Lower River*, p. 12.`,
    `Ferries paid.[^1] And “${INVENTED}”.[^2]\n\n[^1]: Marsh, *Crossings*, 3.\n\n[^2]: Ibid., 4.`,
    `Marsh closes the book with these words:\n\n> ${CAPITAL}.`,
    `She writes:\n\n> ${CAPITAL}. — Edith Marsh`,
    `> ${CAPITAL}.\n>\n> — Edith Marsh`,
    `> ${CAPITAL}.[^1]\n\n[^1]: Marsh, p. 4.`,
    `Marsh is blunt:\n\n> ${FIRST}\n>\n> ${CAPITAL}.`,
  ])("gets a note: %s", async (draft) => {
    expect(await cardsFor(draft)).toMatchObject([
      {
        kind: "note",
        title: "This quotation was not found",
        anchor: { quote: expect.stringContaining(INVENTED.slice(1)) },
      },
    ]);
  });

  it.each([
    `“${CAPITAL},” said Marsh.`,
    `Marsh said, “You know that ${INVENTED}!”`,
    `Marsh turned to the window. “${CAPITAL}.”`,
    `Holt writes that “${INVENTED}”.`,
    `Unlike Marsh, Holt argues that “${INVENTED}”.`,
    `Holt wrote to Marsh that “${INVENTED}”.`,
    `Marsh’s brother wrote that “${INVENTED}”.`,
    `A critic of Marsh wrote that “${INVENTED}”.`,
    `Thomas Marsh wrote that “${INVENTED}”.`,
    `Marsh knew the river. Holt disagreed with her. He writes that “${INVENTED}”.`,
    `Marsh was told by a ferryman that “${INVENTED}”.`,
    `Marsh saw a sign that read “${INVENTED}”.`,
    `Marsh had critics, and Holt was one. He wrote that “${INVENTED}”.`,
    `Marsh frowned, as if to say, “${CAPITAL}.”`,
    `Crossings were few. “${CAPITAL},” she wrote.`,
    `On the river, Holt wrote that “${INVENTED}”.`,
    `In the river towns they wrote that “${INVENTED}”.`,
    `Marsh said, “I think that ${INVENTED}.”`,
    `Marsh disliked the idea of a “golden age of the rope ferry”.`,
    `Marsh never wrote that “${INVENTED}”.`,
    `The police report states that “${INVENTED}”.`,
    `Marsh wrote “No Bridge Will Ever Earn Our Love” in a week.`,
    `Marsh argues this in her essay “Why no bridge will ever earn our love”.`,
    `Marsh describes the so-called “golden age of the rope ferry”.`,
    `Marsh calls them “river gentry”.`,
    `Marsh knew the river. Holt answered her:\n\n> ${CAPITAL}.`,
    `Ferries paid.[^1]\n\n[^1]: Edith Marsh, “Why no bridge will ever earn our love,” *Transport* 4 (1911).`,
    `Marsh writes that “${INVENTED}`,
    `“Cast off the rope and be quick,” said Tom.\n\n“The tide has not turned as yet.”\n\n“Then we shall wait for the morning.”\n\nMarsh said, “${CAPITAL}.”`,
  ])("gets none: %s", async (draft) => expect(await titlesFor(draft)).toEqual([]));

  it.each([
    "“[T]he ferrymen … kept their flat boats tarred and ready . . . although hardly a traveller came”",
    "“Kept their [own] flat boats tarred [sic] and ready”",
    "“between the first frost and the thaw. Their wives mended nets”",
    "“what it had been. And so it is with all of us”",
    "‘the bargemen who waited there … for the wind’",
  ])("is never said of %s", async (quotation) =>
    expect(await titlesFor(`Marsh writes ${quotation}.`)).toEqual([]),
  );

  it("is not said of common words that a page break parts and that search cannot rank", async () => {
    const filler = Array.from(
      { length: 30 },
      (_, page) => `<!-- page ${page + 1} -->\n\nIt was as it is, and so on.`,
    );
    const text = `By Edith Marsh\n\n${filler.join("\n\n")} But it is not for us\n\n<!-- page 31 -->\n\nto be as they were.`;
    expect(await titlesFor("Marsh writes “it is not for us to be as they were”.", { "a.md": text })).toEqual(
      [],
    );
  });

  it("is not said of the author's line in a scene, though the essay quotes her truly", async () => {
    const essay = "Marsh writes that “their wives mended nets in the lofts”.\n\nTolls rose.\n\n";
    const line = `“${CAPITAL},” said Marsh.`;
    expect(await titlesFor(essay + line)).toHaveLength(1);
    expect(await titlesFor(`${essay}“Are you coming in to dinner?” Tom asked.\n\n${line}`)).toEqual([]);
  });

  it("names the part that was added to a true one", async () => {
    expect(
      await cardsFor(`Marsh writes “their wives mended nets in the lofts … ${INVENTED}”.`),
    ).toMatchObject([
      {
        title: "Part of this quotation was not found",
        anchor: { quote: INVENTED },
        evidence: [{ quote: "Their wives mended nets in the lofts" }],
      },
    ]);
  });

  it("is noted on the mark of a footnote that has it", async () => {
    expect(await cardsFor(`Ferries paid.[^1]\n\n[^1]: Marsh adds that “${INVENTED}”.`)).toMatchObject([
      { kind: "note", anchor: { quote: "paid.\uFFFC" }, body: expect.stringContaining(INVENTED) },
    ]);
  });

  it("follows its lead-in, the sources' names, and a source that has it", async () => {
    const { check, draft, addSource, storage } = await openSourcedDraft(
      SOURCES,
      `Marsh writes:\n\n> ${CAPITAL}.`,
    );
    const counts = [(await check()).length];
    await draft.rewrite(0, "Holt writes:");
    counts.push((await check()).length);
    const { id: sourceId } = await addSource("scan 4.md", "Tolls were high.");
    counts.push((await check()).length);
    await storage.must("source.rename", { sourceId, name: "Holt 1902" });
    counts.push((await check()).length);
    await addSource("letter.md", `I say that ${INVENTED}.`);
    counts.push((await check()).length);
    expect(counts).toEqual([1, 0, 0, 1, 0]);
  });
});

describe("a source's words without quotation marks", () => {
  const marked = async (...given) => (await cardsFor(...given)).map(({ replacement }) => replacement);

  it("are offered their marks, with the passage", async () => {
    expect(await cardsFor(`Winter was slack. ${FIRST} Their pay was poor.`)).toMatchObject([
      {
        kind: "edit",
        replacement: `“${FIRST}”`,
        evidence: [{ source: "crossings.md", quote: FIRST.slice(0, -1) }],
      },
    ]);
  });

  it.each([
    ["across sentences", `${FIRST} ${SECOND}`],
    ["with a footnote among them", FIRST.replace("winter,", "winter,\uFFFC")],
  ])("are one run %s", async (_name, copy) => {
    const markdown = `So it went. ${copy.replace("\uFFFC", "[^1]")}\n\n[^1]: A note.`;
    expect(await marked(markdown)).toEqual([`“${copy}”`]);
  });

  it.each([
    ["two words changed", FIRST.replace("tarred", "[painted]").replace("hardly", "[scarcely]")],
    ["a word added and one dropped", FIRST.replace("whole ", "… ").replace("down", "[riding] down")],
    ["a clause skipped", `${FIRST} ${SECOND.replace("in the lofts above the toll house, ", "… ")}`],
  ])("make a quotation that verifies, with %s", async (_name, fair) => {
    expect(await marked(`So it went. ${fair.replace(/… |[[\]]/g, "")}`)).toEqual([`“${fair}”`]);
    expect(await marked(`So it went. ${fair}`)).toEqual([`“${fair}”`]);
    expect(await cardsFor(`Marsh writes: “${fair}”`)).toEqual([]);
  });

  it("are one run across pages", async () => {
    const text = `<!-- page 1 -->\n\n${FIRST.replace("winter, ", "winter,\n<!-- page 2 -->\n")}`;
    expect(await marked(FIRST, { "a.md": text })).toEqual([`“${FIRST}”`]);
  });

  it("take the draft's kind of marks, and turn those inside them", async () => {
    const sources = { "a.md": FIRST.replace("flat boats", "“flat boats”") };
    expect(await marked(sources["a.md"], sources)).toEqual([
      `“${FIRST.replace("flat boats", "‘flat boats’")}”`,
    ]);
    expect(await marked(`They call it ‘the slack’.\n\n${FIRST}`)).toEqual([`‘${FIRST}’`]);
  });

  it("wait for a wrong figure among them to be mended", async () => {
    const sources = { "a.md": SECOND.replace("smoked", "300 smoked") };
    const { check, draft } = await openSourcedDraft(sources, sources["a.md"].replace("300", "340"));
    expect(await check()).toMatchObject([{ replacement: "300" }]);
    await draft.rewrite(0, sources["a.md"]);
    expect(await check()).toMatchObject([{ replacement: `“${sources["a.md"]}”` }]);
  });

  it("are mended in a footnote", async () => {
    expect(await cardsFor(`Ferries paid.[^1]\n\n[^1]: ${SECOND}`)).toMatchObject([
      { kind: "edit", footnoteQuote: SECOND, replacement: `“${SECOND}”` },
    ]);
  });

  it.each([
    ["a quotation", `“${FIRST}”`],
    ["a quotation of two paragraphs", `“${FIRST}\n\n“${SECOND}”`],
    ["a block quote", `> ${FIRST}`],
    ["a short run", "We hear that they kept their flat boats tarred and ready through the whole winter."],
    [
      "stock phrases",
      "On the other hand it must be borne in mind that at the end of the day there is no doubt about it.",
    ],
    [
      "a name",
      "We know it as the Royal Society for the Improvement of Inland Navigation and Harbours in the Northern Counties of England and Wales.",
    ],
    [
      "a title",
      "See *On the habits and wages of ferrymen in the tidal reaches of the lower river during the long winters before the railway*.",
    ],
    ["a bibliography", SOURCES["crossings.md"].split("\n").at(-1)],
  ])("are not seen in %s", async (_name, draft) => expect(await titlesFor(draft)).toEqual([]));

  it("get one note where the draft is a copy, and a card each where they are scattered", async () => {
    const paragraphs = Array.from({ length: 8 }, (_, index) =>
      FIRST.replace(/\b\w{5,}/g, (word) => word + "bcdfghjk"[index]),
    );
    const sources = { "a.md": paragraphs.join("\n\n") };
    expect(await titlesFor(sources["a.md"], sources)).toEqual(["A long stretch is copied from a source"]);
    expect(await titlesFor(paragraphs.toReversed().join("\n\n"), sources)).toHaveLength(8);
  });

  it("are found when their source arrives, and forgotten when it goes", async () => {
    const { check, addSource, storage } = await openSourcedDraft({ "other.md": "Hello." }, FIRST);
    expect(await check()).toEqual([]);
    const { id: sourceId } = await addSource("a.md", FIRST);
    expect(await check()).toHaveLength(1);
    await storage.must("source.trash", { sourceId });
    expect(await check()).toEqual([]);
  });
});
