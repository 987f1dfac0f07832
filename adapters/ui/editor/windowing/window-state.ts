import type { Node } from "prosemirror-model";
import { PluginKey, type EditorState, type Transaction } from "prosemirror-state";
import type { Span } from "../../../../domain/manuscript/text/fold.ts";
import { topLevelNodes } from "../top-level.ts";
import { complement, type Run } from "./runs.ts";
import { sizesOf } from "./sizes.ts";

/** About 10,000 words. Below both limits, drawing everything costs next to nothing. */
const LONG_SIZE = 64_000;
const LONG_BLOCK_COUNT = 400;
/** The browser moves the caret, and it can only step into a block that is drawn. */
const CARET_REACH = 2;
/** More than any screen holds, so that a paste into view does not draw all that was pasted. */
const MOST_IN_VIEW = 250;

/** Blocks that are left undrawn. */
export interface Gap extends Run {
  /** In document positions. */
  size: number;
}

export interface WindowState {
  isAllowed: boolean;
  /** The text in and around the viewport. */
  inView: Span;
  gaps: Gap[];
  /** Differs between two states if their gaps do. */
  layout: string;
}

export type WindowChange = Partial<Pick<WindowState, "isAllowed" | "inView">>;

export const windowKey = new PluginKey<WindowState>("window");

export const blockIndexAt = (doc: Node, pos: number): number => sizesOf(topLevelNodes(doc)).indexAt(pos - 1);

export const posBeforeBlock = (doc: Node, index: number): number =>
  sizesOf(topLevelNodes(doc)).upTo(index) + 1;

export const gapsOf = (state: EditorState): Gap[] => windowKey.getState(state)?.gaps ?? [];

/** The top-level blocks that are on the page. In a document that is not windowed, that is all of them. */
export const drawnRuns = (state: EditorState): Run[] =>
  complement(gapsOf(state), topLevelNodes(state.doc).length);

/** The drawn blocks in order, with something in the place of each gap. */
export function withGaps<T>(state: EditorState, standIn: (gap: Gap) => T): (Node | T)[] {
  const [nodes, gaps] = [topLevelNodes(state.doc), gapsOf(state)];
  // The first block is always drawn, so each gap follows a run.
  return drawnRuns(state).flatMap(({ start, end }, index) => [
    ...nodes.slice(start, end),
    ...gaps.slice(index, index + 1).map(standIn),
  ]);
}

function findGaps({ doc, selection }: EditorState, inView: Span): Gap[] {
  const nodes = topLevelNodes(doc);
  if (doc.content.size < LONG_SIZE && nodes.length < LONG_BLOCK_COUNT) return [];
  const around = (pos: number, reach: number): Run => {
    const index = blockIndexAt(doc, pos);
    return { start: index - reach, end: index + reach + 1 };
  };
  const start = blockIndexAt(doc, inView.from);
  const drawn = [
    { start, end: Math.min(blockIndexAt(doc, inView.to) + 1, start + MOST_IN_VIEW) },
    around(selection.anchor, CARET_REACH),
    around(selection.head, CARET_REACH),
    // The two ends, so that the browser's own Select All reaches them.
    around(0, 0),
    around(doc.content.size, 0),
  ];
  return complement(drawn, nodes.length).map((gap) => ({ ...gap, size: sizesOf(nodes).across(gap) }));
}

export function windowFor(state: EditorState, isAllowed: boolean, inView: Span): WindowState {
  const gaps = isAllowed ? findGaps(state, inView) : [];
  return { isAllowed, inView, gaps, layout: JSON.stringify(gaps) };
}

export function nextWindow(tr: Transaction, window: WindowState, state: EditorState): WindowState {
  const change = tr.getMeta(windowKey) as WindowChange | undefined;
  if (!change && !tr.docChanged && !tr.selectionSet) return window;
  const { from, to } = window.inView;
  const inView = change?.inView ?? { from: tr.mapping.map(from, -1), to: tr.mapping.map(to, 1) };
  return windowFor(state, change?.isAllowed ?? window.isAllowed, inView);
}
