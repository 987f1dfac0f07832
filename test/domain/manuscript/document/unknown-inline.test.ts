import { allWordsOf } from "../../../../domain/manuscript/document/all-words.ts";
import { Block } from "../../../../domain/manuscript/document/block.ts";
import { wordsOf } from "../../../../domain/manuscript/document/inline.ts";
import {
  holdsUnknown,
  sealUnknown,
  unsealUnknown,
  withPlainBlocks,
} from "../../../../domain/manuscript/document/unknown-block.ts";
import { matcherFor } from "../../../../domain/manuscript/find/query.ts";
import { replaceInBlock } from "../../../../domain/manuscript/find/replace.ts";
import { paragraph } from "../../../support/blocks.ts";
import { CITATION, laterParagraph } from "../../../support/later-scribe.ts";

const later = laterParagraph("p");
const holding = (...content) => ({ ...paragraph("p", ""), content });

describe("an inline node of an unknown type", () => {
  it("passes validation byte for byte", () => {
    expect(JSON.stringify(Block.parse(later))).toBe(JSON.stringify(later));
  });

  it.each([null, "text", {}, { type: "text" }, { type: "footnote", props: {} }])("is not %j", (damaged) => {
    expect(Block.safeParse(holding(damaged)).success).toBe(false);
  });

  it.each([
    [CITATION, "[citation brekke1998 p. 4]"],
    [{ type: "constructor" }, "[constructor]"],
    [{ type: "maths", content: "a^2" }, "a^2"],
    [{ type: "aside", content: [{ type: "inner", text: "Words" }] }, "Words"],
    [{ type: "footnote", content: [{ type: "text", text: "Rich", styles: {} }] }, "Rich"],
  ])("has words, and comes back from its seal: %j", (inline, words) => {
    expect(wordsOf(inline)).toBe(words);
    const sealed = sealUnknown(holding(inline));
    expect(sealed.content).toMatchObject([{ type: "unknownInline", props: { words } }]);
    expect(unsealUnknown(sealed)).toEqual(holding(inline));
  });

  it("stays while the words around it are replaced", () => {
    const replaced = replaceInBlock(later, matcherFor({ text: "red" }), "blue");
    expect(JSON.stringify(replaced)).toBe(JSON.stringify(later).replace("red", "blue"));
  });

  it("is repaired into its words, and unknown styles and properties are left alone", () => {
    const repaired = withPlainBlocks(later);
    expect([later, repaired].map(holdsUnknown)).toEqual([true, false]);
    expect(allWordsOf(repaired)).toBe(allWordsOf(later));
    expect(repaired.content).toEqual(expect.arrayContaining([later.content[2], later.content[4]]));
  });
});
