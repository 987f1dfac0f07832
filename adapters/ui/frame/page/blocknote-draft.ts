import { BlockNoteEditor, createExtension } from "@blocknote/core";
import { SuggestionMenu, TableHandlesExtension } from "@blocknote/core/extensions";
import type { Node } from "prosemirror-model";
import type { WindowFeatures } from "../../../../application/window/features.ts";
import { ChangeTracker } from "../../../../application/window/manuscript/change-tracker.ts";
import type { OpenDocument } from "../../../../application/window/manuscript/open-document.ts";
import type { Draft } from "../../../../application/window/ports.ts";
import type { Quotation } from "../../../../domain/evidence/highlights/quoting.ts";
import type { BlockChanges } from "../../../../domain/manuscript/document/changes.ts";
import type { Suggestion } from "../../../../domain/suggestion/suggestion.ts";
import { anchorPlugin } from "../../editor/anchors/anchor-plugin.ts";
import { copyPlugin } from "../../editor/clipboard/copy.ts";
import { dragPlugin } from "../../editor/clipboard/drag.ts";
import { Pasting } from "../../editor/clipboard/paste.ts";
import { focusPlugin } from "../../editor/focus-plugin.ts";
import { chooseImages } from "../../editor/inline/add-images.ts";
import { InlineObjects } from "../../editor/inline/inline-objects.ts";
import { autolinkOnlyTyping, replaceLinkEditing } from "../../editor/inline/links.ts";
import { insertFootnote } from "../../editor/inline/object-editing.ts";
import { objectsOfEditor } from "../../editor/inline/objects.ts";
import { loadBlocks, rememberSelectedBlocks, TIPTAP_OPTIONS } from "../../editor/internals.ts";
import { goToBlock } from "../../editor/place/reveal.ts";
import { schema, type Editor } from "../../editor/schema.ts";
import { blockOf, idOf, nodeOf, topLevelNodes } from "../../editor/top-level.ts";
import { editingKeys } from "../../editor/typing/keys.ts";
import { markupPlugin } from "../../editor/typing/markup-rules.ts";
import { punctuationPlugin } from "../../editor/typing/punctuation-plugin.ts";
import { listNumbersPlugin } from "../../editor/windowing/list-numbers.ts";
import { windowPlugin } from "../../editor/windowing/window-plugin.ts";
import { caretSentence, footnoteSentence } from "../../evidence/caret-sentence.ts";
import { evidencePlugin } from "../../evidence/evidence-plugin.ts";
import { insertQuotation } from "../../evidence/highlights/insert-quotation.ts";
import { quotationPastePlugin } from "../../evidence/highlights/quotation-clipboard.ts";
import { slipPlugin } from "../../evidence/proofreading/slip-plugin.ts";
import { provenancePlugin } from "../../evidence/provenance/provenance-plugin.ts";
import { EditorSearch } from "../../manuscript/find/editor-search.ts";
import { findPlugin } from "../../manuscript/find/find-plugin.ts";
import { appendHeadings } from "../../partner/plan/append-headings.ts";
import { decisionPlugin } from "../../suggestion/decision-step.ts";
import { acceptSuggestion, dismissSuggestion } from "../../suggestion/settle-suggestion.ts";
import { selectedSpan } from "../../suggestion/suggestion-layer.ts";

/** The editor, with each feature's plugins in it. */
export class BlockNoteDraft implements Draft {
  readonly editor: Editor;
  readonly objects: InlineObjects;
  readonly search: EditorSearch;
  readonly #tracker: ChangeTracker<Node>;

  /** Throws if the editor cannot hold the document's blocks. */
  constructor(
    private readonly open: OpenDocument,
    private readonly features: WindowFeatures,
  ) {
    const { preferences, feed, layout, alerts, formats } = features;
    const { images, files } = features.library;
    const { evidence, proofreading } = features.evidence;
    const stored = open.initialBlocks;
    this.objects = new InlineObjects(() => this.editor, images);
    this.search = new EditorSearch(open.document.id, () => this.editor.prosemirrorView);
    const windowing = windowPlugin(preferences.current);
    const prosemirrorPlugins = [
      windowing,
      listNumbersPlugin(),
      ...this.objects.plugins,
      anchorPlugin(),
      copyPlugin(() => this.editor, feed.projectId.get),
      quotationPastePlugin(() => this.#quotationMarks()),
      new Pasting(
        () => this.editor,
        formats,
        images,
        alerts,
        (lines) => files.report("Pasted text", lines),
      ).plugin,
      dragPlugin(),
      autolinkOnlyTyping(),
      markupPlugin(),
      punctuationPlugin(() => preferences.current.get().smartPunctuation),
      slipPlugin(proofreading),
      evidencePlugin(open.document.id, evidence),
      provenancePlugin(evidence.provenance),
      findPlugin(),
      focusPlugin(layout.isFocusMode.get),
      decisionPlugin((decision) => open.decide(decision)),
    ];
    this.editor = BlockNoteEditor.create({
      schema,
      extensions: [createExtension({ key: "scribe", prosemirrorPlugins }), editingKeys],
      animations: false,
      tables: { headers: true },
      placeholders: { emptyDocument: "Start writing, or type / for headings, lists and more", default: "" },
      domAttributes: { editor: { "aria-label": "Draft" }, blockContent: { dir: "auto" } },
      ...TIPTAP_OPTIONS,
    });
    objectsOfEditor.set(this.editor, this.objects);
    const blocks = stored.map(({ block }) => block);
    loadBlocks(this.editor, blocks, windowing);
    rememberSelectedBlocks(this.editor);
    replaceLinkEditing(this.editor);
    // An empty document gets a paragraph from the editor, which storage does not have until it is typed in.
    const nodes = topLevelNodes(this.editor.prosemirrorState.doc).slice(0, stored.length);
    this.#tracker = new ChangeTracker(
      nodes,
      stored.map(({ position }) => position),
      idOf,
    );
    this.editor.onChange(() => open.autosave.noteChange());
  }

  takeChanges(): BlockChanges {
    const { doc } = this.editor.prosemirrorState;
    return this.#tracker.advance(topLevelNodes(doc), (node) => blockOf(node, doc));
  }

  focus(): void {
    this.editor.focus();
  }

  /** Before it leaves the page. On its return BlockNote would look for these in a view that is gone, and throw. */
  closeMenus(): void {
    this.editor.getExtension(SuggestionMenu)!.closeMenu();
    this.editor.getExtension(TableHandlesExtension)!.store.setState(undefined);
  }

  caretBlockId(): string | undefined {
    const { $head } = this.editor.prosemirrorState.selection;
    return $head.depth >= 2 ? idOf($head.node(2)) : undefined;
  }

  selection(): { blockId: string; text: string } | undefined {
    const { doc, selection } = this.editor.prosemirrorState;
    const text = doc.textBetween(selection.from, selection.to, "\n").trim();
    if (!text) return undefined;
    const { $from } = selection;
    return {
      blockId: idOf($from.depth >= 2 ? $from.node(2) : doc.child(0).child($from.depth ? $from.index(1) : 0)),
      text,
    };
  }

  accept(suggestion: Suggestion, wording: string): boolean {
    return acceptSuggestion(this.editor.prosemirrorView, suggestion, wording, (markdown) =>
      this.features.formats.blocksFromMarkdown(markdown).map((block) => nodeOf(block, this.editor.pmSchema)),
    );
  }

  dismiss(suggestion: Suggestion, reason: string | undefined): () => boolean {
    return dismissSuggestion(this.editor.prosemirrorView, suggestion, reason, (decision) =>
      this.open.decide(decision),
    );
  }

  insertFootnote(markdown: string): boolean {
    return insertFootnote(this.editor.prosemirrorView, markdown);
  }

  caretSentence(): string {
    return caretSentence(this.editor.prosemirrorState);
  }

  footnoteSentence(markdown: string): boolean {
    return footnoteSentence(this.editor.prosemirrorView, markdown);
  }

  quote(quotation: Quotation): void {
    this.focus();
    insertQuotation(this.editor.prosemirrorView, quotation, this.#quotationMarks());
  }

  appendHeadings(titles: string[]): void {
    const firstParagraphId = appendHeadings(this.editor, titles);
    if (firstParagraphId) this.goToBlock(firstParagraphId);
  }

  chooseImages(): void {
    chooseImages(this.editor.prosemirrorView, this.objects.images);
  }

  goToBlock(blockId: string): void {
    goToBlock(this.editor.prosemirrorView, blockId, "start");
  }

  pointedAt(): number | undefined {
    return selectedSpan(this.editor.prosemirrorState)?.from;
  }

  /** Those that the writer gets by typing. */
  #quotationMarks(): string {
    return this.features.preferences.current.get().smartPunctuation ? "“”" : '""';
  }
}
