import { Plugin } from "prosemirror-state";
import { Decoration, DecorationSet } from "prosemirror-view";

/** In focus mode, marks the paragraph at the caret, so that the style sheet can dim the rest. */
export const focusPlugin = (isFocusMode: () => boolean) =>
  new Plugin({
    props: {
      decorations({ doc, selection: { $head } }) {
        if (!isFocusMode() || !$head.parent.isTextblock) return null;
        return DecorationSet.create(doc, [
          Decoration.node($head.before(), $head.after(), { class: "at-caret" }),
        ]);
      },
    },
  });
