import type { Node } from "prosemirror-model";
import { Plugin, type Transaction } from "prosemirror-state";

const counts = new WeakMap<Node, number>();

/** Nodes are immutable, so a block that has not changed is never counted twice. */
function footnotesIn(node: Node): number {
  if (node.isLeaf) return node.type.name === "footnote" ? 1 : 0;
  let count = counts.get(node);
  if (count === undefined) {
    count = node.children.reduce((sum, child) => sum + footnotesIn(child), 0);
    counts.set(node, count);
  }
  return count;
}

/** The number of the footnote at each position, whether or not the others are rendered. */
export function footnoteNumbers(doc: Node): Map<number, number> {
  const numbers = new Map<number, number>();
  doc.descendants((node, position) => {
    if (node.type.name === "footnote") numbers.set(position, numbers.size + 1);
    return footnotesIn(node) > 0;
  });
  return numbers;
}

/** Looks only at the ranges that changed. */
export function movesFootnotes(tr: Transaction): boolean {
  let found = false;
  const search = (doc: Node, from: number, to: number) => {
    if (from === to) return;
    doc.nodesBetween(from, to, (node) => !(found ||= node.type.name === "footnote"));
  };
  tr.mapping.maps.forEach((map, step) =>
    map.forEach((oldFrom, oldTo, from, to) => {
      search(tr.docs[step]!, oldFrom, oldTo);
      search(tr.docs[step + 1] ?? tr.doc, from, to);
    }),
  );
  return found;
}

/** Numbers the marks that are on the page, and again only when one appears or a footnote comes or goes. */
export class FootnoteMarks {
  readonly #shown = new Map<HTMLElement, () => number | undefined>();
  #isScheduled = false;

  readonly plugin = new Plugin({
    state: { init: () => undefined, apply: (tr) => (movesFootnotes(tr) ? this.#renumberSoon() : undefined) },
  });

  constructor(private readonly doc: () => Node) {}

  /** Gives the function that forgets the mark. */
  show(mark: HTMLElement, position: () => number | undefined): () => void {
    this.#shown.set(mark, position);
    this.#renumberSoon();
    return () => void this.#shown.delete(mark);
  }

  /** In a microtask: after the editor has redrawn, and before the browser paints. */
  #renumberSoon(): void {
    if (this.#isScheduled) return;
    this.#isScheduled = true;
    queueMicrotask(() => {
      this.#isScheduled = false;
      const numbers = footnoteNumbers(this.doc());
      for (const [mark, position] of this.#shown) {
        const number = numbers.get(position() ?? -1);
        // A mark with no position was made for the clipboard.
        if (number === undefined) this.#shown.delete(mark);
        else if (mark.dataset.number !== String(number)) {
          mark.dataset.number = String(number);
          mark.ariaLabel = `Footnote ${number}`;
        }
      }
    });
  }
}
