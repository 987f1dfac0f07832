import type { Literal, Parents } from "mdast";
import { FLOW_PARENTS } from "../mdast/tags.ts";

const TAGS = /<(\/?)([a-z][a-z\d-]*)(?=[\s/>])[^<>]*>/gi;

/** Only words between the brackets: no attribute has a value. */
export const BARE_TAG = String.raw`<[A-Za-z][\w\s.:-]*>`;
const STARTS_BARE = new RegExp(String.raw`^\s*${BARE_TAG}`);

/** The tags that real HTML leaves open, by where they stand. */
function mayStayOpen(parent: Parents["type"]): RegExp {
  if (FLOW_PARENTS.includes(parent)) return /^(?:br|hr|wbr|p|li|div|d[dt]|t[dhr])$/;
  return parent === "tableCell" ? /^(?:br|hr|wbr|p|li)$/ : /^(?:br|hr|wbr)$/;
}

/**
 * The pieces of supposed HTML that begin with words in angle brackets: a placeholder such as `<name>`, or an
 * editor's `<Iulio>`. Those have no attributes and nothing closes them, which tells them from real tags.
 */
export function proseTags(root: Parents): Set<Literal> {
  const prose = new Set<Literal>();
  const open = new Map<string, (Literal | undefined)[]>();

  function pair(node: Literal, mayBeProse: boolean, needsNoEnd: RegExp): void {
    for (const { 1: closes, 2: spelling, index } of node.value.matchAll(TAGS)) {
      const name = spelling!.toLowerCase();
      if (!open.has(name)) open.set(name, []);
      if (closes) {
        prose.delete(open.get(name)!.pop()!);
        continue;
      }
      const isFirst = index === node.value.indexOf("<");
      open.get(name)!.push(isFirst ? node : undefined);
      if (isFirst && mayBeProse && !needsNoEnd.test(name) && STARTS_BARE.test(node.value)) prose.add(node);
    }
  }

  function search({ type, children }: Parents): void {
    const isAllTags =
      type === "paragraph" &&
      children.length > 1 &&
      children.every((node) => node.type === "html" || node.type === "raw");
    for (const [index, node] of children.entries()) {
      if ("children" in node) search(node);
      if (node.type !== "html" && node.type !== "raw") continue;
      const before = children[index - 1];
      const isAddress = before?.type === "text" && /\](?:\(|: )$/.test(before.value.slice(-3));
      pair(node, !isAllTags && !isAddress, mayStayOpen(type));
    }
  }
  search(root);
  return prose;
}
