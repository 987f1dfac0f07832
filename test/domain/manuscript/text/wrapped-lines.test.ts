import { describe, expect, it } from "@jest/globals";
import * as fc from "fast-check";
import { compoundsOf, lineBefore } from "../../../../domain/manuscript/text/line-joining.ts";
import { paragraphsOfLines } from "../../../../domain/manuscript/text/plain-paragraphs.ts";
import { unwrapLines } from "../../../../domain/manuscript/text/wrapped-lines.ts";

const PAGE = `The Harbour
The harbour board met in the spring to settle its finan-
cial affairs, which had been left in disorder by the late
clerk. Nobody could say where the money had gone, and
the minutes were silent.
A second meeting was called for June, at which the chair-
man resigned.
• The pier was to be sold to whoever would undertake to
keep it in repair.
• The ferry was not.`;

describe("wrapped lines", () => {
  it("become paragraphs, with their broken words mended", () => {
    expect(unwrapLines(PAGE).split("\n")).toEqual([
      "The Harbour",
      "The harbour board met in the spring to settle its financial affairs, which had been left in disorder by the late clerk. Nobody could say where the money had gone, and the minutes were silent.",
      "A second meeting was called for June, at which the chairman resigned.",
      "• The pier was to be sold to whoever would undertake to keep it in repair.",
      "• The ferry was not.",
    ]);
  });

  it.each([
    [
      "verse",
      "The tide came in across the level sand\nAnd took the boats that we had left to dry,\nThen turned, and left us standing on the land.",
    ],
    [
      "free verse",
      "the gulls have left the harbour wall,\nthe nets are folded on the stones,\nand nobody is coming home.",
    ],
    [
      "a list",
      "two pounds of flour, sifted and kept dry\nhalf a dozen eggs from the farm next door\none pint of milk, warmed over a low flame",
    ],
    [
      "an address",
      "The Secretary, Harbour Board Offices\n14 Custom House Quay, Lower Town\nBrayford, Northumberland NE61 2AB",
    ],
    [
      "code",
      "const total = prices.reduce(add, 0);\nconst average = total / prices.length;\nreturn format(average, currency);",
    ],
    [
      "dialogue",
      "“Is the ferry running today?” she asked.\n“Not until the wind drops,” said the boy.\n“Then I shall wait for it in the inn.”",
    ],
  ])("are not seen in %s", (_kind, text) => expect(unwrapLines(text)).toBe(text));

  it("lose nothing but spaces and hyphens", async () => {
    const letters = (text) => text.replace(/[\s-]/g, "");
    await fc.assert(
      fc.property(fc.array(fc.constantFrom("", "  indented", ...PAGE.split("\n"))), (lines) => {
        expect(letters(unwrapLines(lines.join("\n")))).toBe(letters(lines.join("")));
      }),
    );
  });

  it.each([
    ["a sea-", "wall", "a sea-wall"],
    ["a soft\u00AD", "ware", "a software"],
    ["Anglo-", "Saxon", "Anglo-Saxon"],
    ["mother-in-", "law", "mother-in-law"],
    ["mother-", "in-law", "mother-in-law"],
    ["pre-", "and post-war", "pre- and post-war"],
    ["1887–", "90", "1887–90"],
    ["wait—", "no", "wait—no"],
    ["wait —", "no", "wait — no"],
  ])("join %j and %j", (line, next, joined) => {
    expect(lineBefore(line, next, compoundsOf("the sea-wall")) + next).toBe(joined);
  });
});

describe("the lines of plain text", () => {
  it("are paragraphs, or stanzas where blank lines part them", () => {
    expect(paragraphsOfLines("a\n  b\n")).toEqual(["a", "  b"]);
    expect(paragraphsOfLines("a\nb\n \n\nc")).toEqual(["a\nb", "c"]);
  });
});
