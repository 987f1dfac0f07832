import type { Plugin } from "prosemirror-state";
import type { Editor } from "../schema.ts";
import { FootnoteMarks, footnoteNumbering } from "./footnote-numbers.ts";
import { ObjectEditing } from "./object-editing.ts";

/** What footnotes, images and raw Markdown need of one editor. */
export class InlineObjects {
  readonly editing = new ObjectEditing();
  readonly plugins: Plugin[];

  constructor(readonly editor: () => Editor) {
    this.plugins = [this.editing.plugin, footnoteNumbering(() => FootnoteMarks.of(editor()))];
  }
}
