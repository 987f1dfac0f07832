import { Plugin, PluginKey, type Transaction } from "prosemirror-state";
import { Decoration, DecorationSet } from "prosemirror-view";
import type { Span } from "../../../../domain/manuscript/text/fold.ts";

/** Many screens' worth on either side of the caret. Marking every "the" in a book would slow each key. */
const MARKS_EACH_WAY = 150;

const key = new PluginKey<DecorationSet>("find");

export const findPlugin = () =>
  new Plugin<DecorationSet>({
    key,
    state: {
      init: () => DecorationSet.empty,
      apply: (tr, marks) => (tr.getMeta(key) as DecorationSet | undefined) ?? marks.map(tr.mapping, tr.doc),
    },
    props: { decorations: (state) => key.getState(state) },
  });

export function markMatches(tr: Transaction, spans: Span[], near: number): Transaction {
  const marks = spans
    .slice(Math.max(0, near - MARKS_EACH_WAY), near + MARKS_EACH_WAY)
    .map(({ from, to }) =>
      Decoration.inline(from, to, { class: from === tr.selection.from ? "found current" : "found" }),
    );
  return tr.setMeta(key, DecorationSet.create(tr.doc, marks));
}
