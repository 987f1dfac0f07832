import type { Plugin } from "prosemirror-state";
import type { Images } from "../../../../application/window/ports.ts";
import type { Editor } from "../schema.ts";
import { imageDropping } from "./add-images.ts";
import { FootnoteMarks } from "./footnote-numbers.ts";
import { ObjectEditing } from "./object-editing.ts";

/** What footnotes, images and raw Markdown need of one editor. */
export class InlineObjects {
  readonly editing = new ObjectEditing();
  readonly marks = new FootnoteMarks(() => this.editor().prosemirrorState.doc);
  readonly plugins: Plugin[];

  constructor(
    readonly editor: () => Editor,
    readonly images: Images,
  ) {
    this.plugins = [this.editing.plugin, imageDropping(images), this.marks.plugin];
  }
}
