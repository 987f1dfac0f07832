import * as fc from "fast-check";
import { nested, paragraphsOfQuote } from "../../../../domain/evidence/highlights/quoting.ts";
import { findQuotation } from "../../../../domain/evidence/quotation.ts";

describe("the paragraphs of a quote", () => {
  it.each([
    ["One.\nTwo   words.\n", ["One.", "Two words."]],
    ["the finan-\ncial year", ["the financial year"]],
    ["a well-\nknown ferry", ["a well-known ferry"]],
    ["the Anglo-\nSaxon coast", ["the Anglo-Saxon coast"]],
    ["soft\u00ADly", ["softly"]],
  ])("%j are %j", (quote, paragraphs) => {
    expect(paragraphsOfQuote(quote, new Set(["known", "well", "financial"]))).toEqual(paragraphs);
  });
});

describe("words inside quotation marks", () => {
  it.each([
    ["She called it “a folly” twice", "She called it ‘a folly’ twice"],
    ['She called it "a folly" twice', "She called it ‘a folly’ twice"],
    ["He said “she wrote ‘no’ and didn’t sign” then", "He said ‘she wrote “no” and didn’t sign’ then"],
    ["the ‘Maren’ wasn’t the sailors’ choice", "the ‘Maren’ wasn’t the sailors’ choice"],
    ["Er nannte es „Unsinn“ und ging", "Er nannte es ‚Unsinn‘ und ging"],
    ['a 5" gun', 'a 5" gun'],
    ["“All of it was said.”", "All of it was said."],
    ["“Only the start", "Only the start"],
    ["only the end.”", "only the end."],
    ["“Go,” he said, “now", "‘Go,’ he said, ‘now"],
  ])("%s", (words, inside) => expect(nested(words)).toBe(inside));

  it("still verify, and have no pair of double marks at their own level", () => {
    const piece = fc.constantFrom(
      "ferry",
      "didn’t",
      "“so”",
      '"so"',
      "„so“",
      "‘so’",
      "“half",
      "half”",
      "1,200",
      "end.",
    );
    void fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 8 }), (pieces) => {
        const words = pieces.join(" ");
        expect(findQuotation(words, nested(words))).toBeDefined();
        expect(nested(words).replace(/‘[^‘]*’/g, "")).not.toMatch(/[“”„"]/);
      }),
    );
  });
});
