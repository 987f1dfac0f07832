import type { Node } from "prosemirror-model";
import type { EditorView } from "prosemirror-view";
import type { Piece } from "../internals.ts";
import { topLevelNodes } from "../top-level.ts";
import { Heights } from "./heights.ts";
import { overlaps, type Run } from "./runs.ts";
import {
  blockIndexAt,
  drawnRuns,
  gapsOf,
  posBeforeBlock,
  windowKey,
  withGaps,
  type WindowChange,
} from "./window-state.ts";

/** Blocks are drawn this far beyond the viewport once a gap has come within the lesser distance. */
const DRAW_AHEAD_PX = 700;
const GAP_TOO_NEAR_PX = 300;
/** Drawing replaces estimates with true heights, which can bring another gap near. */
const MOST_PASSES = 5;

export const scrollerOf = (view: EditorView): HTMLElement => view.dom.closest(".page") ?? view.dom;

export function changeWindow(view: EditorView, change: WindowChange): void {
  // A caret move that ProseMirror has not heard of yet would be undone by the redraw.
  view.dom.ownerDocument.dispatchEvent(new Event("selectionchange"));
  view.dispatch(view.state.tr.setMeta(windowKey, change));
}

/** Keeps the blocks around the viewport drawn, and the text still while gaps open and close. */
export class Viewport {
  readonly #heights = new Heights();
  #drawn: { nodes: readonly Node[]; runs: Run[]; layout: string } | undefined;
  /** Where the blocks in sight were before a redraw. */
  #landmarks: { element: Element; top: number }[] = [];
  #gapHeights = new Map<number, number>();
  #frame = 0;

  constructor(private readonly view: EditorView) {}

  /** Called as ProseMirror is about to draw the top-level blocks. Nothing means all of them. */
  choosePieces(): Piece[] | undefined {
    const { state } = this.view;
    const { gaps, layout } = windowKey.getState(state)!;
    const nodes = topLevelNodes(state.doc);
    // Typing leaves the gaps as they are, and then nothing is measured.
    if (this.#drawn?.layout !== layout) {
      if (this.#drawn) this.#landmarks = this.#measure();
      this.#gapHeights = new Map(gaps.map((gap) => [gap.start, this.#heights.of(nodes).across(gap)]));
    }
    this.#drawn = { nodes, runs: drawnRuns(state), layout };
    if (gaps.length === 0) return undefined;
    return withGaps(state, (gap) => ({
      size: gap.size,
      heightPx: this.#gapHeights.get(gap.start)!,
      blocks: () => nodes.slice(gap.start, gap.end),
    }));
  }

  /** Called once ProseMirror has drawn. Scrolls by as much as the text in sight has shifted. */
  holdStill(): void {
    const landmark = this.#landmarks.find(({ element }) => element.isConnected);
    const shift = landmark ? landmark.element.getBoundingClientRect().top - landmark.top : 0;
    if (Math.abs(shift) >= 1) scrollerOf(this.view).scrollBy(0, shift);
    this.#landmarks = [];
  }

  fill(): void {
    for (let pass = 0; pass < MOST_PASSES && this.#isGapNear(); pass++) {
      this.#measure();
      const { doc } = this.view.state;
      const { top, bottom } = scrollerOf(this.view).getBoundingClientRect();
      const origin = this.#group.getBoundingClientRect().top;
      const posAt = (y: number) =>
        posBeforeBlock(doc, this.#heights.of(topLevelNodes(doc)).indexAt(y - origin)) + 1;
      changeWindow(this.view, {
        inView: { from: posAt(top - DRAW_AHEAD_PX), to: posAt(bottom + DRAW_AHEAD_PX) },
      });
    }
  }

  fillSoon(): void {
    if (this.#frame) return;
    this.#frame = requestAnimationFrame(() => {
      this.#frame = 0;
      if (!this.view.isDestroyed) this.fill();
    });
  }

  /** Makes sure that the block at a position is on the page, so that it can be scrolled to. */
  draw(pos: number): void {
    const start = blockIndexAt(this.view.state.doc, pos);
    const isUndrawn = gapsOf(this.view.state).some((gap) => overlaps(gap, { start, end: start + 1 }));
    if (isUndrawn) changeWindow(this.view, { inView: { from: pos, to: pos } });
  }

  get #group(): Element {
    return this.view.dom.querySelector(":scope > .bn-block-group")!;
  }

  #isGapNear(): boolean {
    if (gapsOf(this.view.state).length === 0) return false;
    const { top, bottom, height } = scrollerOf(this.view).getBoundingClientRect();
    return (
      height > 0 &&
      [...this.#group.querySelectorAll(":scope > .page-gap")].some((gap) => {
        const box = gap.getBoundingClientRect();
        return box.bottom > top - GAP_TOO_NEAR_PX && box.top < bottom + GAP_TOO_NEAR_PX;
      })
    );
  }

  /** Notes the height of each drawn block, and gives those in sight. */
  #measure(): { element: Element; top: number }[] {
    const { nodes, runs } = this.#drawn!;
    const elements = [...(this.#group?.querySelectorAll(":scope > .bn-block-outer") ?? [])];
    const indexes = runs.flatMap(({ start, end }) =>
      Array.from({ length: end - start }, (_, at) => start + at),
    );
    // The browser has split or removed a block itself, and ProseMirror is about to set that right.
    if (elements.length !== indexes.length) return [];
    const sight = scrollerOf(this.view).getBoundingClientRect();
    return indexes.flatMap((index, at) => {
      const element = elements[at]!;
      const { top, bottom, height } = element.getBoundingClientRect();
      if (height > 0) this.#heights.record(nodes, index, height);
      return bottom > sight.top && top < sight.bottom ? [{ element, top }] : [];
    });
  }
}

const viewports = new WeakMap<EditorView, Viewport>();

export function viewportOf(view: EditorView): Viewport {
  if (!viewports.has(view)) viewports.set(view, new Viewport(view));
  return viewports.get(view)!;
}
