import type { Node } from "prosemirror-model";
import type { Transaction } from "prosemirror-state";
import { INLINE_OBJECT } from "../../../domain/manuscript/document/passage.ts";
import { wordEdits } from "../../../domain/suggestion/wording.ts";

const objectsIn = (text: string): number => text.split(INLINE_OBJECT).length - 1;

/** Changes only the words that differ. New words take the formatting of those they replace or follow. */
export function applyEdit(tr: Transaction, start: number, quote: string, replacement: string): void {
  const { doc } = tr;
  const { schema } = doc.type;
  const isCode = doc.resolve(start).parent.type.spec.code;
  const objects = doc
    .slice(start, start + quote.length)
    .content.content.filter((node) => !node.isText && node.type.name !== "hardBreak");

  let shift = 0;
  for (const { from, to, text } of wordEdits(quote, replacement)) {
    const { marks } = doc.nodeAt(start + (to > from ? from : Math.max(0, from - 1)))!;
    let nextObject = objectsIn(replacement.slice(0, from + shift));
    const toNode = (piece: string): Node => {
      if (piece === INLINE_OBJECT) return objects[nextObject++]!;
      return piece === "\n" && !isCode ? schema.node("hardBreak") : schema.text(piece, marks);
    };
    const nodes = text
      .split(/([\n\uFFFC])/)
      .filter(Boolean)
      .map(toNode);
    tr.replaceWith(start + from + shift, start + to + shift, nodes);
    shift += text.length - (to - from);
  }
}
