import { describe, expect, it } from "@jest/globals";
import * as fc from "fast-check";
import { undo } from "prosemirror-history";
import { editLink } from "../../../../adapters/ui/editor/inline/links.ts";
import { deleteForward } from "../../../../adapters/ui/editor/typing/delete-forward.ts";
import { addCodeBelow, addTableRow, openFence } from "../../../../adapters/ui/editor/typing/keys.ts";
import { markupPlugin } from "../../../../adapters/ui/editor/typing/markup-rules.ts";
import { punctuationPlugin } from "../../../../adapters/ui/editor/typing/punctuation-plugin.ts";
import { markdownOf, stateOf } from "../../../support/editor.ts";

const NOTE = "\n\n[^1]: A note.";

function typing(markdown, keys) {
  const plugins = [markupPlugin(), punctuationPlugin(() => true)];
  const view = { state: stateOf(markdown, plugins), dispatch: (tr) => (view.state = view.state.apply(tr)) };
  for (const key of keys) {
    const { from, to } = view.state.selection;
    if (!plugins.some(({ props }) => props.handleTextInput(view, from, to, key)))
      view.dispatch(view.state.tr.insertText(key));
  }
  return view;
}

function after(markdown, command) {
  const { tr } = stateOf(markdown);
  command(tr);
  return tr;
}

describe("Markdown as it is typed", () => {
  it.each([
    ["## Title", "## Title"],
    ["- a", "- a"],
    ["7. a", "7. a"],
    ["- [x] a", "- [x] a"],
    ["> a", "> a"],
    ["# 1. One", "# 1. One"],
    ["```js a*b*", "```js\na*b*\n```"],
    ['"*Pequod*" (**a**)--_b_ ~~c~~ `*d*` e', "“*Pequod*” (**a**)—*b* ~~c~~ `*d*` e"],
    ["a ***b*** c", "a ***b*** c"],
    ["l'*Orient* a", "l’*Orient* a"],
  ])("sets %j", (keys, markdown) => expect(markdownOf(typing("‸", keys).state)).toBe(markdown));

  it.each(["2*3*4 and 2 * 3 * 4", "a_b_c", "1851. A year", "« Oui »", "#1"])("leaves %j", (keys) =>
    expect(typing("‸", keys).state.doc.toString()).toContain(`paragraph(${JSON.stringify(keys)})`),
  );

  it.each(["* * *", "***", "---", "- - -", "___"])(
    "makes a scene break of %j, which undo takes back",
    (keys) => {
      expect(markdownOf(typing("a\n\n‸\n\nc", `${keys}b`).state)).toBe("a\n\n***\n\nb\n\nc");
      const view = typing("‸", keys);
      undo(view.state, view.dispatch);
      expect(view.state.doc.toString()).toBe(`doc(blockGroup(blockContainer(paragraph("${keys}"))))`);
    },
  );

  it.each(["* * *", "- - -"])("puts the scene break %j above a written paragraph", (keys) => {
    const view = typing(`‸A *b*[^1]${NOTE}`, keys);
    expect(markdownOf(view.state)).toBe(`***\n\nA *b*[^1]${NOTE}`);
    undo(view.state, view.dispatch);
    expect(view.state.doc.toString()).toContain(`doc(blockGroup(blockContainer(paragraph("${keys}A "`);
  });

  it("sets emphasis around a footnote, but not code", () => {
    expect(markdownOf(typing(`\\*a[^1] b‸${NOTE}`, "*").state)).toMatch(/^\*a\*\[\^1] \*b\*\n/);
    expect(markdownOf(typing(`\\\`a[^1] b‸${NOTE}`, "` ").state)).toContain("\\`a[^1] b\\`");
  });

  it("never changes what a paragraph holds", async () => {
    const keys = fc.array(fc.constantFrom(..."-*_#>`~ '\"1.".split(""), "```", "---", "* ", "[] "), {
      maxLength: 6,
    });
    const written = `A *b* [c](d)[^1] ![e](f) $g$${NOTE}`;
    const { content } = stateOf(`‸${written}`).selection.$head.parent;
    await fc.assert(
      fc.property(keys, (typed) => {
        const { $head } = typing(`‸${written}`, typed.join("")).state.selection;
        expect($head.parent.content.cut($head.parentOffset).eq(content)).toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});

describe("the editor's keys", () => {
  it("add a row from a table's last cell only", () => {
    const tr = after("| a | b |\n| - | -: |\n| c | d‸ |", addTableRow).insertText("e");
    expect(markdownOf(tr)).toBe("| a |  b |\n| - | -: |\n| c |  d |\n| e |    |");
    expect(after("| a | b‸ |\n| - | - |\n| c | d |", addTableRow).docChanged).toBe(false);
  });

  it("open code from a fence on a line of its own", () => {
    expect(markdownOf(after("\\`\\`\\`js‸", openFence).insertText("a"))).toBe("```js\na\n```");
    expect(after("\\`\\`\\`‸words", openFence).docChanged).toBe(false);
  });

  it.each([
    ["a‸\n\n```js\nb\n```", "a\n\n```js\nxb\n```"],
    ["```js\na‸\n```\n\nb", "```js\na\n```\n\nxb"],
    ["- a‸\n\n  | b  |\n  | - |", "- a\n\n  | xb |\n  | -- |"],
    ["‸\n\n```js\nb\n```", "```js\nxb\n```"],
    ["a‸\n\nb", "ax\n\nb"],
  ])("step with Delete into a block that cannot be joined: %j", (markdown, result) => {
    expect(markdownOf(after(markdown, deleteForward).insertText("x"))).toBe(result);
  });

  it.each([
    ["- a\n  - **b‸**\n- c *d*", "- a\n  - **b**c *d*"],
    [`- a‸\n  - b[^1]${NOTE}`, `- ab[^1]${NOTE}`],
    ["- a‸\n  - b\n    - c\n  - d", "- ab\n  - c\n  - d"],
  ])("join with Delete the words of another level as they are: %j", (markdown, result) => {
    expect(markdownOf(after(markdown, deleteForward))).toBe(result);
  });

  it("put code below a paragraph that it would flatten", () => {
    expect(markdownOf(after("*a‸*", addCodeBelow).insertText("b"))).toMatch(/^\*a\*\n\n```\w*\nb\n```$/);
  });
});

describe("a link", () => {
  it.each([
    [`‸one[^1] two‸${NOTE}`, "one two", `[one](u)[^1][ two](u)${NOTE}`],
    ["‸*one*\n\ntwo‸", "one\ntwo", "*[one](u)*\n\n[two](u)"],
    ["[a ‸b](v) c‸", "b c", "[a ](v)[b c](u)"],
    ["[‸old](v) c", "newer", "[newer](u) c"],
  ])("is made in %j", (markdown, text, result) => {
    expect(markdownOf(after(markdown, (tr) => editLink(tr, "u", text, tr.selection.from)))).toBe(result);
  });
});
