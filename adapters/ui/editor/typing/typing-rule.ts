import { closeHistory, undo } from "prosemirror-history";
import type { ResolvedPos } from "prosemirror-model";
import { Plugin, PluginKey, type Transaction } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { textIn } from "../top-level.ts";

export interface Rewrite {
  /** Puts back what an earlier rule changed, so that undo gives all of the keys. */
  asTyped?: (tr: Transaction) => void;
  apply: (tr: Transaction) => void;
}

/** `line` is the block's text up to the caret, with the new character. `$end` is where that character replaces up to. */
export type TypingRule = (line: string, $end: ResolvedPos) => Rewrite | undefined;

/** Rewrites text as it is typed, outside code. Each rewrite is an undo step, which Backspace also takes. */
export function typingRulePlugin(rule: TypingRule): Plugin<boolean> {
  const justApplied = new PluginKey<boolean>("typingRule");

  function type(view: EditorView, from: number, to: number, typed: string): boolean {
    if (typed.length !== 1 || view.composing) return false;
    const { doc, storedMarks } = view.state;
    const $from = doc.resolve(from);
    const { parent, parentOffset } = $from;
    if (!parent.isTextblock || to > $from.end()) return false;
    if ([parent, ...(storedMarks ?? $from.marks())].some((each) => each.type.spec.code)) return false;
    const rewrite = rule(textIn(parent, 0, parentOffset) + typed, doc.resolve(to));
    if (!rewrite) return false;

    const typing = view.state.tr.insertText(typed, from, to);
    rewrite.asTyped?.(typing);
    view.dispatch(typing);
    const tr = closeHistory(view.state.tr);
    rewrite.apply(tr);
    view.dispatch(tr.setMeta(justApplied, true).scrollIntoView());
    return true;
  }

  return new Plugin<boolean>({
    key: justApplied,
    state: {
      init: () => false,
      apply(tr, was) {
        // Another plugin may follow up, as when a new block is given its id.
        if (tr.getMeta("appendedTransaction")) return was;
        return tr.getMeta(justApplied) === true || (was && !tr.docChanged && !tr.selectionSet);
      },
    },
    props: {
      handleTextInput: type,
      handleKeyDown: (view, { key, ctrlKey, altKey, metaKey }) =>
        key === "Backspace" &&
        !(ctrlKey || altKey || metaKey) &&
        justApplied.getState(view.state) === true &&
        undo(view.state, view.dispatch),
    },
  });
}
