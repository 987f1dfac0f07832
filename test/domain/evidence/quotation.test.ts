import * as fc from "fast-check";
import { Locator } from "../../../domain/evidence/locator.ts";
import { findQuotation } from "../../../domain/evidence/quotation.ts";
import { sourcePassages } from "../../../domain/evidence/source-passages.ts";

const plainText = (markdown) => [...sourcePassages(markdown)].map(({ text }) => text).join("");

function found(markdown, quote) {
  const text = plainText(markdown);
  const span = findQuotation(text, quote);
  return span && text.slice(span.from, span.to);
}

describe("a quotation", () => {
  it.each([
    ["a ligature and a line-end hyphen", "The ﬁnan-\ncial year", "financial year"],
    ["a hyphen at the foot of a page", "the finan-\n\n<!-- page 2 -->\n\ncial year", "the financial year"],
    ["a compound broken at its hyphen", "a well-\nknown bell", "a well-known bell"],
    ["a line-end hyphen copied as it stands", "the finan-\ncial year", "finan- cial year"],
    ["typographic marks", "He said “Don’t—go…” twice", `"Don't--go..."`],
    ["emphasis and a link", "a *very* [old bell](https://example.com/a_(b)) rang", "a very old bell rang"],
    ["markup copied in part", "a **very old** bell", "old** bell"],
    ["the marks of a block quote", "> first line\n> second line", "line\n> second"],
    ["escapes and entities", "Smith &amp; Sons \\[sic\\]", "Smith & Sons [sic]"],
    ["a footnote mark", "in 1871.[^1] The bell", "in 1871. The bell"],
    [
      "a wrapped line that begins like a list",
      "the crew numbered\n11. They rowed",
      "numbered 11. They rowed",
    ],
    ["the numbers of a list", "Bring:\n1. a rope\nand hook\n2. a lamp", "a rope and hook a lamp"],
    ["decomposed accents", "the cafe\u0301 closed", "café closed"],
    ["a unit and a formula as they are typed", "40 km² of CO₂", "40 km2 of CO2"],
    ["a line break in Japanese", "吾輩は猫で\nある。", "猫である"],
  ])("verifies across %s", (_name, source, quote) => expect(found(source, quote)).toBeDefined());

  it.each([
    ["a changed word", "the bell was cast", "the bell was hung"],
    ["a dropped word", "was not cast", "was cast"],
    ["part of a word", "it was unlawful", "lawful"],
    ["part of a contraction", "we can't go", "we can"],
    ["part of a number", "some 1,200 ships", "200 ships"],
    ["a dropped sign", "it fell to -5 degrees", "5 degrees"],
    ["a dropped point", "a rise of .5 metres", "5 metres"],
    ["a flattened power", "10² or 10<sup>3</sup> ships", "102 or 103 ships"],
    ["a product run together", "take 2*3 parts", "take 23 parts"],
    ["a dropped hyphen", "he will re-sign", "he will resign"],
    ["words run together", "it is now here", "it is nowhere"],
    ["a dropped accent", "the résumé", "the resume"],
    ["an ellipsis over other words", "the bell was not cast", "the bell was … cast"],
    ["a year put in front", "ships sailed", "1871. ships sailed"],
    ["nothing but marks", "a, b", ","],
  ])("does not verify with %s", (_name, source, quote) => expect(found(source, quote)).toBeUndefined());

  it("is given back in the source's own characters", () => {
    expect(found("He said “Don’t—go” twice", `"Don't-go"`)).toBe("“Don’t—go”");
  });
});

const VOCABULARY =
  "the bell office fifty café naïve don't ship shipping 1,200 1200 12 3.5 35 not harbour Harbour".split(" ");
const word = fc.constantFrom(...VOCABULARY);
const DISGUISES = [
  (text) => text,
  (text) => text.normalize("NFD"),
  (text) => text.replace("fi", "ﬁ").replace("'", "’"),
  (text) => text.replace(/^([a-z]{2})([a-z]{2,})$/, "$1-\n$2"),
  (text) => text.replace(/^([a-z]{2})([a-z]{2,})$/, "$1\u00AD$2"),
  (text) => `*${text}*`,
  (text) => `__${text}__`,
  (text) => `[${text}](https://example.com)`,
];
const dressing = fc.array(
  fc.tuple(fc.constantFrom(...DISGUISES), fc.constantFrom(" ", "  ", "\n", "\r\n", "\u00A0", "\n\n")),
  { minLength: 20 },
);
const dressed = (words, ways) =>
  words.map((each, index) => {
    const [disguise, space] = ways[index % ways.length];
    return disguise(each) + space;
  });
const spans = fc
  .tuple(
    fc.array(word, { minLength: 3, maxLength: 300, size: "max" }),
    fc.nat(),
    fc.integer({ min: 1, max: 30 }),
  )
  .map(([words, start, length]) => ({ words, span: words.slice(start % words.length).slice(0, length) }));

describe("any span of a source", () => {
  it("verifies, however either side is spaced, set or marked up, and can be shown in the file", async () => {
    await fc.assert(
      fc.property(spans, dressing, ({ words, span }, ways) => {
        const markdown = dressed(words, ways).join("");
        const own = found(markdown, dressed(span, ways.toReversed()).join(""));
        expect(own).toBeDefined();
        expect(new Locator([...sourcePassages(markdown)]).find({ quote: own })).toBeDefined();
      }),
    );
  });

  it("fails once a word is changed, added or dropped", async () => {
    await fc.assert(
      fc.property(
        spans,
        dressing,
        fc.nat(),
        fc.nat(1),
        fc.array(word, { maxLength: 1 }),
        ({ words, span }, ways, at, removed, added) => {
          const altered = span.toSpliced(at % span.length, removed, ...added);
          fc.pre(!` ${words.join(" ")} `.includes(` ${altered.join(" ")} `));
          expect(found(dressed(words, ways).join(""), dressed(altered, ways).join(""))).toBeUndefined();
        },
      ),
    );
  });
});

describe("a source's passages", () => {
  it("know their heading and page, and end with a sentence", () => {
    const long = "The tide came in and went out again. ".repeat(20);
    const passages = [
      ...sourcePassages(
        `<!-- page 1 -->\nTides\n=====\n\n${long}\n\n<!-- page 2 -->\n\nMore.\n\n## *Fog*\n\nThick.`,
      ),
    ];
    expect(passages.map(({ heading, page, text }) => [heading, page, text.trim().slice(-6)])).toEqual([
      ["Tides", 1, "again."],
      ["Tides", 1, "again."],
      ["Tides", 2, "More."],
      ["Fog", 2, "Thick."],
    ]);
  });

  it("stay short in text that has no full stop or no space", () => {
    for (const text of ["word ".repeat(5_000), "語".repeat(5_000), "[".repeat(5_000)]) {
      expect(Math.max(...[...sourcePassages(text)].map((each) => each.text.length))).toBeLessThan(2_500);
      expect(plainText(text).trim()).toBe(text.trim());
    }
  });
});
