import "@fontsource-variable/literata/wght.css";
import "@blocknote/mantine/style.css";
import "./peer.css";
import { BlockNoteEditor } from "@blocknote/core";
import { BlockNoteView } from "@blocknote/mantine";
import { flushSync } from "react-dom";
import { createRoot } from "react-dom/client";

const editor = BlockNoteEditor.create({ initialContent: await (await fetch("blocks.json")).json() });
const root = createRoot(document.querySelector(".page"));
flushSync(() => root.render(<BlockNoteView editor={editor} />));
editor.focus();
