import * as fc from "fast-check";
import { statedFigures } from "../../../../../domain/evidence/checks/figures/stated.ts";
import { statementsOf, writtenOf } from "../../../../../domain/evidence/checks/statement.ts";

const figuresIn = (text) => statementsOf(text).flatMap(({ figures }) => figures);
const read = (text) =>
  figuresIn(text)
    .map(({ kind, value }) => `${kind} ${Number(value.toFixed(2))}`)
    .join(", ");

describe("reading figures", () => {
  it.each([
    ["two hundred and sixty-four boats", "number 264"],
    ["two and a half million tons", "number 2500000"],
    ["half a million", "number 500000"],
    ["6 3/4 ounces, or 6¾", "number 6.75, number 6.75"],
    ["£5.4m and $2bn, but 16km", "number 5400000, number 2000000000, number 16"],
    ["four or five thousand years", "number 4000, number 5000"],
    ["ten to fifteen per cent", "percentage 10, percentage 15"],
    ["four-fifths of them, a third of us, half the rest", "fraction 80, fraction 33.33, fraction 50"],
    ["one child in five, and nine out of ten", "fraction 20, fraction 90"],
    ["a third ship in the second half", "ordinal 3, ordinal 2"],
    ["on Friday the 3rd of May 1848", "weekday 5, day 3, month 5, year 1848"],
    ["on 1848-05-03", "year 1848, month 5, day 3"],
    ["the 1860s, the sixties and the nineteenth century", "decade 1860, decade 60, century 19"],
    ["1400 feet in 1400, or 300 BC", "number 1400, year 1400, year 300"],
    ["May I ask August Klein to march?", ""],
    ["at 7:30, see https://example.org/2018-09", "other 7, other 30, other 2018, other 9"],
  ])("takes “%s”", (text, figures) => expect(read(text)).toBe(figures));

  it("passes over references and turns of phrase", () => {
    const text =
      "One may at first doubt Gray (1860, 14), table 3 and pp. 12–15 (Hooker 1859) on the 64 seeds [7].";
    expect(statementsOf(text).flatMap(statedFigures).map(writtenOf)).toEqual(["64"]);
  });

  it("gives figures that are in order and apart, whatever the words", async () => {
    const words =
      "a half third of and in out to one two twenty hundred million 3 4 000 1848 5th May % £ km - / . , ¾";
    const pieces = fc.array(
      fc.tuple(fc.constantFrom(...words.split(" ")), fc.constantFrom(" ", " ", "", "-")),
    );
    await fc.assert(
      fc.property(pieces, (parts) => {
        for (const { text, figures } of statementsOf(parts.flat().join(""))) {
          const edges = [0, ...figures.flatMap(({ from, to }) => [from, to]), text.length];
          expect(edges).toEqual(edges.toSorted((a, b) => a - b));
          expect(figures.filter(({ value }) => !Number.isFinite(value))).toEqual([]);
        }
      }),
      { numRuns: 500 },
    );
  });
});
