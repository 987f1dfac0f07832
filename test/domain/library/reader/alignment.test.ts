import * as fc from "fast-check";
import { Alignment } from "../../../../domain/library/reader/alignment.ts";
import { selectedRun, stretchOf, wordsAt } from "../../../../domain/library/reader/stretch.ts";

const spanOf = (text, words, after = 0) => {
  const from = text.indexOf(words, after);
  return { from, to: from + words.length };
};
const stretchIn = (plain, span = { from: 0, to: plain.length }) =>
  stretchOf(plain, [{ text: plain, page: 1 }], span);
const painted = (shown, stretches, span) =>
  new Alignment(shown, stretches).shownFor(span).map(({ from, to }) => shown.slice(from, to));

describe("the words of a source on its page", () => {
  it.each([
    [
      "a line-end hyphen",
      "The financial crisis came.",
      "The ﬁnan-cial crisis came.",
      "financial",
      ["ﬁnan-cial"],
    ],
    [
      "a note mark",
      "It opened in 1887. Trade grew.",
      "It opened in 1887.7 Trade grew.",
      "1887. Trade",
      ["1887.", "Trade"],
    ],
    ["accents set apart", "Metrische Räume sind hier.", "Metrische R¨aume sind hier.", "Räume", ["R¨aume"]],
    ["a table's bars", "| Cod | 12 |\n| Ling | 3 |\n", "Cod12Ling3", "Ling | 3", ["Ling3"]],
    [
      "Japanese",
      "吾輩は猫である。名前はまだ無い。",
      "12吾輩は猫で ある。名前はまだ無い。",
      "猫である。",
      ["猫で ある。"],
    ],
    [
      "columns drawn in another order",
      "The left column ends with these and the right one goes on from there.",
      "and the right one goes on from there. 12 The left column ends with these",
      "with these and the right",
      ["with these", "and the right"],
    ],
  ])("are found through %s", (_what, plain, shown, words, pieces) => {
    expect(painted(shown, [stretchIn(plain)], spanOf(plain, words))).toEqual(pieces);
  });

  it("are not taken for the running head that repeats them", () => {
    const plain = "Island Ferries\nThe first of them sailed in May.";
    const shown = "Island Ferries 213Island FerriesThe first of them sailed in May.";
    expect(new Alignment(shown, [stretchIn(plain)]).shownFor({ from: 0, to: 14 })).toEqual([
      { from: 18, to: 32 },
    ]);
  });

  it.each([
    ["page before", " crisis"],
    ["page after", "financial"],
  ])("take in both halves of a word that is counted to the %s", (_which, turn) => {
    const plain = "Nobody foresaw the financial crisis of that winter.";
    const [cut, word] = [plain.indexOf(turn), spanOf(plain, "financial")];
    expect([
      painted("Nobody foresaw the finan-212", [stretchIn(plain, { from: 0, to: cut })], word),
      painted(
        "Ferries cial crisis of that winter.",
        [stretchIn(plain, { from: cut, to: plain.length })],
        word,
      ),
    ]).toEqual([["finan"], ["cial"]]);
  });

  it("are nowhere on a page that has no words", () => {
    expect(painted("", [stretchIn("Recognised words.")], { from: 0, to: 10 })).toEqual([]);
  });

  it("are the right occurrence, however the page repeats itself and is broken", async () => {
    const piece = fc.record({
      word: fc.constantFrom("tide", "the", "turned", "harbour", "at", "noon."),
      mark: fc.oneof({ weight: 12, arbitrary: fc.constant("") }, fc.constantFrom("7", "12")),
    });
    await fc.assert(
      fc.property(fc.array(piece, { minLength: 1, maxLength: 80, size: "max" }), fc.nat(), (pieces, pick) => {
        const index = pick % pieces.length;
        const opening = "As the log of the ferry has it: ";
        const join = (count, write) => opening + pieces.slice(0, count).map(write).join("");
        const [plainOf, shownOf] = [({ word }) => `${word} `, ({ word, mark }) => `${word}${mark} `];
        const spanAt = (write) => {
          const from = join(index, write).length;
          return { from, to: from + pieces[index].word.length };
        };
        const alignment = new Alignment(join(pieces.length, shownOf), [
          stretchIn(join(pieces.length, plainOf)),
        ]);
        expect(alignment.shownFor(spanAt(plainOf))).toEqual([spanAt(shownOf)]);
        expect(selectedRun([...alignment.plainFor(spanAt(shownOf))])).toEqual(spanAt(plainOf));
      }),
    );
  });
});

describe("a selection", () => {
  it("from one page to the next is the body's words, without the note and head between", () => {
    const passages = [
      { text: "The fares were raised ", page: 1, heading: "Fares" },
      { text: `twice that winter. ${"Nobody was pleased. ".repeat(4)}\n`, page: 2, heading: "Fares" },
      { text: "Minutes of the board.\n", page: 1 },
    ];
    const plain = passages.map(({ text }) => text).join("");
    const [first, second, note] = passages.map(({ text }) => stretchOf(plain, passages, spanOf(plain, text)));
    const pages = ["The fares were raised7 Minutes of the board.212", `Ferries ${passages[1].text}`];
    const run = selectedRun([
      ...new Alignment(pages[0], [first, note]).plainFor({ from: 4, to: Infinity }),
      ...new Alignment(pages[1], [second]).plainFor({ from: 0, to: 13 }),
    ]);
    expect(wordsAt([first, note, second], run)).toEqual({
      quote: "fares were raised twice",
      offset: 4,
      page: 1,
      heading: "Fares",
    });
  });

  it("has no words where part of it is not drawn", () => {
    const plain = "Word. ".repeat(100);
    const ends = [stretchIn(plain, { from: 0, to: 100 }), stretchIn(plain, { from: 400, to: 600 })];
    expect(wordsAt(ends, { from: 50, to: 450 })).toBeUndefined();
  });
});
