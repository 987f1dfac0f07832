import { judgeFigures } from "../../../../../domain/evidence/checks/figures/changed-figure.ts";
import { figureCard } from "../../../../../domain/evidence/checks/figures/figure-card.ts";
import { statedFigures } from "../../../../../domain/evidence/checks/figures/stated.ts";
import { beside } from "../../../../support/reworded.ts";

const REST = " along the northern coast between the fishing villages, as the harbour office reports.";

function verdictsOn(source, draft) {
  const { statement, counterparts, weigh } = beside(source, draft);
  return judgeFigures(statedFigures(statement), counterparts, weigh);
}

/** The replacement of each edit, and the title of each question. */
const cardsFor = (source, draft) =>
  verdictsOn(source, draft)
    .filter(({ type, action }) => type === "differs" && action !== "none")
    .map(({ ours, theirs, action }) => figureCard(ours, theirs, action === "edit"))
    .map(({ replacement, title }) => replacement || title);

const fixesFor = (source, draft) => cardsFor(source + REST, draft + REST);

describe("a figure in a sentence that is otherwise the source's", () => {
  it.each([
    ["another unit", "The path runs 16 km", "The path runs 10 miles"],
    ["another unit of two words", "They own 9 square miles", "They own 23 square kilometres"],
    ["another currency", "The wall cost $3,200", "The wall cost £2,500"],
    ["another thing counted", "The mill had 21 women", "The mill had 171 people"],
    ["another place", "They met 312 farmers in Kenya", "They met 240 farmers in Chad"],
    ["another time", "In 1990 some 540 people lived", "In 2020 some 910 people lived"],
    ["the rest of a hundred per cent", "Women made up 62% of the crews", "Men made up 38% of the crews"],
    ["a total", "They met 312 farmers and later 198 farmers", "They met 510 farmers"],
    ["a rise by, not from", "Rents rose from 4.5 per cent", "Rents rose by 4.6 per cent"],
    ["a part, not the whole", "Half of the 24 ships sank", "Twelve ships sank"],
    ["a whole number for a decimal", "Rents rose 9.1 per cent", "Rents rose 9%"],
    ["a lower bound", "They tested 1.2 million children", "They tested more than 500,000 children"],
    ["a fraction in words", "They spent two and a half years", "They spent 2.5 years"],
    ["a decimal with no nought", "The ice fell back 0.8 km", "The ice fell back .8 km"],
    ["a ratio", "Some 10 birds nest", "One in twelve birds nest"],
    ["a time of day", "The ferry sails at 7:30", "The ferry sails at 7.30"],
    ["a date in numbers", "It was signed on 3 May 1848", "It was signed on 1848-05-03"],
    ["a short range of years", "The war ran 1831–1836", "The war ran 1831–6"],
    ["an ordinal of two words", "It held its twenty-first fair", "It held its 21st fair"],
    ["other separators", "There live 12.500 people", "There live 12 500 people"],
  ])("passes as %s", (_name, source, draft) => expect(fixesFor(source, draft)).toEqual([]));

  it.each([
    ["The path runs 16 km", "The path runs 19 kilometres", "16"],
    ["Rents rose 9.1 per cent", "Rents rose 9.7%", "9.1"],
    ["Women made up 62% of the crews", "Women made up 38% of the crews", "62"],
    ["They tested 300 children", "They tested more than 500 children", "Is 500 right? The source has 300"],
    ["The war ran 1831–36", "The war ran 1831–1839", "1836"],
    ["It held its twenty-first fair", "It held its thirty-first fair", "twenty-first"],
    ["Eleven ships sank", "Then twelve ships sank", "eleven"],
    ["They saw two or three seals", "They saw nine or three seals", "two"],
    ["Wheat rose by 9%", "Barley rose by 12%", "Is 12% right? The source has 9%"],
    ["Eleven ships sank", "Then 12 ships sank", "11"],
    ["The shaft is 2300 feet deep", "The shaft is 3,200 feet deep", "2,300"],
    ["It opened on Sept. 2", "It opened on 2nd October", "September"],
    ["It opened on June 22", "It opened on 13th June", "22nd"],
  ])("is corrected by “%s”", (source, draft, fix) => expect(fixesFor(source, draft)).toEqual([fix]));
});

describe("a figure in a reworded sentence", () => {
  const PORT =
    `Out of 210 vessels, no fewer than 64 were wrecked. The relief fund, opened on Monday 20 October 1881,
raised £4,350 for 73 widows. A breakwater 900 feet long was finished in 1887, after six years, at a cost of £1.2 million.
Two-thirds of the money was lent by the Treasury. The pier, a work of the eighteenth century, was widened in the 1920s.
Exports of herring rose by 12 per cent. Leith had 847 nets, and the little harbour of Crail 764.`.replaceAll(
      "\n",
      " ",
    );

  it.each([
    ["Storms claimed 46 of the fleet's 210 boats.", "64"],
    ["Some 37 widows shared a fund of £3,450.", "73", "4,350"],
    ["The relief fund was launched on 20 November 1881.", "October"],
    ["A fund for relief opened on 20 October 1882.", "1881"],
    ["In 1878 they finished the breakwater.", "1887"],
    ["The breakwater cost £1.2 billion.", "1.2 million"],
    ["The relief fund opened on a Friday.", "Monday"],
    ["The pier is a sixteenth-century work.", "eighteenth"],
    ["Herring exports were up 21%.", "12"],
    ["The Treasury lent a quarter of the money.", "two-thirds"],
  ])("is corrected in “%s”", (draft, ...edits) => expect(cardsFor(PORT, draft)).toEqual(edits));

  it.each([
    ["The breakwater ran for 900 metres.", "Is 900 metres right? The source has 900 feet"],
    ["The relief fund raised money for 30 widows.", "Is 30 right? The source has 73"],
    ["The fund collected $4,350.", "Is $4,350 right? The source has £4,350"],
    ["Half of the 210 vessels were wrecked.", "Is Half right? The source has 64 of 210"],
    ["The Treasury lent 40% of the money.", "Is 40% right? The source has Two-thirds"],
    ["They widened the pier in the 1950s.", "Is 1950s right? The source has 1920s"],
    ["The breakwater was finished in the 1860s.", "Is 1860s right? The source has 1887"],
    [
      "Crail had 847 nets to Leith's 764.",
      "Is 847 right? The source has 764",
      "Is 764 right? The source has 847",
    ],
    [
      "The relief fund opened on 6 April.",
      "Is 6 right? The source has 20",
      "Is April right? The source has October",
    ],
  ])("is questioned in “%s”", (draft, ...titles) => expect(cardsFor(PORT, draft)).toEqual(titles));

  it.each([
    ["in words", "Sixty-four of the fleet's 210 boats were lost."],
    ["rounded", "The fund raised about £4,400."],
    ["as a bound", "The fund supported more than fifty widows."],
    ["converted", "The breakwater is 274 metres long."],
    ["as the rest of a whole", "Only 146 of the 210 vessels survived."],
    ["as a share", "Almost a third of the 210 vessels were wrecked."],
    ["as a percentage", "The Treasury lent 67% of the money."],
    ["as a sum", "Leith and Crail had 1,611 nets between them."],
    ["as a rate", "Each of the 73 widows had about £60 from the fund."],
    ["as a decade", "The relief fund dates from the 1880s."],
    ["as a century", "The breakwater was finished in the nineteenth century."],
  ])("is found %s", (_how, draft) =>
    expect(new Set(verdictsOn(PORT, draft).map(({ type }) => type))).toEqual(new Set(["found"])),
  );

  it("is found as an age, or a span of months", () => {
    const life = "Reid was born in 1820. He began the pier in March 1881 and finished the pier in May 1882.";
    const typesIn = (draft) => verdictsOn(life, draft).map(({ type }) => type);
    expect(typesIn("Reid began the pier at the age of 61.")).toEqual(["found"]);
    expect(typesIn("The pier took Reid fourteen months.")).toEqual(["found"]);
  });

  it.each([
    "Today the port has 12 vessels.",
    "In the gale of 1953, Wick lost 18 vessels.",
    "My aunt kept 46 hens.",
  ])("gets no card where it comes from elsewhere: %s", (draft) => expect(cardsFor(PORT, draft)).toEqual([]));
});
