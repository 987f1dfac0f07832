import { parseMarkdown } from "../../../../adapters/formats/markdown/markdown.ts";
import { mdastToBlocks } from "../../../../adapters/formats/mdast/mdast-to-blocks.ts";
import { blockWords, SoughtWords } from "../../../../domain/evidence/highlights/uses.ts";
import { counter } from "../../../support/blocks.ts";

const LONG =
  "At the end of the day the northern ferries carried coal, timber and salted fish to every harbour.";
const read = (markdown) => blockWords(mdastToBlocks(parseMarkdown(markdown), counter())[0]);

function isQuoted(quote, markdown) {
  const sought = new SoughtWords();
  sought.add("h", quote);
  return sought.quotedIn(read(markdown)).has("h");
}

describe("a highlight", () => {
  it.each([
    ["whole", LONG, `Berg writes: “${LONG}”`],
    ["set off", LONG, `> ${LONG}`],
    ["in a footnote", LONG, `So it was.[^1]\n\n[^1]: “${LONG}”`],
    ["in part", LONG, "They took “timber and salted fish” north."],
    ["with an omission", LONG, "“The northern ferries carried … salted fish.”"],
    ["with no marks", LONG, "We know that the northern ferries carried coal, timber and salted cod."],
    ["of one word", "folly", "She called it a “folly”."],
    ["of common words", "To be or not to be", "He asks “to be or not to be, that is it”."],
    ["broken at a line's end", "the finan-\ncial year ended badly", "“The financial year ended badly.”"],
  ])("is quoted %s", (_how, quote, markdown) => expect(isQuoted(quote, markdown)).toBe(true));

  it.each([
    ["a turn of phrase", LONG, "At the end of the day the choice was theirs."],
    ["its subject", LONG, "The northern ferries were slow."],
    ["a few words of another quotation", LONG, "“Nobody liked the northern ferries that winter.”"],
    ["its one word, unmarked", "folly", "It was a folly."],
    ["its one word, in a longer quotation", "folly", "“It was a folly from the start.”"],
    ["anything, if it has no words", "", "“” and so on and on."],
  ])("is not quoted by %s", (_how, quote, markdown) => expect(isQuoted(quote, markdown)).toBe(false));
});

it("counts a footnote as a citation unless it belongs to a quotation", () => {
  const { citations } = read(
    "They sailed.[^1] It was “a folly”.[^2]\n\n[^1]: *Log*, p. 1.\n\n[^2]: *Log*, p. 2.",
  );
  expect(citations).toEqual(["*Log*, p. 1."]);
});
