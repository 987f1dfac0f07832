import type { Node } from "prosemirror-model";
import { Ruler } from "./ruler.ts";

const rulers = new WeakMap<readonly Node[], Ruler<Node>>();
let latest = new Ruler<Node>((node) => node.nodeSize);

/** Where each of a node's children starts. As a rule, they differ by one from the last that were asked about. */
export function sizesOf(children: readonly Node[]): Ruler<Node> {
  if (!rulers.has(children)) rulers.set(children, (latest = latest.over(children)));
  return rulers.get(children)!;
}
