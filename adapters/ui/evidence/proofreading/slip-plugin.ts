import type { Node } from "prosemirror-model";
import { Plugin, PluginKey } from "prosemirror-state";
import { Decoration, DecorationSet, type EditorView } from "prosemirror-view";
import type { Proofreading } from "../../../../application/window/evidence/proofreading.ts";
import type { Slip } from "../../../../domain/evidence/proofreading/slip.ts";
import { rewriteNote } from "../../../../domain/manuscript/find/note-edits.ts";
import { noteText } from "../../../../domain/manuscript/find/note-text.ts";
import { applyEdit } from "../../editor/apply-edit.ts";
import { noteIn, textIn } from "../../editor/top-level.ts";

export const PAUSE_MS = 1_000;

const key = new PluginKey<DecorationSet>("slips");

function passagesInView(view: EditorView): { node: Node; start: number }[] {
  const page = view.dom.closest(".page")?.getBoundingClientRect();
  if (!page) return [];
  const { doc } = view.state;
  const text = view.dom.getBoundingClientRect();
  const positionAt = (top: number) => view.posAtCoords({ left: text.left + text.width / 2, top })?.pos;
  const from = positionAt(Math.max(page.top, text.top) + 1);
  const to = positionAt(Math.min(page.bottom, text.bottom) - 1);
  const passages: { node: Node; start: number }[] = [];
  if (from === undefined || to === undefined) return passages;
  doc.nodesBetween(from, to, (node, at) => {
    if (node.isTextblock && !node.type.spec.code) passages.push({ node, start: at + 1 });
    return !node.isTextblock;
  });
  return passages;
}

/** Checks what is in view, once typing and scrolling have paused. A key costs it one timer. */
function watch(view: EditorView, proofreading: Proofreading) {
  let found = new WeakMap<Node, Promise<Slip[]>>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pass = 0;

  const slipsOf = (node: Node, proofread: () => Promise<Slip[]>) =>
    found.get(node) ?? found.set(node, proofread()).get(node)!;

  async function check(): Promise<void> {
    const ownPass = pass;
    const decorations: Decoration[] = [];
    for (const { node, start } of passagesInView(view)) {
      const slips = await slipsOf(node, () => proofreading.slipsIn(textIn(node)));
      if (pass !== ownPass) return;
      for (const slip of slips) {
        const isBeingTyped = start + slip.to === view.state.selection.head && slip.to === node.content.size;
        if (isBeingTyped || node.rangeHasMark(slip.from, slip.to, node.type.schema.marks.code!)) continue;
        decorations.push(Decoration.inline(start + slip.from, start + slip.to, { class: "slip" }, { slip }));
      }
      // A footnote's first slip is shown at its mark.
      let at = start;
      for (const child of node.children) {
        const note = noteIn(child);
        const [slip] = note ? await slipsOf(child, () => proofreading.slipsInNote(note)) : [];
        if (pass !== ownPass) return;
        if (slip) decorations.push(Decoration.inline(at, at + 1, { class: "slip" }, { slip }));
        at += child.nodeSize;
      }
    }
    const hasNews = decorations.length > 0 || key.getState(view.state) !== DecorationSet.empty;
    if (hasNews && !view.composing) view.dispatch(view.state.tr.setMeta(key, decorations));
  }

  function schedule(): void {
    pass++;
    clearTimeout(timer);
    timer = setTimeout(() => void check(), PAUSE_MS);
  }
  function onScroll({ target }: Event): void {
    if (!(target instanceof Element && target.contains(view.dom))) return;
    proofreading.offered.set(undefined);
    schedule();
  }

  const unsubscribe = proofreading.rulesChanged.subscribe(() => {
    found = new WeakMap();
    schedule();
  });
  addEventListener("scroll", onScroll, true);
  schedule();
  return {
    update(_view: EditorView, previous: EditorView["state"]) {
      if (view.state.doc === previous.doc) return;
      proofreading.offered.set(undefined);
      schedule();
    },
    destroy() {
      pass++;
      clearTimeout(timer);
      unsubscribe();
      removeEventListener("scroll", onScroll, true);
      proofreading.offered.set(undefined);
    },
  };
}

export function slipPlugin(proofreading: Proofreading): Plugin<DecorationSet> {
  function offerAt(view: EditorView, at: number, isByKeyboard: boolean): void {
    const [underline] = key.getState(view.state)?.find(at, at) ?? [];
    if (!underline) return;
    const { from, to } = underline;
    const slip = underline.spec.slip as Slip;
    const note = to === from + 1 && noteIn(view.state.doc.nodeAt(from));
    const returnToText = () => view.focus();
    const fix = (text: string) => {
      const { tr } = view.state;
      if (note) tr.setNodeMarkup(from, null, { markdown: rewriteNote(note, [slip], text) });
      else applyEdit(tr, from, textIn(tr.doc, from, to), text);
      view.dispatch(tr);
    };
    const { left, bottom } = view.coordsAtPos(from);
    proofreading.offered.set({
      slip: note
        ? {
            ...slip,
            message: `“${noteText(note).slice(slip.from, slip.to)}”, in the footnote. ${slip.message}`,
          }
        : slip,
      left,
      bottom,
      isByKeyboard,
      fix,
      returnToText,
    });
  }

  return new Plugin<DecorationSet>({
    key,
    view: (view) => watch(view, proofreading),
    state: {
      init: () => DecorationSet.empty,
      apply(tr, underlines) {
        const fresh = tr.getMeta(key) as Decoration[] | undefined;
        if (fresh) return DecorationSet.create(tr.doc, fresh);
        // An underline goes as soon as its words are touched.
        const touched: Decoration[] = [];
        tr.mapping.maps[0]?.forEach((from, to) => touched.push(...underlines.find(from, to)));
        return tr.docChanged ? underlines.remove(touched).map(tr.mapping, tr.doc) : underlines;
      },
    },
    props: {
      // The browser's own checker would underline the same words, and some send them away to do it.
      attributes: () => ({ spellcheck: String(proofreading.isOff) }),
      decorations: (state) => key.getState(state),
      handleClick(view, at) {
        offerAt(view, at, false);
        return false;
      },
      // Taken even with no slip at the caret, or a browser would offer caret browsing.
      handleKeyDown(view, { key: pressed }) {
        if (pressed === "F7") offerAt(view, view.state.selection.head, true);
        return pressed === "F7";
      },
    },
  });
}
