import * as fc from "fast-check";
import { Locator } from "../../../domain/evidence/locator.ts";
import { sourcePassages } from "../../../domain/evidence/source-passages.ts";

const plainText = (markdown) => [...sourcePassages(markdown)].map(({ text }) => text).join("");

const find = (markdown, sought) => new Locator([...sourcePassages(markdown)]).find(sought);

/** The text is given with ‹ and › round what must be found. */
function expectFound(shown, sought) {
  const markdown = shown.replace(/[‹›]/g, "");
  const [text, { from, to }] = [plainText(markdown), find(markdown, sought)];
  expect(`${text.slice(0, from)}‹${text.slice(from, to)}›${text.slice(to)}`).toBe(plainText(shown));
}

describe("the place of words in a source", () => {
  it.each([
    [
      "indented text",
      "    Dear Sir.\n\n    ‹We lost the\n    mast.›\n\nYours, <illegible>",
      "We lost the mast.",
    ],
    ["a table", "| Year | Bales |\n| - | - |\n| ‹1908 | 910› |", "1908\t910"],
    ["a list", "1. Rope\n2. ‹Tar\n3. Salt›", "Tar Salt"],
    ["escapes", "So ‹\\[he] paid 5\\*3 &amp; caf&eacute; note\\_a.›", "[he] paid 5*3 & cafe\u0301 note_a."],
    ["links and emphasis", "So ‹“**Forty** [ponies](https://x.example/(b)) *ﬂed*.”›", "“Forty ponies fled.”"],
    ["Japanese", "昨日は雨。‹今日は**晴れ**。›明日も。", "今日は\n晴れ。"],
    ["a page marker", "It was a ‹finan-\n<!-- page 2 -->\ncial ruin.›", "financial ruin."],
  ])("is found in %s", (_kind, shown, quote) => expectFound(shown, { quote }));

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
  ])("is told from a twin by its %s", (_hint, shown, hints) =>
    expectFound(shown, { quote: "Tides", ...hints }),
  );

  it.each([
    ["‹The canal opened in 1887›.[^7] Tolls fell.", "The canal opened in 1887.7"],
    [
      "It was ‹let to the widow Ashdown[^9] for two shillings a week.›",
      "let to the widow Ashdown9 for two shillings a week.",
    ],
    [
      "‹The timbers were so rotten that a child\n<!-- page 2 -->\ncould push a stick through them.›",
      "The timbers were so rotten that a child 1County records, box 14. 211 Journal of Coastal History could push a stick through them.",
    ],
  ])("is found in %j, which was read again", (shown, quote) => expectFound(shown, { quote }));

  it.each(["The canal closed for good in 1931.", "…", "opens"])("is nowhere for %j", (quote) => {
    expect(find("The canal opened in 1887.", { quote })).toBeUndefined();
  });

  it("is the occurrence nearest to its offset", async () => {
    const forms = [
      "tide",
      "**tide**",
      "[tide](tide.html)",
      "\n\n## tide\n\n",
      "\n\n1. tide",
      "tide[^tide]",
      "tide.",
    ];
    const texts = fc.array(fc.constantFrom(...forms), { minLength: 1, maxLength: 300 });
    await fc.assert(
      fc.property(texts, fc.nat(), fc.nat(2), (words, pick, drift) => {
        const markdown = words.join(" ");
        const from = [...plainText(markdown).matchAll(/tide/g)][pick % words.length].index;
        expect(find(markdown, { quote: "tide", offset: from + drift })).toEqual({ from, to: from + 4 });
      }),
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
