import type { ResolvedPos } from "prosemirror-model";
import type { Plugin, Transaction } from "prosemirror-state";
import {
  typedBlock,
  typedFence,
  typedSceneBreak,
  typedStyle,
  type TypedBlock,
  type TypedStyle,
} from "../../../../domain/manuscript/text/typed-markup.ts";
import { newBlock } from "../top-level.ts";
import { typingRulePlugin, type Rewrite } from "./typing-rule.ts";

/** Removes the mark before the caret, and gives the block its new type. */
function retype(tr: Transaction, { type, props }: TypedBlock): void {
  const { $head } = tr.selection;
  tr.delete($head.start(), $head.pos).setNodeMarkup($head.before(), tr.doc.type.schema.nodes[type], props);
}

function addStyles(tr: Transaction, { styles, from, markLength }: TypedStyle): void {
  const { $head } = tr.selection;
  const start = $head.start() + from;
  tr.delete($head.pos - markLength, $head.pos).delete(start, start + markLength);
  const marks = styles.map((style) => tr.doc.type.schema.mark(style));
  for (const mark of marks) tr.addMark(start, $head.pos - 2 * markLength, mark);
  for (const mark of marks) tr.removeStoredMark(mark);
}

const sceneBreak = (keys: string): Rewrite => ({
  asTyped(tr) {
    if (tr.selection.$head.parent.textContent.startsWith(keys)) return;
    retype(tr, { type: "paragraph", props: {} });
    tr.insertText(keys);
  },
  apply(tr) {
    retype(tr, { type: "paragraph", props: {} });
    tr.insert(tr.selection.$head.before(-1), newBlock(tr.doc.type.schema.node("divider")));
  },
});

const isBlockEnd = ($at: ResolvedPos): boolean => $at.pos === $at.end();

function blockRewrite(line: string, $end: ResolvedPos): Rewrite | undefined {
  const { type } = $end.parent;
  if (!type.isInGroup("blockContent")) return undefined;
  const block = typedBlock(line, type.name);
  if (block) return { apply: (tr) => retype(tr, block) };
  // Code cannot hold what a paragraph does, so it needs a line to itself.
  const fence = isBlockEnd($end) && typedFence(line);
  if (fence) return { apply: (tr) => retype(tr, { type: "codeBlock", props: fence }) };
  const keys = typedSceneBreak(line, type.name);
  // Before words, only the spaced kind is sure: the others may be emphasis, a dash or a blank.
  return keys && (isBlockEnd($end) || keys.includes(" ")) ? sceneBreak(keys) : undefined;
}

/** Markdown's marks, as they are typed. These stand in for BlockNote's rules, some of which erase text. */
export const markupPlugin = (): Plugin =>
  typingRulePlugin((line, $end) => {
    const style = typedStyle(line);
    return style ? { apply: (tr) => addStyles(tr, style) } : blockRewrite(line, $end);
  });
