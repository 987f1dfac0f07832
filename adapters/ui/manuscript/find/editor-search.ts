import { closeHistory } from "prosemirror-history";
import type { Node } from "prosemirror-model";
import { TextSelection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { DraftSearch, Step, Tally } from "../../../../application/window/manuscript/draft-search.ts";
import type { Block } from "../../../../domain/manuscript/document/block.ts";
import { INLINE_OBJECT } from "../../../../domain/manuscript/document/passage.ts";
import { type Match, type Matcher } from "../../../../domain/manuscript/find/query.ts";
import { replaceInNote } from "../../../../domain/manuscript/find/replace.ts";
import {
  hitsIn,
  listMatches,
  type Hit,
  type Note,
  type SearchText,
} from "../../../../domain/manuscript/find/search-text.ts";
import { caretOf, selectionAt } from "../../editor/place/caret.ts";
import { revealPosition } from "../../editor/place/reveal.ts";
import { idOf, nodeOf, noteIn, passagesIn, topLevelNodes } from "../../editor/top-level.ts";
import { markMatches } from "./find-plugin.ts";

interface BlockSpan extends Hit {
  node: Node;
}

type PlacedText = SearchText & { start: number };

/** Positions count from the start of the block's content. */
function textsIn(node: Node): PlacedText[] {
  return passagesIn({ node, at: -1 }).map((passage) => {
    const notes: Note[] = [];
    if (passage.text.includes(INLINE_OBJECT))
      node.resolve(passage.start).parent.forEach((child, offset) => {
        const markdown = noteIn(child);
        if (markdown !== undefined) notes.push({ offset, markdown });
      });
    return { ...passage, notes };
  });
}

export class EditorSearch implements DraftSearch {
  /** Nodes never change, so each one's text is read once. */
  readonly #passages = new WeakMap<Node, PlacedText[]>();
  #last: { doc: Node; matcher: Matcher; spans: BlockSpan[] } | undefined;

  constructor(
    private readonly documentId: string,
    private readonly view: () => EditorView,
  ) {}

  selectedText(): string {
    const { doc, selection } = this.view().state;
    return selection.ranges
      .map(({ $from, $to }) => doc.textBetween($from.pos, $to.pos, "\n", " "))
      .join("\n");
  }

  seek(matcher: Matcher, step: Step): Tally {
    const view = this.view();
    const { tr } = view.state;
    const spans = this.#spans(matcher);
    const ahead = spans.findLastIndex(({ from }) => from < tr.selection.from) + 1;
    const isAtMatch = spans[ahead]?.from === tr.selection.from;
    if (step === "stay" || spans.length === 0) {
      // A transaction in the middle of a composition can end it.
      if (!view.composing) view.dispatch(markMatches(tr, spans, ahead));
      return { total: spans.length, current: isAtMatch ? ahead : undefined };
    }
    const wanted =
      typeof step === "object"
        ? Math.max(
            0,
            spans.findIndex(({ node }) => idOf(node) === step.blockId),
          ) + step.ordinal
        : ahead + { here: 0, next: Number(isAtMatch), previous: -1 }[step];
    const current = (wanted + spans.length) % spans.length;
    const { from } = spans[current]!;
    view.dispatch(markMatches(tr.setSelection(TextSelection.create(tr.doc, from)), spans, current));
    revealPosition(view, from, "center");
    return { total: spans.length, current };
  }

  list(matcher: Matcher, limit: number): Match[] {
    const nodes = new Set(
      this.#spans(matcher)
        .slice(0, limit)
        .map(({ node }) => node),
    );
    return listMatches(
      this.documentId,
      [...nodes].flatMap((node) => this.#passagesOf(node)),
      matcher,
      limit,
    );
  }

  replaceCurrent(matcher: Matcher, replacement: string): void {
    const view = this.view();
    const span = this.#spanAtCaret(matcher);
    if (!span) return;
    const { doc, schema, tr } = view.state;
    const { type, attrs, marks } = doc.nodeAt(span.from)!;
    const note =
      span.note && type.create({ ...attrs, markdown: replaceInNote(span.note, matcher, replacement) });
    tr.replaceWith(span.from, span.to, note || (replacement ? schema.text(replacement, marks) : []));
    view.dispatch(closeHistory(tr.setSelection(TextSelection.create(tr.doc, tr.mapping.map(span.to)))));
  }

  rewrite(blocks: Block[]): void {
    const view = this.view();
    const { doc, schema, tr } = view.state;
    const byId = new Map(blocks.map((block) => [block.id, block]));
    const present = topLevelNodes(doc);
    const nodes = present.map((node) => {
      const block = byId.get(idOf(node));
      return block ? nodeOf(block, schema) : node;
    });
    const differs = (node: Node, index: number) => node !== present[index];
    const [first, end] = [nodes.findIndex(differs), nodes.findLastIndex(differs) + 1];
    if (first < 0) return;

    // One step for them all: a step for each block would cost the length of the document each time.
    const group = doc.resolve(1);
    tr.replaceWith(group.posAtIndex(first), group.posAtIndex(end), nodes.slice(first, end));
    const selection = selectionAt(tr.doc, caretOf(view.state));
    view.dispatch(closeHistory(selection ? tr.setSelection(selection) : tr));
    view.dispatch(closeHistory(view.state.tr));
  }

  finish(): void {
    const view = this.view();
    const { tr } = view.state;
    const span = this.#last && this.#spanAtCaret(this.#last.matcher);
    if (span) tr.setSelection(TextSelection.create(tr.doc, span.from, span.to));
    this.#last = undefined;
    view.dispatch(markMatches(tr, [], 0));
    view.focus();
  }

  #spanAtCaret(matcher: Matcher): Hit | undefined {
    const caret = this.view().state.selection.from;
    return this.#spans(matcher).find(({ from }) => from === caret);
  }

  #spans(matcher: Matcher): BlockSpan[] {
    const { doc } = this.view().state;
    if (this.#last?.doc === doc && this.#last.matcher === matcher) return this.#last.spans;
    const spans: BlockSpan[] = [];
    doc.firstChild!.forEach((node, offset) => {
      for (const passage of this.#passagesOf(node)) {
        const start = offset + 2 + passage.start;
        for (const { from, to, note } of hitsIn(passage, matcher))
          spans.push({ node, note, from: start + from, to: start + to });
      }
    });
    this.#last = { doc, matcher, spans };
    return spans;
  }

  #passagesOf(node: Node) {
    if (!this.#passages.has(node)) this.#passages.set(node, textsIn(node));
    return this.#passages.get(node)!;
  }
}
