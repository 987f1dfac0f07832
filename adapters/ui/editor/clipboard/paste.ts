import { blockToNode, trackPosition } from "@blocknote/core";
import { undo } from "prosemirror-history";
import { Plugin, TextSelection } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { Alerts } from "../../../../application/window/alerts.ts";
import type { Formats, Images } from "../../../../application/window/ports.ts";
import { storedImagesIn } from "../../../../domain/library/transfer/image.ts";
import { markdownIn } from "../../../../domain/manuscript/text/looks-like-markdown.ts";
import { unwrapLines } from "../../../../domain/manuscript/text/wrapped-lines.ts";
import { addImages, imagesIn } from "../inline/add-images.ts";
import type { Editor } from "../schema.ts";
import { nodeOf } from "../top-level.ts";
import { clipOfBlocks, readClip, withSpacesOf, type Clip } from "./clip.ts";
import { CLIP_TYPE, unformattedCopyOf } from "./copy.ts";
import { placeClip } from "./place-clip.ts";
import { clipOfText, pasteLiterally, pastesAsLink } from "./plain-text.ts";

/** The language that VS Code names beside the text. */
const languageOf = (data: DataTransfer): string | undefined =>
  /"mode":"([^"]+)"/.exec(data.getData("vscode-editor-data"))?.[1];

/** Decides what pasted or dropped data is, and puts it at the selection. */
export class Pasting {
  #isShiftHeld = false;

  readonly plugin = new Plugin({
    props: {
      handleDOMEvents: {
        // A paste event does not say which keys caused it. Shift+Insert is an ordinary paste.
        keydown: (_view, { shiftKey, key }) => void (this.#isShiftHeld = shiftKey && key !== "Insert"),
        keyup: () => void (this.#isShiftHeld = false),
        blur: () => void (this.#isShiftHeld = false),
        paste: (_view, event) => {
          event.preventDefault();
          this.#paste(event.clipboardData!, this.#isShiftHeld);
          return true;
        },
      },
      handleDrop: (view, { clientX, clientY, dataTransfer }) => {
        const at = view.posAtCoords({ left: clientX, top: clientY })?.pos;
        if (view.dragging || at === undefined) return false;
        const $at = view.state.doc.resolve(at);
        view.dispatch(view.state.tr.setSelection(TextSelection.between($at, $at)));
        view.focus();
        this.#paste(dataTransfer!, false);
        return true;
      },
    },
  });

  constructor(
    private readonly editor: () => Editor,
    private readonly formats: Formats,
    private readonly images: Images,
    private readonly alerts: Alerts,
    /** Tells the writer what a conversion dropped or decided. */
    private readonly report: (lines: string[]) => void,
  ) {}

  get #view(): EditorView {
    return this.editor().prosemirrorView;
  }

  #paste(data: DataTransfer, isLiteral: boolean): void {
    const view = this.#view;
    const text = (data.getData("text/plain") || data.getData("text/uri-list")).replace(/\r\n?/g, "\n");
    if (this.#pastesOwn(isLiteral ? unformattedCopyOf(text) : data.getData(CLIP_TYPE))) return;
    const [html, images, language] = [data.getData("text/html"), imagesIn(data), languageOf(data)];
    // Word processors put a picture of the selection beside its text.
    if (images.length > 0 && !(html && text.trim())) return void addImages(view, this.images, images);
    if (isLiteral || view.state.selection.$from.parent.type.spec.code) return pasteLiterally(view, text);
    if (pastesAsLink(view, text)) return;

    const markdown = data.getData("text/markdown") || (language === "markdown" ? text : "");
    if (markdown) this.#pasteText(markdown, true);
    else if (language && language !== "plaintext") this.#pasteCode(text, language);
    else if (html && !language) void this.#pasteHtml(html, text);
    else this.#pasteText(text, false);
  }

  #pastesOwn(json: string): boolean {
    const clip = readClip(json, this.#view.state.schema);
    if (!clip) return false;
    void this.images.copyFrom(clip.projectId, storedImagesIn(json));
    placeClip(this.#view, clip);
    return true;
  }

  #pasteCode(content: string, language: string): void {
    if (!content.includes("\n")) return pasteLiterally(this.#view, content);
    const code = blockToNode({ type: "codeBlock", props: { language }, content }, this.#view.state.schema);
    placeClip(this.#view, clipOfBlocks([code]));
  }

  #pasteText(text: string, isMarkdown: boolean): void {
    const isWrapped = !isMarkdown && markdownIn(text) !== "document" && unwrapLines(text) !== text;
    if (isWrapped) return void this.#pasteWrapped(text);
    const clip = this.#clipOfMarkdown(text, isMarkdown);
    if (clip) placeClip(this.#view, clip);
    else pasteLiterally(this.#view, text);
  }

  /** Markdown takes the path of an imported file, because BlockNote's own parser loses text. */
  #clipOfMarkdown(text: string, isMarkdown = false): Clip | undefined {
    const { schema, selection } = this.editor().prosemirrorState;
    const { $from, $to } = selection;
    const isInLine = $from.parent.isTextblock && ($from.parentOffset > 0 || $to.pos < $to.end());
    const blocks = this.formats.blocksFromPaste(text, { isMarkdown, isInLine });
    if (!blocks) return undefined;
    const clip = clipOfBlocks(blocks.map((block) => nodeOf(block, schema)));
    // Several blocks of Markdown are a passage, which does not run on from the words around it.
    return blocks.length === 1
      ? withSpacesOf(text, clip)
      : { ...clip, joinsBefore: false, joinsAfter: false };
  }

  async #pasteWrapped(text: string): Promise<void> {
    const place = this.#holdPlace();
    const joined = unwrapLines(text, await this.formats.englishWords().catch(() => undefined));
    if (!place(this.#clipOfMarkdown(joined) ?? clipOfText(joined, this.editor().pmSchema))) return;
    const withdraw = this.alerts.offer({
      message: "The pasted lines were joined into paragraphs.",
      label: "Keep the lines",
      run: () => {
        undo(this.#view.state, this.#view.dispatch);
        pasteLiterally(this.#view, text);
        this.#view.focus();
      },
    });
    const stops = [this.editor().onChange(end), this.editor().onUnmount(end)];
    function end() {
      withdraw();
      for (const stop of stops) stop();
    }
  }

  async #pasteHtml(html: string, text: string): Promise<void> {
    const { pmSchema } = this.editor();
    const place = this.#holdPlace();
    const read = await this.formats.blocksFromHtml(html).catch(() => undefined);
    if (!read) this.report(["Its formatting could not be read, so it came as plain text."]);
    if (!read?.blocks.length) return void place(clipOfText(text, pmSchema));
    const clip = clipOfBlocks(read.blocks.map((block) => nodeOf(block, pmSchema)));
    // A few words from a heading or a list come wrapped in it.
    const isPhrase = read.blocks.length === 1 && !text.trim().includes("\n");
    place(isPhrase ? withSpacesOf(text, { ...clip, joinsBefore: true, joinsAfter: true }) : clip);
    this.report(read.report);
  }

  /** A reader is loaded when a paste first needs it, and the writer may type or leave in the meantime. */
  #holdPlace(): (clip: Clip) => boolean {
    const view = this.#view;
    const { doc, selection } = view.state;
    const tracked = trackPosition(this.editor(), selection.from);
    return (clip) => {
      if (view.isDestroyed) return false;
      const $at = view.state.doc.resolve(tracked());
      const place = view.state.doc === doc ? selection : TextSelection.between($at, $at);
      placeClip(view, clip, view.state.doc === doc && view.state.selection.eq(selection) ? undefined : place);
      return true;
    };
  }
}
