import * as fc from "fast-check";
import { findQuotation } from "../../../../domain/evidence/quotation.ts";
import { indexTermsOf, termsOf } from "../../../../domain/evidence/terms.ts";
import { findInSource } from "../../../../domain/library/reader/find.ts";
import { column, foot, head, notes, page, readPages } from "../../../support/printed-pages.ts";

const OPENING = [
  "The inspector{1} was blunt about the state of it. He wrote",
  "that the timbers of the north pier were so rotten that a",
];
const REST = ["child could push a stick through them at low water, and", "nothing was done."];
const SENTENCE = "so rotten that a child could push a stick";
const opening = (lines = OPENING) => column(lines, { y: 600 });

describe("the body of a printed text", () => {
  it("runs on past notes, page numbers and running heads, and the notes follow under their pages", () => {
    const { markdown } = readPages(
      page(opening(), notes("{1}County records."), foot("211")),
      page(head("Coastal History"), column(REST), foot("212")),
      page(head("Coastal History"), column(["The bridge opened."]), foot("213")),
    );
    expect(markdown.split("\n\n")).toEqual([
      "<!-- page 1 -->",
      `${OPENING.join(" ").replace("{1}", "[^1]")}\n<!-- page 2 -->\n${REST.join(" ")}`,
      "<!-- page 3 -->",
      "The bridge opened.",
      "<!-- page 1 -->",
      "[^1]: County records.\n",
    ]);
  });

  const figure = [
    column(["north", "10 km"], { x: 150, leading: 30 }),
    column(["Figure 2: The pier."], { y: 170 }),
  ];
  const rest = column(REST, { y: 220 });
  it.each([
    ["a figure", [page(opening()), page(...figure, rest)], "Figure 2: The pier."],
    ["a page of figures", [page(opening()), page(...figure), page(), page(rest)], "10 km"],
    [
      "a caption with no label",
      [page(opening()), page(column(["The pier in 1900."], { x: 150 }), rest)],
      "in 1900",
    ],
    [
      "a head that is printed once",
      [page(opening()), page(head("Coastal History"), rest)],
      "Coastal History",
    ],
    [
      "a stamp in the margin",
      [{ ...page(opening()), turned: ["Received 1901"] }, page(rest)],
      "Received 1901",
    ],
    [
      "the foot of a column",
      [page(opening(), notes("{1}County records."), column(REST, { x: 340 }))],
      "County",
    ],
  ])("runs on past %s, which can still be found", (_what, pages, kept) => {
    const { text } = readPages(...pages);
    expect(text).toContain(SENTENCE);
    expect(text).toContain(kept);
  });

  it("leaves a displayed formula, and the next heading, where they stand", () => {
    const formula = column(["d = 2t + 1"], { x: 150, y: 632 });
    expect(readPages(page(opening(), formula), page(column(REST))).text).toMatch(
      /that a\nd = 2t \+ 1\schild/,
    );
    const closed = opening([OPENING[0], "that the timbers of the north pier were all quite rotten."]);
    const next = page(
      column(["The bridge"], { size: 14 }),
      column(["The bridge was opened by the mayor in the following", "year."], { y: 130 }),
    );
    expect(readPages(page(closed), next).markdown).toContain(
      "rotten.\n\n<!-- page 2 -->\n\n## The bridge\n\nThe",
    );
  });

  const side = (name) =>
    ["one", "two", "three", "four", "five"].map((word) => `${name} column has line ${word}`);
  const [left, right] = [column(side("left")), column(side("right"), { x: 200 })];
  it.each([
    ["a row at a time", left.flatMap((run, index) => [run, right[index]])],
    ["right column first", [...right, ...left]],
  ])("is read by columns when it is drawn %s", (_how, runs) => {
    expect(readPages(page(runs)).text).toBe(`${[...side("left"), ...side("right")].join(" ")}\n`);
  });

  it("is without the numbers of a manuscript's lines", () => {
    const numbers = column(["11", "12", "13", "14", "15"], { x: 20, size: 6, leading: 12 });
    const runs = left.flatMap((run, index) => [numbers[index], run]);
    expect(readPages(page(runs)).text).toBe(`${side("left").join(" ")}\n`);
  });

  it("has its initial, its accents and its bold words once", () => {
    const run = (text, x, more) => ({ text, x, y: 100, width: 5 * text.length, size: 10, ...more });
    const runs = [
      run("T", 50, { y: 124, size: 36, width: 20 }),
      run("he caf´", 72),
      run("e", 102),
      run("shut", 112),
      run("shut", 112.3),
    ];
    expect(readPages(page(runs)).text).toBe("The café shut\n");
  });

  it("keeps a note that is continued on the next page whole, and two notes with the same words", () => {
    const long = "{1}The county records for that year were burnt with the rest of the arch-";
    const { text, markdown } = readPages(
      page(opening(), notes(long)),
      page(column([...REST, "So it was.{2}"]), notes("ives of the trust.", "{2}Ibid.")),
      page(column(["So it stayed.{3}"]), column(["{3}Ibid."], { y: 690, size: 8 })),
    );
    expect(text).toContain(SENTENCE);
    expect(markdown).toContain(
      "the archives\n<!-- page 2 -->\nof the trust.\n\n[^2]: Ibid.\n\n<!-- page 3 -->\n\n[^3]: Ibid.",
    );
  });
});

describe("a hyphen at the end of a line", () => {
  it.each([
    ["in the finan-", "cial year", "in the financial year"],
    ["sometimes it was some-", "times low", "it was sometimes low"],
    ["bought a second-", "hand boiler", "bought a second-hand boiler"],
    ["it was the co-op of the co-", "op in the north", "of the co-op in"],
    ["it was in the finan -", "cial year", "the financial year"],
    ["it was the missel-", "thrush of the north", "missel-\nthrush"],
    ["Ut purus elit adip-", "iscing vitae", "adipiscing vitae"],
  ])("is read in %s %s", (line, next, expected) => {
    expect(readPages(page(column([line, next]))).text).toContain(expected);
  });

  it.each(["sometimes", "some-times"])(
    "between two words that make a third is quoted and found as %s",
    (word) => {
      const { text } = readPages(page(column(["it was some-", "times low"])));
      expect(text).toBe("it was some\u00ADtimes low\n");
      expect(findQuotation(text, `was ${word} low`)).toBeDefined();
      expect(findInSource(text, word)).toHaveLength(1);
      expect(indexTermsOf(text)).toEqual(expect.arrayContaining(termsOf(word)));
    },
  );

  it("is mended across a page", () => {
    const { markdown } = readPages(
      page(opening(["It was all done in the last finan-"])),
      page(column(["cial year of all."])),
    );
    expect(markdown).toContain("financial\n<!-- page 2 -->\nyear of all.");
  });
});

describe("what is printed", () => {
  const SIGNS = [
    "<!-- page 9 -->",
    "<!--",
    "-->",
    "[^1]",
    "[^1]:",
    "[a](b)",
    "[a]: b",
    "<b>",
    "<https://a.b>",
    "&amp;",
  ];
  const word = fc.constantFrom(...SIGNS, ..."# > * _ ` ``` ~~ | \\ + 1. 2) = --- : ! word".split(" "));
  const line = fc
    .tuple(fc.array(word, { minLength: 1, maxLength: 5 }), fc.constantFrom(" ", ""))
    .map(([words, gap]) => words.join(gap));

  it("is never taken for Markdown or for a marker", () => {
    return fc.assert(
      fc.property(
        fc.array(line, { minLength: 1, maxLength: 4 }),
        fc.constantFrom(12, 40),
        (lines, leading) => {
          const { text, markdown } = readPages(page(column(lines, { y: 300, leading })));
          expect(text.replace(/\s/g, "")).toBe(lines.join("").replace(/\s/g, ""));
          expect(markdown.match(/^<!--.*/gm)).toEqual(["<!-- page 1 -->"]);
        },
      ),
      { numRuns: 500 },
    );
  });

  it("is all in the text once, wherever it is put on the pages", () => {
    const placed = fc.record({
      x: fc.constantFrom(50, 60, 320),
      y: fc.integer({ min: 0, max: 60 }).map((row) => 40 + 12 * row),
      size: fc.constantFrom(8, 10, 10, 14),
      end: fc.constantFrom("", ".", ".{1}", ","),
      start: fc.constantFrom("", "", "{1}", "Figure 1: ", "And "),
    });
    return fc.assert(
      fc.property(fc.array(fc.array(placed, { maxLength: 25, size: "max" }), { maxLength: 4 }), (pages) => {
        let count = 0;
        const name = () => `<${(count++).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}>`;
        const set = ({ start, end, ...where }) =>
          column([`${start}some words stand by ${name()} in this line${end}`], where);
        const { text, markdown } = readPages(...pages.map((lines) => page(...lines.map(set))));
        const names = text.match(/<\w+>/g) ?? [];
        expect([names.length, new Set(names).size]).toEqual([count, count]);
        expect(new Set(markdown.match(/^<!--.*/gm)).size).toBe(pages.length);
      }),
      { numRuns: 150 },
    );
  });
});
