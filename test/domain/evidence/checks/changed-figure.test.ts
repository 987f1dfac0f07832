import { changedFigures } from "../../../../domain/evidence/checks/changed-figure.ts";
import { statementsOf } from "../../../../domain/evidence/checks/statement.ts";

const REST = " along the northern coast between the two fishing villages, as the harbour office reports.";

const fixesFor = (source, draft) =>
  changedFigures(statementsOf(draft + REST)[0], [source + REST]).map(({ replacement }) => replacement);

describe("a figure in a sentence that is otherwise the source's", () => {
  it.each([
    ["another unit", "The path runs 16 km", "The path runs 10 miles"],
    ["another unit of two words", "They own 9 square miles", "They own 23 square kilometres"],
    ["another currency", "The wall cost $3,200", "The wall cost £2,500"],
    ["another thing counted", "The mill had 21 women", "The mill had 171 people"],
    ["another place", "They met 312 farmers in Kenya", "They met 240 farmers in Chad"],
    ["another time", "In 1990 some 540 people lived", "In 2020 some 910 people lived"],
    ["another date", "The season opened on August 6", "The season opened on April 10"],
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
    ["They tested 300 children", "They tested more than 500 children", "300"],
    ["The war ran 1831–36", "The war ran 1831–1839", "1836"],
    ["It held its twenty-first fair", "It held its thirty-first fair", "twenty-first"],
    ["Eleven ships sank", "Then twelve ships sank", "eleven"],
  ])("is corrected by “%s”", (source, draft, fix) => expect(fixesFor(source, draft)).toEqual([fix]));
});
