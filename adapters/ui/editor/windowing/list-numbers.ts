import type { Node } from "prosemirror-model";
import { Plugin, type EditorState } from "prosemirror-state";
import { Decoration, type DecorationSet } from "prosemirror-view";
import { topLevelNodes } from "../top-level.ts";
import { decorateDrawn } from "./decorate-drawn.ts";
import { drawnRuns, posBeforeBlock } from "./window-state.ts";

const isNumbered = (block: Node | undefined): boolean => block?.firstChild?.type.name === "numberedListItem";

const startOf = (block: Node): number => (block.firstChild!.attrs.start as number | undefined) || 1;

const continuesList = (blocks: readonly Node[], index: number): boolean =>
  isNumbered(blocks[index - 1]) && !blocks[index]!.firstChild!.attrs.restarts;

function numberAt(blocks: readonly Node[], index: number): number {
  let first = index;
  while (continuesList(blocks, first)) first--;
  return startOf(blocks[first]!) + index - first;
}

interface Label {
  from: number;
  to: number;
  number: number;
}

function* labels(blocks: readonly Node[], start: number, end: number, startPos: number): Generator<Label> {
  let number: number | undefined;
  for (let index = start, pos = startPos; index < end; pos += blocks[index++]!.nodeSize) {
    const [content, nested] = blocks[index]!.children;
    const to = pos + 1 + content!.nodeSize;
    if (isNumbered(blocks[index])) {
      number = number !== undefined && continuesList(blocks, index) ? number + 1 : numberAt(blocks, index);
      yield { from: pos + 1, to, number };
    }
    if (nested) yield* labels(nested.children, 0, nested.childCount, to + 1);
  }
}

/** Numbers the list items that are drawn. BlockNote's own plugin numbers those of the whole book. */
export function listNumbersPlugin(): Plugin {
  function decorations(state: EditorState): DecorationSet {
    const { doc } = state;
    const drawn = drawnRuns(state).flatMap(({ start, end }) => [
      ...labels(topLevelNodes(doc), start, end, posBeforeBlock(doc, start)),
    ]);
    return decorateDrawn(
      state,
      drawn.map(({ from, to, number }) => Decoration.node(from, to, { "data-index": String(number) })),
    );
  }
  return new Plugin({ props: { decorations } });
}
