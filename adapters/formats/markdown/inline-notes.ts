import type { FootnoteDefinition, Parents, PhrasingContent, Root, Text } from "mdast";
import { nodesOf, textNode } from "../mdast/tree.ts";

declare module "mdast" {
  interface FootnoteDefinitionData {
    wasInline?: boolean;
  }
}

/** `^[a-z]` is a pattern, and `^[]` is nothing. */
export const NOT_A_NOTE = /^(?:\]|\^?(?:\w-\w)+\S{0,3}\])/;

const isPlain = (node?: PhrasingContent): node is Text => node?.type === "text" && !node.data?.isEscaped;

/** Text is cut at each bracket, so that notes can be gathered by counting them. */
function gather(nodes: PhrasingContent[], addNote: (words: PhrasingContent[]) => string): PhrasingContent[] {
  const gathered: PhrasingContent[] = [];
  const open: { at: number; isNote: boolean }[] = [];
  for (const node of nodes) {
    if (!isPlain(node)) {
      gathered.push(node);
      continue;
    }
    const pieces = node.value.split(/(\^?\[|\])/);
    for (const [index, piece] of pieces.entries()) {
      const closed = piece === "]" ? open.pop() : undefined;
      if (closed?.isNote) {
        const identifier = addNote(joined(gathered.splice(closed.at).slice(1)));
        gathered.push({ type: "footnoteReference", identifier });
        continue;
      }
      if (piece.endsWith("[")) {
        const isNote =
          piece === "^[" &&
          !open.at(-1)?.isNote &&
          !NOT_A_NOTE.test(pieces.slice(index + 1, index + 3).join(""));
        open.push({ at: gathered.length, isNote });
      }
      if (piece) gathered.push(textNode(piece));
    }
  }
  return joined(gathered);
}

function joined(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if (isPlain(last) && isPlain(node)) last.value += node.value;
    else result.push(node);
  }
  return result;
}

/** Turns each `^[inline note]` into a footnote. One inside a note or a link stays as text. */
export function liftInlineNotes(root: Root): void {
  const taken = new Set(nodesOf(root, "footnoteDefinition").map(({ identifier }) => identifier));
  const notes: FootnoteDefinition[] = [];
  let number = 0;

  function addNote(children: PhrasingContent[]): string {
    do number++;
    while (taken.has(`inline-${number}`));
    const identifier = `inline-${number}`;
    const words = { type: "paragraph" as const, children };
    notes.push({ type: "footnoteDefinition", identifier, children: [words], data: { wasInline: true } });
    return identifier;
  }
  function search(parent: Parents): void {
    if (parent.type === "footnoteDefinition" || parent.type.startsWith("link")) return;
    if (parent.children.some((node) => node.type === "text" && node.value.includes("^[")))
      parent.children = gather(parent.children as PhrasingContent[], addNote);
    for (const node of parent.children) if ("children" in node) search(node);
  }
  search(root);
  root.children = root.children.concat(notes);
}
