import type { Parent, Parents, PhrasingContent, RootContent } from "mdast";

/** Styles for which Markdown has only HTML. */
export interface Tagged extends Parent {
  type: "superscript" | "subscript" | "underline";
  children: PhrasingContent[];
}

declare module "mdast" {
  interface RootContentMap {
    tagged: Tagged;
  }
  interface PhrasingContentMap {
    tagged: Tagged;
  }
}

export type Tags = Record<string, Tagged["type"] | "emphasis" | "strong" | "delete">;

/** Those that the editor shows as styles. */
export const SCRIPT_TAGS = { sup: "superscript", sub: "subscript" } as const satisfies Tags;

/** A table of handlers, by node type, for a library that writes those styles. */
export const forScripts = <Handler>(handlerOf: (tag: string) => Handler): Record<string, Handler> =>
  Object.fromEntries(Object.entries(SCRIPT_TAGS).map(([tag, type]) => [type, handlerOf(tag)]));

export const BREAK_TAG = /^<br ?\/?>$/i;

export const FLOW_PARENTS = ["root", "blockquote", "listItem", "footnoteDefinition"];

/** Turns `<sup>`, its text and `</sup>`, which Markdown sees as three things, into one node. */
export function pairTags(parent: Parents, tags: Tags): void {
  const open: { tag: string; at: number }[] = [];
  const nodes: RootContent[] = [];
  for (const node of parent.children) {
    if ("children" in node) pairTags(node, tags);
    const [, closes, tag = ""] =
      (node.type === "html" && /^<(\/?)(\w+)>$/.exec(node.value.toLowerCase())) || [];
    const type = Object.hasOwn(tags, tag) && !FLOW_PARENTS.includes(parent.type) && tags[tag];
    if (type && closes && open.at(-1)?.tag === tag) {
      nodes.push({ type, children: nodes.splice(open.pop()!.at).slice(1) as PhrasingContent[] });
      continue;
    }
    if (type && !closes) open.push({ tag, at: nodes.length });
    nodes.push(node);
  }
  (parent as Parent).children = nodes;
}
