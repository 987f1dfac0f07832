import * as fc from "fast-check";
import { placeAt } from "../../../../domain/manuscript/anchor/anchor.ts";
import { countWords } from "../../../../domain/manuscript/text/words.ts";
import { acceptedEdit, acceptedInsert } from "../../../../domain/suggestion/authorship/accepted-wording.ts";
import { Concordance } from "../../../../domain/suggestion/authorship/concordance.ts";
import { survivingWording } from "../../../../domain/suggestion/authorship/surviving-wording.ts";

function leftIn(accepted, texts) {
  const blocks = texts.map((text, index) => [{ documentId: "d", blockId: `b${index}`, text }]);
  return survivingWording(accepted, blocks, new Concordance(blocks.flat())).get("d") ?? "";
}

const FAR = Array.from({ length: 6 }, () => "Nothing happened.");

function anchorIn(text, quote) {
  const from = text.indexOf(quote);
  return placeAt({ blockId: "b0", text }, { from, to: from + quote.length }).anchor;
}

describe("what is left of an accepted insert", () => {
  const SENTENCE = "The keeper rang the bell all night, because the clockwork had frozen.";
  const left = (markdown, ...texts) =>
    leftIn(acceptedInsert(anchorIn("Fog.", "Fog"), markdown), ["Fog.", ...texts]);

  it.each([
    ["a changed word", [SENTENCE.replace("rang", "struck")], 11],
    ["added words", [SENTENCE.replace("keeper", "tired old keeper")], 11],
    ["turned clauses", ["Because the clockwork had frozen, the keeper rang the bell all night."], 12],
    ["a cut", ["The keeper rang the bell."], 5],
    ["a split", ["The keeper rang the bell all night.", "The clockwork had frozen."], 11],
    ["a move and a change", [...FAR, SENTENCE.replace("night", "day")], 11],
    ["a rewriting", ["With the works iced up, she swung the mallet by hand until the dawn."], 0],
    ["its deletion from a text on the same subject", [...FAR, "The keeper slept.", "The bell was new."], 0],
  ])("is counted after %s", (_name, texts, words) =>
    expect(countWords(left(SENTENCE, ...texts))).toBe(words),
  );

  it("has a short sentence from the middle of a paragraph", () => {
    const text = "The fog came. It was so. Nobody slept";
    expect(left(text, text)).toBe(text);
  });

  it("is counted by the character in Japanese", () => {
    expect(left("灯台は毎晩霧鐘を鳴らした。", "灯台は毎朝霧鐘を鳴らした。")).toBe(
      "灯台は毎 … 霧鐘を鳴らした",
    );
  });

  it("loses one word for each that is changed", async () => {
    const words = fc.uniqueArray(fc.stringMatching(/^[b-d][a-z]{3}x$/), { minLength: 4, maxLength: 30 });
    await fc.assert(
      fc.property(words, fc.nat(), (all, at) => {
        const changed = all.with(at % all.length, "other").join(" ");
        expect(countWords(left(all.join(" "), changed))).toBe(all.length - 1);
      }),
    );
  });
});

describe("what is left of an accepted edit", () => {
  const BEFORE = "The wind rose. He sailed on a ship.";
  const left = (wording, ...texts) => leftIn(acceptedEdit(anchorIn(BEFORE, "a ship"), wording), texts);

  it("is the rest of a clause that has lost a word", () => {
    const text = "The wind rose. He sailed on a ship that had seen worse days.";
    expect(left("a ship that had seen better days", text)).toBe("that had seen … days");
  });

  it("is a word that the sentence was rewritten around", () => {
    expect(left("a brig", "Nothing but the brig would do for him.")).toBe("brig");
  });

  it("is not a common word that another sentence has", () => {
    expect(left("the ship", "He sailed on a ship.", "Then the wind rose.")).toBe("");
    expect(left("the ship", "Then the wind rose. He sailed on a ship.")).toBe("");
  });
});
