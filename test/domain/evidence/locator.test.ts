import * as fc from "fast-check";
import { Locator } from "../../../domain/evidence/locator.ts";
import { sourcePassages } from "../../../domain/evidence/source-passages.ts";

const plainText = (markdown) => [...sourcePassages(markdown)].map(({ text }) => text).join("");

/** The text is given with ‹ and › round what must be shown. */
function expectShown(shown, sought) {
  const markdown = shown.replace(/[‹›]/g, "");
  const { from, to } = new Locator(markdown).inMarkdown(sought);
  expect(`${markdown.slice(0, from)}‹${markdown.slice(from, to)}›${markdown.slice(to)}`).toBe(shown);
}

describe("the place of words in a source", () => {
  it.each([
    [
      "indented text",
      "    Dear Sir.\n\n    ‹We lost the\n    mast.›\n\nYours, <illegible>",
      "We lost the mast.",
    ],
    ["what only looks like a tag", "Dear Sir. ‹Yours, <illegible> Smith›", "Yours, <illegible> Smith"],
    ["a table", "| Year | Bales |\n| - | - |\n| ‹1908 | 910› |", "1908 | 910"],
    ["a list", "1. Rope\n2. ‹Tar\n3. Salt›", "Tar\nSalt"],
    ["escapes", "So ‹\\[he] paid 5\\*3 &amp; caf&eacute; note\\_a.›", "[he] paid 5*3 & café note_a."],
    [
      "links and emphasis",
      "‹“**Forty** [ponies](https://x.example/ponies_(b)) *ran*.”›",
      "“Forty ponies ran.”",
    ],
    ["note marks", "‹It opened in 1887.[^7] Tolls<sup>\\[1]</sup> fell.›", "It opened in 1887. Tolls fell."],
    ["Japanese", "昨日は雨。‹今日は**晴れ**。›明日も。", "今日は晴れ。"],
    ["decomposed letters", "Ein ‹Cafe\u0301› hier", "Café"],
    ["a page marker", "It was a ‹finan-\n<!-- page 2 -->\ncial ruin.›", "financial ruin."],
  ])("is shown in %s", (_kind, shown, quote) => expectShown(shown, { quote }));

  it.each([
    ["page", "<!-- page 1 -->\n\nTides 2\n\n<!-- page 2 -->\n\n## ‹Tides›", { page: 2 }],
    ["heading", "# One\n\nTides\n\n# Two\n\n‹Tides›", { heading: "Two" }],
    ["offset", "Tides and **more** ‹Tides› and Tides", { offset: 15 }],
    ["rough offset", "Tides come and go, and come and go. ‹Tides› stay.", { offset: 30 }],
    [
      "page, where the offset is stale",
      "<!-- page 1 -->\n\nTides\n\n<!-- page 2 -->\n\n‹Tides›",
      { page: 2, offset: 0 },
    ],
    ["spelling, with no hint", "Riptides, tides and ‹Tides›.", {}],
    [
      "neighbours, where markup hides a twin",
      "Low\n12. Tides\n\n```Tides\n```\n\n[a][Tides\nb] so ‹Tides› end",
      { offset: 29 },
    ],
  ])("is told from a twin by its %s", (_hint, shown, hints) =>
    expectShown(shown, { quote: "Tides", ...hints }),
  );

  it.each([
    ["‹The canal opened in 1887›.[^7] Tolls fell.", "The canal opened in 1887.7"],
    [
      "‹The ferrymen refused to cross the sound\n<!-- page 2 -->\nuntil the company had paid them their wages.›",
      "The ferrymen refused to cross the sound 212 FERRIES until the company had paid them their wages.",
    ],
  ])("is found in %j, which was read again", (shown, quote) => expectShown(shown, { quote }));

  it.each(["The canal closed for good in 1931.", "…", "opens"])("is nowhere for %j", (quote) => {
    expect(new Locator("The canal opened in 1887.").inMarkdown({ quote })).toBeUndefined();
  });

  it("is made exact from a selection", () => {
    const locator = new Locator(
      "<!-- page 1 -->\n\nA *fine* day.\n\n<!-- page 2 -->\n\n## Two\n\nA *fine* day.",
    );
    expect(locator.placeOf({ quote: "A ﬁne\nday.", page: 2 })).toEqual({
      quote: "A fine day.",
      offset: 16,
      page: 2,
      heading: "Two",
    });
  });

  it("is always the occurrence that its offset names", () => {
    const forms = [
      "tide",
      "**tide**",
      "[tide](tide.html)",
      "\n\n## tide\n\n",
      "\n\n1. tide",
      "tide[^tide]",
      "\n\n| tide |\n\n",
      "tide.",
    ];
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...forms), { minLength: 1, maxLength: 300 }),
        fc.nat(),
        (words, pick) => {
          const [markdown, index] = [words.join(" "), pick % words.length];
          const offset = [...plainText(markdown).matchAll(/tide/g)][index].index;
          const from =
            words.slice(0, index + 1).join(" ").length - words[index].length + words[index].indexOf("tide");
          expect(new Locator(markdown).inMarkdown({ quote: "tide", offset })).toEqual({ from, to: from + 4 });
        },
      ),
    );
  });
});

describe("a source's plain text", () => {
  it.each([
    "in 1887<sup>\\[1]</sup> and",
    "in 1887<sup>[1](#note)</sup> and",
    "in 1887<sup>[\\[1\\]](#cite_note-1)</sup><sup>\\[citation needed]</sup> and",
    "in 1887[<sup>1</sup>](#note) and",
    "in 1887<sup><a>1</a></sup> and",
    "in<sup>2, 4–6</sup> 1887<sup>7</sup> and<sup>\\*</sup>",
  ])("has no note mark from %j", (markdown) => expect(plainText(markdown)).toBe("in 1887 and\n"));

  it("keeps powers and ordinals", () => {
    expect(
      plainText(
        "10<sup>2</sup> km<sup>2</sup>, *x*<sup>-1</sup>, <sup>14</sup>C, 19<sup>th</sup>.<sup>a</sup>",
      ),
    ).toBe("10² km², x⁻¹, ¹⁴C, 19th.\n");
  });

  it("has each note under the heading of its mark", () => {
    const markdown =
      "# Water\n\nIt ran.[^a]\n\n# Closure\n\nIt shut.[^b]\n\n[^a]: Uphill.\n\n    Or so.\n[^b]: For good.\n\nThe end.";
    expect([...sourcePassages(markdown)].map(({ heading, text }) => [heading, text])).toEqual([
      ["Water", "Water\nIt ran.\n"],
      ["Closure", "Closure\nIt shut.\n"],
      ["Water", "Uphill.\nOr so.\n"],
      ["Closure", "For good.\nThe end.\n"],
    ]);
  });
});
