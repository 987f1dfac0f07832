import { selectedFragmentToHTML } from "@blocknote/core";
import { closeHistory } from "prosemirror-history";
import { Plugin } from "prosemirror-state";
import type { EditorView } from "prosemirror-view";
import type { Editor } from "../schema.ts";
import { clipOf, writeClip } from "./clip.ts";

export const CLIP_TYPE = "application/x-scribe-clip";

/** A paste without formatting is shown only the plain text, where Scribe's own copy has marks of Markdown. */
let lastCopy: { text: string; json: string } | undefined;

/** The last clip, less its formatting, if `text` is its plain text. */
export const unformattedCopyOf = (text: string): string =>
  text === lastCopy?.text
    ? JSON.stringify(JSON.parse(lastCopy.json), (key, value: unknown) =>
        key === "marks" ? undefined : value,
      )
    : "";

/** Other programs get HTML and Markdown, and Scribe gets its own blocks. */
export function copyPlugin(editor: () => Editor, projectId: () => string): Plugin {
  function copy(view: EditorView, event: ClipboardEvent): boolean {
    if (view.state.selection.empty) return true;
    const { externalHTML, markdown } = selectedFragmentToHTML(view, editor());
    const data = event.clipboardData!;
    lastCopy = { text: markdown, json: writeClip(clipOf(view.state.selection), projectId()) };
    data.setData(CLIP_TYPE, lastCopy.json);
    data.setData("text/html", externalHTML);
    data.setData("text/plain", markdown);
    event.preventDefault();
    if (event.type === "cut") view.dispatch(closeHistory(view.state.tr).deleteSelection().scrollIntoView());
    return true;
  }
  return new Plugin({ props: { handleDOMEvents: { copy, cut: copy } } });
}
