import type { Node } from "prosemirror-model";
import { Ruler } from "./ruler.ts";

// The page's usual type. A poor estimate makes the scrollbar less true, and moves no text.
const LINE_PX = 30;
const PADDING_PX = 14;
const CHARACTERS_A_LINE = 68;

function estimatePx(node: Node): number {
  if (node.isTextblock) return PADDING_PX + LINE_PX * Math.ceil((node.content.size + 1) / CHARACTERS_A_LINE);
  if (node.isLeaf || node.type.name === "tableRow") return PADDING_PX + LINE_PX;
  return node.children.reduce((total, child) => total + estimatePx(child), 0);
}

/** How tall each top-level block is: as it was when last drawn, or else an estimate. */
export class Heights {
  readonly #measured = new WeakMap<Node, number>();
  #ruler = new Ruler<Node>((node) => this.#measured.get(node) ?? estimatePx(node));

  of(nodes: readonly Node[]): Ruler<Node> {
    return (this.#ruler = this.#ruler.over(nodes));
  }

  record(nodes: readonly Node[], index: number, heightPx: number): void {
    this.#measured.set(nodes[index]!, heightPx);
    this.of(nodes).refresh(index);
  }
}
