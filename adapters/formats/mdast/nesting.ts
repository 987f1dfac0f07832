import type { Nodes } from "mdast";
import { MAX_NESTING } from "../../../domain/library/transfer/limits.ts";
import { STYLE_OF } from "./inlines-to-mdast.ts";

const CONTAINERS = new Set(["blockquote", "listItem", "footnoteDefinition", ...Object.keys(STYLE_OF)]);

// The parser slows sharply with depth, so the plain cases are caught before it runs. A rule is not a list.
const MANY_MARKERS = new RegExp(
  String.raw`^(?![-* \t]*$)(?:[ \t]*(?:>|[-+*][ \t]|\d{1,9}[.)][ \t])){${4 * MAX_NESTING}}|^[ \t]{${16 * MAX_NESTING},}[-+*\d]`,
  "m",
);

export const looksTooDeep = (markdown: string): boolean => MANY_MARKERS.test(markdown);

/** Stops at the limit, so no tree can exhaust the stack. */
export function isTooDeep(node: Nodes, depth = 0): boolean {
  const inside = depth + (CONTAINERS.has(node.type) ? 1 : 0);
  return (
    inside > MAX_NESTING || ("children" in node && node.children.some((child) => isTooDeep(child, inside)))
  );
}
