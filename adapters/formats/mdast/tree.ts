import type {
  FootnoteDefinition,
  Nodes,
  Parents,
  PhrasingContent,
  Root,
  RootContent,
  RootContentMap,
} from "mdast";

/** What inline objects are in a tree. Each format's writer has a table that must cover these. */
export type ObjectNode = RootContentMap["footnoteReference" | "image"];
export type ObjectWriters<Output> = { [Node in ObjectNode as Node["type"]]: (node: Node) => Output };
/** Those that the libraries for Markdown and HTML do not write by themselves. */
export type OwnNodeType = Exclude<ObjectNode["type"], "footnoteReference" | "image">;

export const textNode = (value: string) => ({ type: "text" as const, value });

export const paragraphOfLines = (lines: string[]) => ({
  type: "paragraph" as const,
  children: lines.flatMap((line): PhrasingContent[] => [{ type: "break" }, textNode(line)]).slice(1),
});

/** Replaces nodes from the leaves up. Where `replace` gives undefined, the node stays. */
export function rewrite(
  parent: Parents,
  replace: (node: RootContent, parent: Parents, index: number) => RootContent[] | undefined,
): void {
  (parent as Root).children = parent.children.flatMap((node, index) => {
    if ("children" in node) rewrite(node, replace);
    return replace(node, parent, index) ?? node;
  });
}

export function nodesOf<Type extends Nodes["type"]>(tree: Nodes, type: Type) {
  const found: Extract<Nodes, { type: Type }>[] = [];
  // A book is searched several times, and unist-util-visit would make a named closure for each node.
  const search = (node: Nodes) => {
    if (node.type === type) found.push(node as (typeof found)[number]);
    if ("children" in node) node.children.forEach(search);
  };
  search(tree);
  return found;
}

/** Where a label is defined twice, the first counts. */
export const byIdentifier = <T extends { identifier: string }>(definitions: T[]): Map<string, T> =>
  new Map(definitions.toReversed().map((definition) => [definition.identifier, definition]));

export type Notes = Map<string, FootnoteDefinition>;

/** Gives each reference link its address, so that it survives being moved to another document. */
export function inlineReferences(root: Root, onInlined?: (label: string) => void): void {
  const definitions = byIdentifier(nodesOf(root, "definition"));
  if (definitions.size === 0) return;
  const used = new Set<string>();
  rewrite(root, (node) => {
    if (node.type !== "linkReference" && node.type !== "imageReference") return undefined;
    const { url, title, label } = definitions.get(node.identifier)!;
    used.add(node.identifier);
    onInlined?.(label ?? node.identifier);
    return node.type === "linkReference"
      ? [{ type: "link", url, title, children: node.children }]
      : [{ type: "image", url, title, alt: node.alt }];
  });
  rewrite(root, (node) => (node.type === "definition" && used.has(node.identifier) ? [] : undefined));
}
