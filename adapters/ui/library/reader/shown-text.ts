import { Alignment } from "../../../../domain/library/reader/alignment.ts";
import type { Stretch } from "../../../../domain/library/reader/stretch.ts";
import { overlaps, type Span } from "../../../../domain/manuscript/text/fold.ts";

/** Words of the source to colour. */
export interface Paint extends Span {
  className: string;
  markId?: string;
}

interface PlacedNode extends Span {
  node: Text;
}

/** The words in a drawn page or part, tied to the source's plain text. What has `data-aside` is not the source's. */
export class ShownText {
  readonly #alignment: Alignment;
  #nodes: PlacedNode[];
  #painted = "[]";

  constructor(
    private readonly element: HTMLElement,
    readonly stretches: Stretch[],
  ) {
    this.#nodes = this.#readNodes();
    this.#alignment = new Alignment(this.#nodes.map(({ node }) => node.data).join(""), stretches);
  }

  /** Wraps the words in `mark` elements, in place of those before. */
  paint(paints: Paint[]): void {
    const spans = this.stretches.map(({ offset, before, text, after }) => ({
      from: offset - before.length,
      to: offset + text.length + after.length,
    }));
    const own = paints.filter((paint) => spans.some((span) => overlaps(span, paint)));
    // Painting again would disturb a selection.
    if (JSON.stringify(own) === this.#painted) return;
    this.#painted = JSON.stringify(own);
    for (const mark of this.element.querySelectorAll("mark")) mark.replaceWith(...mark.childNodes);
    this.element.normalize();
    const pieces = own.flatMap((paint) =>
      this.#alignment.shownFor(paint).map((span) => ({ ...paint, ...span })),
    );
    for (const placed of this.#readNodes())
      wrap(
        placed,
        pieces.filter((piece) => overlaps(piece, placed)),
      );
    this.#nodes = this.#readNodes();
  }

  /** From the first of these words to the last, or undefined if none of them shows here. */
  rangeOf(words: Span): Range | undefined {
    const pieces = this.#alignment.shownFor(words);
    if (pieces.length === 0) return undefined;
    const [from, to] = [pieces[0]!.from, Math.max(pieces[0]!.to, pieces.at(-1)!.to)];
    const [first, last] = [
      this.#nodes.find((each) => each.to > from)!,
      this.#nodes.find((each) => each.to >= to)!,
    ];
    const range = new Range();
    range.setStart(first.node, from - first.from);
    range.setEnd(last.node, to - last.from);
    return range;
  }

  /** The source's characters that a range takes in, in the order shown. */
  within(range: Range): Span[] {
    const nodes = this.#nodes.filter(({ node }) => range.intersectsNode(node));
    const [first, last] = [nodes[0], nodes.at(-1)];
    if (!first || !last) return [];
    const from = first.from + (first.node === range.startContainer ? range.startOffset : 0);
    const to = last.node === range.endContainer ? last.from + range.endOffset : last.to;
    return [...this.#alignment.plainFor({ from, to })];
  }

  /** Of the first line that reaches below this height in the window. */
  offsetAt(y: number): number | undefined {
    const range = new Range();
    const reaches = (node: Text, length: number) => {
      range.setStart(node, 0);
      range.setEnd(node, length);
      return range.getBoundingClientRect().bottom > y;
    };
    const placed = this.#nodes.find(({ node }) => reaches(node, node.length));
    if (!placed) return undefined;
    let [above, below] = [0, placed.node.length];
    while (below - above > 1) {
      const middle = (above + below) >> 1;
      if (reaches(placed.node, middle)) below = middle;
      else above = middle;
    }
    return this.#alignment.plainFor({ from: placed.from + above, to: Infinity }).next().value?.from;
  }

  #readNodes(): PlacedNode[] {
    const walker = document.createTreeWalker(this.element, NodeFilter.SHOW_TEXT);
    const nodes: PlacedNode[] = [];
    let length = 0;
    while (walker.nextNode()) {
      const node = walker.currentNode as Text;
      if (!node.parentElement!.closest("[data-aside]"))
        nodes.push({ node, from: length, to: (length += node.length) });
    }
    return nodes;
  }
}

function wrap({ node, from, to }: PlacedNode, pieces: Paint[]): void {
  // The spaces between blocks, which a table or a list cannot have wrapped.
  if (pieces.length === 0 || /^\n+$/.test(node.data)) return;
  const edges = pieces.flatMap((piece) => [piece.from, piece.to]).filter((edge) => from < edge && edge < to);
  for (const edge of [...new Set([from, ...edges])].sort((a, b) => b - a)) {
    const words = edge > from ? node.splitText(edge - from) : node;
    const covering = pieces.filter((piece) => piece.from <= edge && edge < piece.to);
    if (covering.length === 0) continue;
    const mark = document.createElement("mark");
    mark.className = covering.map(({ className }) => className).join(" ");
    const markId = covering.findLast((piece) => piece.markId)?.markId;
    if (markId) mark.dataset.markId = markId;
    words.replaceWith(mark);
    mark.append(words);
  }
}
