import { closeHistory, undo } from "prosemirror-history";
import { Plugin, PluginKey } from "prosemirror-state";
import { resetPunctuation } from "../../../domain/text/punctuation.ts";
import { leafText } from "../editor/top-level.ts";

/** Whether the last thing to happen was a resetting. */
const justReset = new PluginKey<boolean>("punctuation");

/** Curls quotation marks and joins dashes as they are typed. Each is an undo step, which Backspace also takes. */
export const punctuationPlugin = (isOn: () => boolean): Plugin<boolean> =>
  new Plugin<boolean>({
    key: justReset,
    state: {
      init: () => false,
      apply: (tr, was) => tr.getMeta(justReset) === true || (was && !tr.docChanged && !tr.selectionSet),
    },
    props: {
      handleTextInput(view, from, to, typed) {
        if (typed.length !== 1 || view.composing || !isOn()) return false;
        const $from = view.state.doc.resolve(from);
        const { parent, parentOffset } = $from;
        const marks = view.state.storedMarks ?? $from.marks();
        if (!parent.isTextblock || [parent, ...marks].some(({ type }) => type.spec.code)) return false;
        const before = parent.textBetween(0, parentOffset, undefined, leafText);
        const resetting = resetPunctuation(before + typed);
        if (!resetting) return false;

        view.dispatch(view.state.tr.insertText(typed, from, to));
        const end = view.state.selection.head;
        const tr = view.state.tr.insertText(resetting.text, end - resetting.length, end);
        view.dispatch(closeHistory(tr).setMeta(justReset, true).scrollIntoView());
        return true;
      },
      handleKeyDown: (view, { key, ctrlKey, altKey, metaKey }) =>
        key === "Backspace" &&
        !(ctrlKey || altKey || metaKey) &&
        justReset.getState(view.state) === true &&
        undo(view.state, view.dispatch),
    },
  });
