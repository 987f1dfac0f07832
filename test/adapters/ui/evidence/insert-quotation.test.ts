import { undo } from "prosemirror-history";
import { insertQuotation } from "../../../../adapters/ui/evidence/highlights/insert-quotation.ts";
import { markdownOf, stateOf } from "../../../support/editor.ts";

const LONG = `${"The ferry sailed on. ".repeat(10)}It was “late”.`;

function quoted(markdown, paragraphs = ["the ferry sank"], isPaste = false) {
  const view = { state: stateOf(markdown), dispatch: (tr) => (view.state = view.state.apply(tr)) };
  const before = markdownOf(view.state);
  insertQuotation(view, { paragraphs, footnote: "*Log*, p. 3." }, "“”", isPaste);
  view.dispatch(view.state.tr.insertText("‸"));
  const after = markdownOf(view.state);
  for (const _step of ["typing", "quoting"]) undo(view.state, view.dispatch);
  expect(markdownOf(view.state)).toBe(before);
  expect(after).toMatch(/\[\^\d\]: \*Log\*, p\. 3\./);
  return after.replace(/\n\n\[\^1\]:[^]*/, "");
}

describe("a quotation, in one undo step", () => {
  it.each([
    ["‸", "“the ferry sank”[^1]‸"],
    ["Berg says‸", "Berg says “the ferry sank”[^1]‸"],
    ["Berg says ‸at last.", "Berg says “the ferry sank”[^1]‸ at last."],
    ["Berg sa‸ys so.", "Berg says “the ferry sank”[^1]‸ so."],
    ["Berg ‸says‸ so.", "Berg says “the ferry sank”[^1]‸ so."],
    ["It was (‸).", "It was (“the ferry sank”[^1]‸)."],
    ["Berg says “‸", "Berg says “the ferry sank”[^1]‸"],
    ["Berg says “‸” twice.", "Berg says “the ferry sank”[^1]‸ twice."],
    ['Berg says "‸', 'Berg says "the ferry sank"[^1]‸'],
    ["“One,” and ‸ or “two”.", "“One,” and “the ferry sank”[^1]‸ or “two”."],
    ["The sailors’ log says‸", "The sailors’ log says “the ferry sank”[^1]‸"],
    ["So.‸[^a]\n\n[^a]: Mine.", "So.[^1] “the ferry sank”[^2]‸"],
    ["> ‸", "> the ferry sank[^1]‸"],
    ["# ‸Title\n\nText.", "# Title\n\n“the ferry sank”[^1]‸\n\nText."],
    ["```\nco‸de\n```", "```\ncode\n```\n\n“the ferry sank”[^1]‸"],
  ])("goes into %j", (markdown, expected) => expect(quoted(markdown)).toBe(expected));

  it("replaces the selection when it is pasted", () => {
    expect(quoted("Berg says ‸this‸.", undefined, true)).toBe("Berg says “the ferry sank”[^1]‸.");
  });

  it("keeps a source's marks of Markdown as characters", () => {
    expect(quoted("‸", ["*a* <b>"])).toBe("“\\*a\\* \\<b>”[^1]‸");
  });

  it.each([
    ["‸", `> ${LONG}[^1]\n\n‸`],
    ["Berg writes:‸", `Berg writes:\n\n> ${LONG}[^1]\n\n‸`],
    ["Before.‸After.", `Before.\n\n> ${LONG}[^1]\n\n‸After.`],
  ])("is set off in %j if it is long", (markdown, expected) =>
    expect(quoted(markdown, [LONG])).toBe(expected),
  );

  it("is set off if it has several paragraphs, but not in a table", () => {
    expect(quoted("‸", ["One.", "Two."])).toMatch(/^> One\.\n>?\n> Two\.\[\^1\]\n\n‸$/);
    expect(quoted("| a |\n| - |\n| ‸ |", ["One.", "Two."])).toContain("| “One. Two.”[^1]‸ |");
  });
});
