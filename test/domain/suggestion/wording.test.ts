import * as fc from "fast-check";
import {
  addsEmphasisMarks,
  applyEdits,
  inDraftTypography,
  phraseEdits,
  withoutReasoning,
  wordEdits,
} from "../../../domain/suggestion/wording.ts";

describe("wordEdits", () => {
  it("removes only the doubled word", () => {
    expect(wordEdits("😀😀 It is is late.", "😀😀 It is late.")).toEqual([{ from: 11, to: 14, text: "" }]);
  });

  it("turns any text into any other", async () => {
    const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[ab '.\n-]{0,30}$/));
    await fc.assert(
      fc.property(text, text, (from, to) => void expect(applyEdits(from, wordEdits(from, to))).toBe(to)),
    );
  });
});

describe("inDraftTypography", () => {
  it.each([
    [
      "keeps marks that the model only flattened",
      "“Don’t—go”",
      `"Don't--go"`,
      `"Don't--stay"`,
      "“Don’t—stay”",
    ],
    ["changes marks when the model quoted exactly", `"go"`, `"go"`, "“go”", "“go”"],
    [
      "keeps an inline object that the model cannot see",
      "in 1836\uFFFC he",
      "in 1836 he",
      "in 1837 he",
      "in 1837\uFFFC he",
    ],
    ["ignores spaces that pad both quote and replacement", "teh", " teh ", " the ", "the"],
  ])("%s", (_name, drafted, quoted, replacement, expected) => {
    expect(inDraftTypography(drafted, quoted, replacement)).toBe(expected);
  });
});

describe("withoutReasoning", () => {
  it.each(["<think>hm</think>Better.", "hm\n</think>\nBetter.", "Better.<thinking>and yet"])(
    "strips %j",
    (wording) => {
      expect(withoutReasoning(wording)).toBe("Better.");
    },
  );
});

describe("wordEdits with a limit", () => {
  it("replaces everything once the change is too large to take apart", () => {
    expect(wordEdits("a b c", "x b y", 4)).toHaveLength(2);
    expect(wordEdits("a b c", "x b y", 3)).toEqual([{ from: 0, to: 5, text: "x b y" }]);
  });
});

describe("phraseEdits", () => {
  it("joins changed words that only a space parts, and no others", () => {
    expect(phraseEdits("from the first pair of old", "from a single pair of young")).toEqual([
      { from: 5, to: 14, text: "a single" },
      { from: 23, to: 26, text: "young" },
    ]);
  });

  it("always gives the replacement", async () => {
    const text = fc.string({ unit: fc.constantFrom("a", "b", " ", ",", "\n") });
    await fc.assert(fc.property(text, text, (from, to) => applyEdits(from, phraseEdits(from, to)) === to));
  });
});

describe("addsEmphasisMarks", () => {
  it.each([
    ["the book", "the *Origin*.", true],
    ["the book", "**a** book", true],
    ["six", "2*3*1, or 2 * 3 * 1", false],
    ["damn", "d**n, or d***", false],
    ["a *sigh*", "one *sigh*", false],
  ])("from %j to %j is %s", (quote, replacement, adds) => {
    expect(addsEmphasisMarks(quote, replacement)).toBe(adds);
  });
});
