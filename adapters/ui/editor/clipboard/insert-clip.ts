import { Fragment, type Node, type ResolvedPos } from "prosemirror-model";
import { AllSelection, Selection, type Transaction } from "prosemirror-state";
import { withNewIds, type Clip } from "./clip.ts";

const ownText = (block: Node): Node => block.firstChild!;

const isCode = (node: Node): boolean => node.type.spec.code === true;

/** Code and prose never run into each other, since neither can hold all that the other does. */
const canJoin = (block: Node | undefined, text: Node): block is Node =>
  !!block && ownText(block).isTextblock && isCode(ownText(block)) === isCode(text);

/** The clip as the lines of one cell or code block, if that would lose nothing but the kind of its blocks. */
function asLines({ blocks, joinsBefore }: Clip, parent: Node): Fragment | undefined {
  const { schema } = parent.type;
  const fits = (block: Node) => {
    const text = ownText(block);
    if (block.childCount > 1 || !text.isTextblock) return false;
    if (isCode(parent)) return text.children.every(({ isText, type }) => isText || type.name === "hardBreak");
    return isCode(text)
      ? blocks.length === 1 && joinsBefore
      : blocks.length === 1 || text.type.name === "paragraph";
  };
  if (!blocks.every(fits)) return undefined;
  const lines = blocks.flatMap((block) => [schema.node("hardBreak"), ...ownText(block).children]).slice(1);
  if (!isCode(parent)) return Fragment.from(lines);
  return Fragment.from(lines.map(({ text }) => schema.text(text ?? "\n")));
}

function insertAndFollow(tr: Transaction, at: number, content: Fragment, to = at): void {
  tr.replaceWith(at, to, content).setSelection(Selection.near(tr.doc.resolve(at + content.size), -1));
}

/** The position after the block that holds `$at`. */
function afterBlock($at: ResolvedPos): number {
  let { depth } = $at;
  while (depth > 0 && $at.node(depth).type.name !== "blockContainer") depth--;
  return depth > 0 ? $at.after(depth) : $at.pos;
}

function insertInText(tr: Transaction, { blocks: all, joinsBefore, joinsAfter }: Clip): void {
  const blocks = [...all];
  const { $from } = tr.selection;
  const { parent } = $from;
  const [isAtStart, isAtEnd] = [$from.parentOffset === 0, $from.pos === $from.end()];
  const isBlank = isAtStart && isAtEnd;
  const takesFirst = !isAtStart || (isBlank && ownText(blocks[0]!).type.name === "paragraph");
  const head = joinsBefore && takesFirst && canJoin(blocks[0], parent) ? blocks.shift() : undefined;
  const last = blocks.at(-1);
  const tail =
    joinsAfter && !isAtEnd && canJoin(last, parent) && last.childCount === 1 ? blocks.pop() : undefined;
  const [headWords, tailWords] = [head, tail].map((block) => block?.firstChild!.content ?? Fragment.empty);

  // From the end backwards, so that each position stays true.
  let at = isAtStart && !head ? $from.before(-1) : $from.after(-1);
  tr.insert($from.pos, tailWords!);
  if (!isAtStart && !isAtEnd) {
    const keepsType = !tail || tailWords!.size === 0;
    const container = { type: $from.node(-1).type, attrs: { id: crypto.randomUUID() } };
    tr.split($from.pos, 2, [container, keepsType ? parent : ownText(tail)]);
    at = $from.pos + 2;
  }
  const isReplaced = isBlank && !head && $from.node(-1).childCount === 1;
  tr.replaceWith(at, isReplaced ? $from.after(-1) : at, blocks);
  let end = at + Fragment.from(blocks).size;
  if (tail) end += 2 + tailWords!.size;

  const placed = tr.steps.length;
  const nested = head?.maybeChild(1);
  if (nested) {
    const after = tr.doc.resolve($from.pos).after();
    const hasChildren = tr.doc.resolve(after).nodeAfter !== null;
    tr.insert(hasChildren ? after + 1 : after, hasChildren ? nested.content : nested);
  }
  tr.insert($from.pos, headWords!);
  const isOnlyHead = blocks.length === 0 && !tail;
  const caret = isOnlyHead ? $from.pos + headWords!.size : tr.mapping.slice(placed).map(end);
  tr.setSelection(Selection.near(tr.doc.resolve(caret), -1));
}

/** Replaces the selection. What cannot go where the caret is goes beside it, so nothing is left out. */
export function insertClip(tr: Transaction, original: Clip): void {
  const clip = { ...original, blocks: original.blocks.map(withNewIds) };
  const blocks = Fragment.from(clip.blocks);
  const { selection } = tr;
  if (blocks.size === 0) return;
  if (selection instanceof AllSelection) return insertAndFollow(tr, 1, blocks, tr.doc.content.size - 1);
  const among = selection.$from.parent;
  if (among.type.name === "blockGroup") return insertAndFollow(tr, selection.from, blocks, selection.to);
  // A selected scene break goes with its block, unless that holds others.
  if (!selection.empty && among.type.name === "blockContainer" && among.childCount === 1)
    return insertAndFollow(tr, selection.$from.before(), blocks, selection.$from.after());

  const { $from } = tr.deleteSelection().selection;
  const { parent } = $from;
  if (!parent.isTextblock) return insertAndFollow(tr, afterBlock($from), blocks);
  const isInTable = parent.type.isInGroup("tableContent");
  const isPhrase = clip.blocks.length === 1 && clip.joinsBefore && parent.content.size > 0;
  const lines = isInTable || isCode(parent) || isPhrase ? asLines(clip, parent) : undefined;
  if (lines) insertAndFollow(tr, $from.pos, lines);
  else if (isInTable) insertAndFollow(tr, afterBlock($from), blocks);
  else insertInText(tr, clip);
}
