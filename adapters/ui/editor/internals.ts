// Every use of what BlockNote and ProseMirror do not promise is in this file. Their versions are pinned,
// and internals.test.ts or long-document.journey.ts fails if an upgrade breaks any of it.
import { type BlockNoteEditor, type Extension, type ExtensionFactoryInstance } from "@blocknote/core";
import {
  DOMSerializer,
  Fragment,
  ResolvedPos,
  Schema,
  type Node,
  type TagParseRule,
} from "prosemirror-model";
import { EditorState, type Plugin, type Selection } from "prosemirror-state";
import type { EditorView, NodeView } from "prosemirror-view";
import type { Block } from "../../../domain/manuscript/document/block.ts";
import { idOf, nodeOf } from "./top-level.ts";
import { sizesOf } from "./windowing/sizes.ts";

type AnyEditor = Pick<BlockNoteEditor, "pmSchema" | "prosemirrorView" | "transact"> & {
  getSelection(): { blocks: unknown[] } | undefined;
};

const MANY_CHILDREN = 128;

// ProseMirror finds a position by counting through a node's children, and BlockNote does that for each
// selected block: Select All took a minute in a million words. These three look the answer up instead.
const fragments = Fragment.prototype as Fragment & {
  findIndex(pos: number): { index: number; offset: number };
};
/* oxlint-disable typescript/unbound-method -- each is called with its own `this` */
const { findIndex, nodesBetween } = fragments;
const { posAtIndex } = ResolvedPos.prototype;
/* oxlint-enable typescript/unbound-method */

fragments.findIndex = function (pos) {
  if (this.childCount < MANY_CHILDREN || pos < 0 || pos >= this.size) return findIndex.call(this, pos);
  const sizes = sizesOf(this.content);
  const index = sizes.indexAt(pos);
  return { index, offset: sizes.upTo(index) };
};

fragments.nodesBetween = function (from, to, visit, nodeStart = 0, parent) {
  if (this.childCount < MANY_CHILDREN) return nodesBetween.call(this, from, to, visit, nodeStart, parent);
  const sizes = sizesOf(this.content);
  for (let index = sizes.indexAt(from), pos = sizes.upTo(index); pos < to; pos = sizes.upTo(++index)) {
    const child = this.child(index);
    const { size } = child.content;
    const inside = pos + 1;
    if (
      pos + child.nodeSize > from &&
      visit(child, nodeStart + pos, parent ?? null, index) !== false &&
      size > 0
    )
      child.nodesBetween(Math.max(0, from - inside), Math.min(size, to - inside), visit, nodeStart + inside);
  }
};

ResolvedPos.prototype.posAtIndex = function (index, depth) {
  const { children } = this.node(depth);
  if (children.length < MANY_CHILDREN) return posAtIndex.call(this, index, depth);
  return this.start(depth) + sizesOf(children).upTo(index);
};

/** Every button of BlockNote's toolbar asks for the selected blocks, at every transaction. */
export function rememberSelectedBlocks(editor: AnyEditor): void {
  const getSelection = editor.getSelection.bind(editor);
  const known = new WeakMap<Selection, ReturnType<typeof getSelection>>();
  editor.getSelection = () => {
    const selection = editor.transact((tr) => tr.selection);
    if (!known.has(selection)) known.set(selection, getSelection());
    return known.get(selection);
  };
}

/**
 * Gives an editor that is not yet mounted its blocks; throws if it cannot hold them. `initialContent` would
 * convert the book four more times, and draw all of it once before any plugin had a say.
 */
export function loadBlocks(editor: AnyEditor, blocks: Block[], firstPlugin: Plugin): void {
  const schema = editor.pmSchema;
  const nodes = blocks.map((block) => nodeOf(block, schema));
  const view = editor.prosemirrorView;
  const doc =
    nodes.length > 0 ? schema.node("doc", null, schema.node("blockGroup", null, nodes)) : view.state.doc;
  view.updateState(EditorState.create({ doc, plugins: [firstPlugin] }));
}

/** Tiptap's rules would take marks of Markdown out of any pasted text. Typed ones have Scribe's own rules. */
export const TIPTAP_OPTIONS = { _tiptapOptions: { enableInputRules: false, enablePasteRules: false } };

interface BlockSpec {
  extensions?: (Extension | ExtensionFactoryInstance)[];
}

function overriding<Spec extends BlockSpec>(spec: Spec, parts: Partial<Extension>): Spec {
  const override =
    (extension: Extension | ExtensionFactoryInstance): ExtensionFactoryInstance =>
    (context) => ({ ...(typeof extension === "function" ? extension(context) : extension), ...parts });
  return { ...spec, extensions: spec.extensions?.map(override) };
}

/** Takes the plugin out of BlockNote's numbered list that walks to the end of the document at every key. */
export const withoutNumbering = <Spec extends BlockSpec>(spec: Spec): Spec =>
  overriding(spec, { prosemirrorPlugins: [] });

/** Leaves the typing of Markdown to Scribe's own rules. */
export const withoutInputRules = <Specs extends Record<string, BlockSpec>>(specs: Specs): Specs =>
  Object.fromEntries(
    Object.entries(specs).map(([type, spec]) => [type, overriding(spec, { inputRules: [] })]),
  ) as Specs;

/** ProseMirror's record of what it has drawn for a node. */
interface ViewDesc {
  node: Node | null;
  dom: HTMLElement;
  children: ViewDesc[];
  updateChildren(view: EditorView, pos: number): void;
  parseRule(): Omit<TagParseRule, "tag"> | { skip: HTMLElement };
  destroy(): void;
}

/** What to draw in the place of a block, or of several. */
export type Piece = Node | { size: number; heightPx: number; blocks: () => readonly Node[] };

const gapType = new Schema({
  nodes: {
    doc: {},
    text: {},
    gap: {
      attrs: { size: {}, heightPx: {} },
      selectable: false,
      toDOM: ({ attrs }) => ["div", { class: "page-gap", style: `height: ${attrs.heightPx}px` }],
    },
  },
}).nodes.gap;

/** A leaf that is as long as the blocks it stands for, so that every position after it stays true. */
export const gapNode = (size: number, heightPx = 0): Node =>
  Object.defineProperty(gapType.create({ size, heightPx }), "nodeSize", { value: size });

/** When the browser changes the page around a gap, ProseMirror reads it back, and must find the blocks. */
function standIns(blocks: readonly Node[]): HTMLElement {
  const holder = document.createElement("div");
  for (const { type, attrs, content } of blocks) {
    const pmViewDesc = { parseRule: () => ({ node: type.name, attrs, getContent: () => content }) };
    holder.append(Object.assign(document.createElement("div"), { pmViewDesc }));
  }
  return holder;
}

/** ProseMirror looks only a few blocks ahead for one to reuse, and would draw the rest anew. */
function dropUnwanted(group: ViewDesc, wanted: Node[]): void {
  const ids = new Set(wanted.map(idOf));
  group.children = group.children.filter((child) => {
    const { node } = child;
    const stays =
      !node || (node.type === gapType ? wanted.some((each) => each.eq(node)) : ids.has(idOf(node)));
    if (stays) return true;
    child.destroy();
    child.dom.remove();
    return false;
  });
}

function drawPieces(group: ViewDesc, pieces: Piece[], draw: () => void): void {
  const whole = group.node!;
  const nodes = pieces.map((piece) => ("blocks" in piece ? gapNode(piece.size, piece.heightPx) : piece));
  dropUnwanted(group, nodes);
  group.node = whole.copy(Fragment.from(nodes));
  try {
    draw();
  } finally {
    group.node = whole;
  }
  const drawn = group.children.filter(({ node }) => node);
  pieces.forEach((piece, index) => {
    if ("blocks" in piece) drawn[index]!.parseRule = () => ({ skip: standIns(piece.blocks()) });
  });
}

/**
 * A view of the top-level block group that draws what `choose` gives it, or else every block. ProseMirror
 * wants one record for each child of a node, so it is shown a group with fewer children while it draws.
 */
export function partialGroupView(node: Node, choose: () => Piece[] | undefined): NodeView {
  const { dom } = DOMSerializer.renderSpec(document, node.type.spec.toDOM!(node));
  function adopt(group: ViewDesc) {
    Object.defineProperty(dom, "pmViewDesc", { value: group, writable: true });
    const updateChildren = group.updateChildren.bind(group);
    group.updateChildren = (view, pos) => {
      const pieces = choose();
      if (pieces) drawPieces(group, pieces, () => updateChildren(view, pos));
      else updateChildren(view, pos);
    };
  }
  Object.defineProperty(dom, "pmViewDesc", { configurable: true, set: adopt });
  return { dom: dom as HTMLElement, contentDOM: dom as HTMLElement };
}
