import "@fontsource-variable/literata/wght.css";
import "./peer.css";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { markdown } from "@codemirror/lang-markdown";
import { defaultHighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";

new EditorView({
  parent: document.querySelector(".page"),
  doc: await (await fetch("text.md")).text(),
  extensions: [
    markdown(),
    syntaxHighlighting(defaultHighlightStyle),
    EditorView.lineWrapping,
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
  ],
}).focus();
