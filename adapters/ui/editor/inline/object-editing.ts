import { closeHistory } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { Plugin, PluginKey, Selection, type Transaction } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import { Observable } from "../../../../application/async/signal.ts";
import { FIELDS } from "./object-kinds.ts";

const isObject = (node: Node | null | undefined): boolean => !!node && !!FIELDS[node.type.name];

/** The position of the object that is being edited, or null. */
const editedAt = new PluginKey<number | null>("editedObject");

/** Adds an object after the selection, so that selected words are never replaced by it. */
export function insertObject(view: EditorView, type: string, attrs: object): Transaction | undefined {
  const { tr, selection, schema } = view.state;
  const node = schema.node(type, { ...attrs });
  const { $to } = selection.$to.parent.inlineContent ? selection : Selection.near(selection.$to, -1);
  if (!$to.parent.canReplaceWith($to.index(), $to.index(), node.type)) return undefined;
  closeHistory(tr).insert($to.pos, node);
  return tr.setSelection(Selection.near(tr.doc.resolve($to.pos + 1))).scrollIntoView();
}

/** An empty footnote is opened for writing. False where the caret is in code. */
export function insertFootnote(view: EditorView, markdown: string): boolean {
  const tr = insertObject(view, "footnote", { markdown });
  if (!tr) return false;
  view.focus();
  view.dispatch(markdown ? tr : tr.setMeta(editedAt, tr.selection.from - 1));
  return true;
}

/** Each keystroke goes into the document, so a note is saved while it is being written. */
export function rewriteObject(view: EditorView, value: string): void {
  const at = editedAt.getState(view.state);
  if (typeof at !== "number") return;
  const { type, attrs } = view.state.doc.nodeAt(at)!;
  const changed = { ...attrs, [FIELDS[type.name]!.attribute]: value };
  view.dispatch(view.state.tr.setNodeMarkup(at, null, changed).setMeta(editedAt, at));
}

/** An object left with no Markdown is removed. */
export function finishObject(view: EditorView): void {
  const at = editedAt.getState(view.state);
  if (typeof at !== "number") return;
  const tr = view.state.tr.setMeta(editedAt, null);
  if ((tr.doc.nodeAt(at)!.attrs.markdown as string | undefined)?.trim() === "") tr.delete(at, at + 1);
  view.dispatch(tr);
  view.dispatch(closeHistory(view.state.tr));
}

function openObject(view: EditorView, at: number): boolean {
  const tr = closeHistory(view.state.tr).setMeta(editedAt, at);
  view.dispatch(tr.setSelection(Selection.near(tr.doc.resolve(at + 1))));
  return true;
}

/** Tracks which footnote, image or piece of raw Markdown is open for editing. */
export class ObjectEditing {
  readonly at = new Observable<number | null>(null);

  readonly plugin = new Plugin<number | null>({
    key: editedAt,
    state: {
      init: () => null,
      apply(tr, at) {
        const chosen = tr.getMeta(editedAt) as number | null | undefined;
        if (chosen !== undefined || at === null) return chosen ?? null;
        const { pos, deleted } = tr.mapping.mapResult(at);
        return !deleted && isObject(tr.doc.nodeAt(pos)) ? pos : null;
      },
    },
    view: () => ({ update: ({ state }) => this.at.set(editedAt.getState(state) ?? null) }),
    props: {
      handleClickOn: (view, _position, node, at, { target }) =>
        isObject(node) && !(target instanceof HTMLButtonElement) && openObject(view, at),
      handleKeyDown(view, event) {
        if (!event.altKey || event.key !== "Enter") return false;
        const { $head } = view.state.selection;
        if (isObject($head.nodeBefore)) return openObject(view, $head.pos - 1);
        return isObject($head.nodeAfter) && openObject(view, $head.pos);
      },
    },
  });
}
