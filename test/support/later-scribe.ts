import { paragraph } from "./blocks.ts";

const text = (words, styles = {}) => ({ type: "text", text: words, styles });

export const CITATION = { props: { keys: ["brekke1998"], locator: "p. 4", page: 4 }, type: "citation" };
export const REMARK = { type: "remark", content: [text("a remark", { italic: true })], thread: null };

/** As a later Scribe might save it: with unknown nodes, an unknown style and a footnote that has an unknown property. */
export const laterParagraph = (id) => ({
  ...paragraph(id, ""),
  content: [
    text("Ann wrote "),
    CITATION,
    text(" in red ", { bold: true, ink: { hue: 0 } }),
    REMARK,
    { type: "footnote", props: { markdown: "A later note.", series: 2 } },
    { type: "link", href: "https://example.org/c", content: [text(" here", { smallCaps: true })] },
  ],
});
