import { describe, expect, it } from "@jest/globals";
import * as fc from "fast-check";
import { undo } from "prosemirror-history";
import { anchorPlugin, showLayer, spansOf } from "../../../../adapters/ui/editor/anchors/anchor-plugin.ts";
import { anchorAt } from "../../../../adapters/ui/editor/anchors/anchor-spans.ts";
import { quoteOf } from "../../../../domain/manuscript/anchor/anchor.ts";
import { stateOf } from "../../../support/editor.ts";

const WORDS = ["The bell rang.", "Yes.", "Nobody came"];

function anchorSelection() {
  const view = {
    state: stateOf("Fog. ‸The bell rang.\n\n- Yes.\n\nNobody came‸ that night.", [anchorPlugin()]),
    dispatch: (tr) => (view.state = view.state.apply(tr)),
  };
  const anchor = anchorAt(view.state.doc, [view.state.selection]);
  showLayer(view, "notes", { things: new Map([["n", { id: "n", version: 1, anchor }]]) });
  const parts = () => spansOf(view.state, "n");
  return {
    view,
    anchor,
    parts,
    words: () => parts().map(({ from, to }) => view.state.doc.textBetween(from, to)),
  };
}

describe("a span that the editor anchors across paragraphs", () => {
  it("has the selected words of each", () => {
    const { anchor, words } = anchorSelection();
    expect([quoteOf(anchor), words()]).toEqual([WORDS.join("\n"), WORDS]);
  });

  it("keeps them under any typing around them, and loses them with any typing inside until that is undone", async () => {
    await fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.nat(2), fc.constantFrom("from", "to"))),
        fc.nat(2),
        (around, inside) => {
          const { view, parts, words } = anchorSelection();
          const type = (text, at) => view.dispatch(view.state.tr.insertText(text, at));
          type("x", parts()[inside].from + 1);
          expect(words()).toEqual([]);
          undo(view.state, view.dispatch);
          expect(words()).toEqual(WORDS);
          for (const [index, side] of around) type(" so ", parts()[index][side]);
          expect(words()).toEqual(WORDS);
        },
      ),
    );
  });
});
