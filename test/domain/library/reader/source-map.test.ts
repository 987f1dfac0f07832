import * as fc from "fast-check";
import { joinPassages, sourcePassages } from "../../../../domain/evidence/source-passages.ts";
import { findInSource, MAX_SOURCE_MATCHES } from "../../../../domain/library/reader/find.ts";
import { notesIn } from "../../../../domain/library/reader/notes.ts";
import { mapOf, pageAt, startOfPage } from "../../../../domain/library/reader/source-map.ts";

function read(markdown) {
  const passages = [...sourcePassages(markdown)];
  return { map: mapOf(markdown, passages), text: joinPassages(passages) };
}

describe("a source's map", () => {
  it("lists its headings, and not a comment in code", () => {
    const { map } = read("Log\n===\n\n```sh\n# not one\n```\n\n## At *sea* ##\r\n\r\nCalm.\n");
    expect(map.headings.map(({ title, level }) => [title, level])).toEqual([
      ["Log", 1],
      ["At sea", 2],
    ]);
  });

  it("puts each heading at its own words, though a contents page has them too", async () => {
    const block = fc.constantFrom(
      "# Tides",
      "Tides",
      "- a *list*",
      "<!-- page 2 -->",
      "> Said[^1] so.",
      "[^1]: A note.",
      "One\nline.",
    );
    await fc.assert(
      fc.property(fc.array(block, { maxLength: 30 }), (blocks) => {
        const { map, text } = read(blocks.join("\n\n"));
        const shouted = read(blocks.join("\n\n").replaceAll("# Tides", "# TIDES")).text;
        expect(map.headings.map(({ offset }) => offset)).toEqual(
          Array.from(shouted.matchAll(/TIDES/g), ({ index }) => index),
        );
        expect(map.parts.at(-1).to).toBe(text.length);
      }),
    );
  });

  it("takes a page to its body and a note to its page, and passes over a page with no words", () => {
    const { map, text } = read(
      "<!-- page 1 -->\n\nOne.[^1]\n\n<!-- page 3 -->\n\nThree.\n\n<!-- page 1 -->\n\n[^1]: Noted.\n",
    );
    expect([1, 2, 9].map((page) => text.slice(startOfPage(map, page)).split(".")[0])).toEqual([
      "One",
      "Three",
      "Three",
    ]);
    expect(pageAt(map, text.indexOf("Noted"))).toBe(1);
  });
});

describe("finding in a source", () => {
  it.each([
    ["FINANCIAL", "the finan-\ncial year", "finan-\ncial"],
    ["don't go", "“Don’t\ngo”", "Don’t\ngo"],
    ["1887-88", "in 1887–88", "1887–88"],
    ["ﬁrst", "the first", "first"],
    ["(a+b)", "aab (a+b)", "(a+b)"],
  ])("takes %j for its printed form", (words, text, found) => {
    expect(findInSource(text, words).map(({ from, to }) => text.slice(from, to))).toEqual([found]);
  });

  it("finds no blanks, and stops at its limit", () => {
    expect(findInSource("a b", " ")).toEqual([]);
    expect(findInSource("a".repeat(2 * MAX_SOURCE_MATCHES), "a")).toHaveLength(MAX_SOURCE_MATCHES);
  });
});

describe("a source's notes", () => {
  it("have their printed marks or else a number, and their words unless two share a label", () => {
    expect(notesIn("[^7]: See *the*\nlog.\n\n[^*]: One.\n[^*]: Another.\n\n[^footnote-20]: Last.")).toEqual([
      { label: "7", mark: "7", words: "See the log." },
      { label: "*", mark: "*" },
      { label: "footnote-20", mark: "3", words: "Last." },
    ]);
  });
});
