import type { ElementContent, Root as Page } from "hast";
import { raw } from "hast-util-raw";
import { defaultSchema, sanitize, type Schema } from "hast-util-sanitize";
import { toHtml } from "hast-util-to-html";
import { toHast, type Handler } from "mdast-util-to-hast";
import { visit } from "unist-util-visit";
import { mediaTypeOf } from "../../../domain/library/transfer/image.ts";
import type { Manuscript } from "../export/manuscript.ts";
import { separateNoteMarks } from "../export/note-marks.ts";
import { forScripts, type Tagged } from "../mdast/tags.ts";
import { nodesOf, rewrite, textNode, type OwnNodeType } from "../mdast/tree.ts";
import { element } from "./elements.ts";

const STYLE = `
body { max-width: 36em; margin: 3em auto; padding: 0 1.5em; font: 1.125rem/1.6 Georgia, serif; color-scheme: light dark }
h1, h2, h3, h4, h5, h6 { line-height: 1.25; margin-top: 1.8em; break-after: avoid }
blockquote { margin-inline: 2em }
img { max-width: 100% }
pre { white-space: pre-wrap }
code { font-size: 0.85em }
table { border-collapse: collapse }
th, td { border: 1px solid #aaa; padding: 0.3em 0.7em }
th:not([align]) { text-align: start }
sup { line-height: 0 }
.footnotes { margin-top: 3em; border-top: 1px solid #aaa; font-size: 0.9em }
`;

const ALLOWED: Schema = {
  ...defaultSchema,
  clobber: [],
  strip: ["script", "style"],
  tagNames: [
    ...defaultSchema.tagNames!,
    "u",
    "abbr",
    "cite",
    "mark",
    "small",
    "figure",
    "figcaption",
    "caption",
  ],
  protocols: { ...defaultSchema.protocols, src: ["http", "https", "data"] },
};

const hasUnknownTag = (html: string): boolean =>
  !html.startsWith("<!--") &&
  Array.from(html.matchAll(/<([a-z][\w-]*)/gi)).some(
    ([, name]) => !ALLOWED.tagNames!.includes(name!.toLowerCase()),
  );

const TEXT_BLOCK = /^(p|h[1-6]|ul|ol|blockquote|td|th)$/;

const handlers: Record<OwnNodeType, Handler> = {
  ...forScripts<Handler>((tag) => (state, node: Tagged) => element(tag, state.all(node))),
};

/** One file that stands alone: its images are inside it, and nothing in it runs. */
export function writeHtml({ title, root, images, report }: Manuscript): Uint8Array {
  const markup = nodesOf(root, "html");
  for (const { value } of markup)
    if (/<(script|style|iframe|object|embed|form|svg|video|audio)\b|\s(on\w+|style)\s*=/i.test(value))
      report.note("Scripts, styles and embedded objects in raw HTML were left out", value);
    else if (hasUnknownTag(value)) report.note("Some HTML tags were left out, and their text kept", value);
  rewrite(root, (node) => {
    if (node.type !== "math" && node.type !== "inlineMath") return undefined;
    report.note("Maths is shown as its TeX source", node.value);
    return node.data?.hName ? undefined : [{ type: "inlineCode", value: node.value }];
  });
  separateNoteMarks(root);
  const tree = toHast(root, {
    allowDangerousHtml: true,
    clobberPrefix: "",
    footnoteLabel: "Notes",
    handlers,
  });
  const body = sanitize(markup.length > 0 ? raw(tree) : tree, ALLOWED) as Page;
  visit(body, "element", ({ tagName, properties }) => {
    if (TEXT_BLOCK.test(tagName)) properties.dir ??= "auto";
    const url = String(properties.src);
    const image = tagName === "img" && images.get(url);
    if (image) properties.src = `data:${mediaTypeOf(url)};base64,${Buffer.from(image).toString("base64")}`;
  });
  const head = [
    element("meta", [], { charSet: "utf-8" }),
    element("meta", [], { name: "viewport", content: "width=device-width, initial-scale=1" }),
    element("title", [textNode(title)]),
    element("style", [textNode(STYLE)]),
  ];
  const page = element("html", [element("head", head), element("body", body.children as ElementContent[])]);
  return Buffer.from(`<!doctype html>\n${toHtml(page)}\n`);
}
