import type { Element, ElementContent } from "hast";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { element, elementsIn, textIn } from "../html/elements.ts";
import { parseHtml } from "../html/read-html.ts";
import { applyClassStyles, readClassStyles, type ClassStyles } from "./class-styles.ts";
import { addressOf, isExternal, isPicture, textAt, type EpubPackage } from "./epub-package.ts";

const SELF_CLOSED = /<(?!br\b)([\w:-]+)((?:\s[^<>]*)?)\/>/g;
const BLOCK = /^(p|h[1-6]|div|li|aside|section|blockquote|d[dt]|t[dh]|figcaption|pre)$/;

/** To an HTML parser `<title/>` never ends, and CDATA is a comment. An XML parser would refuse many real books. */
export const parseXhtml = (xhtml: string) =>
  parseHtml(
    xhtml
      .replace(/<!\[CDATA\[([^]*?)(?:\]\]>|$)/g, (_, text: string) =>
        text.replaceAll("&", "&amp;").replaceAll("<", "&lt;"),
      )
      .replace(SELF_CLOSED, "<$1$2></$1>"),
  );

/** What an element is to the book, such as "footnote" or "pagebreak". */
export const rolesOf = ({ properties }: Element): string[] =>
  `${String(properties["epub:type"] ?? "")} ${String(properties.role ?? "")}`
    .replaceAll("doc-", "")
    .split(/[\s,]+/);

/** The text of all of an EPUB's files as one tree, in which a link can be followed from any file to any other. */
export class Book {
  /** One for each file. */
  readonly parts: Element[];
  /** In reading order, as they were when the book was opened. */
  readonly elements: Element[] = [];
  /** The address of each link that stays within the book. */
  readonly links = new Map<Element, string>();
  readonly #targets = new Map<string, Element>();
  readonly #places = new Map<Element, { index: number; parent: Element | undefined }>();
  readonly #sheets = new Map<string, ClassStyles>();

  constructor(
    private readonly epub: EpubPackage,
    private readonly report: ConversionReport,
    private readonly keepsPictures: boolean,
  ) {
    this.parts = epub.spine.map((path) => this.#read(path));
    const linked = new Set(this.links.values().map((address) => address.split("#")[0]));
    for (const path of epub.extras) if (linked.delete(path)) this.parts.push(this.#read(path));
  }

  at(address: string | undefined): Element | undefined {
    return address === undefined ? undefined : this.#targets.get(address);
  }

  indexOf(node: Element): number {
    return this.#places.get(node)!.index;
  }

  parentOf(node: Element): Element | undefined {
    return this.#places.get(node)?.parent;
  }

  /** From the element itself out to its file. */
  around(node: Element): Element[] {
    const parent = this.parentOf(node);
    return parent ? [node, ...this.around(parent)] : [node];
  }

  blockOf(node: Element): Element {
    return this.around(node).find(({ tagName }) => BLOCK.test(tagName))!;
  }

  #read(path: string): Element {
    const part = element("div");
    const sheets: ClassStyles[] = [];
    if (isPicture(path)) part.children = [element("img", [], { src: `/${encodeURI(path)}` })];
    else {
      const [head, body] = elementsIn(elementsIn(parseXhtml(textAt(this.epub.archive, path)))[0]!);
      sheets.push(...elementsIn(head!).flatMap((node) => this.#sheetOf(node, path)));
      part.children = body!.children;
      if (body!.properties.id) this.#targets.set(`${path}#${String(body!.properties.id)}`, part);
    }
    this.#targets.set(path, part);
    this.#index(part, undefined, path, sheets);
    return part;
  }

  #sheetOf(node: Element, from: string): ClassStyles | [] {
    if (node.tagName === "style") return readClassStyles(textIn(node));
    const path = addressOf(String(node.properties.href), from);
    if (node.tagName !== "link" || !path.endsWith(".css") || !this.epub.archive.has(path)) return [];
    if (!this.#sheets.has(path)) this.#sheets.set(path, readClassStyles(textAt(this.epub.archive, path)));
    return this.#sheets.get(path)!;
  }

  #index(node: Element, parent: Element | undefined, path: string, sheets: ClassStyles[]): void {
    this.#places.set(node, { index: this.elements.push(node) - 1, parent });
    const { id, name, href } = node.properties;
    for (const each of [id, name]) if (each) this.#targets.set(`${path}#${String(each)}`.normalize(), node);
    // They are unique only within a file, and the reader would take some for those of notes.
    node.properties.id = node.properties.name = undefined;
    if (node.tagName === "a" && typeof href === "string" && !isExternal(href)) {
      this.links.set(node, addressOf(href, path));
      node.properties.href = undefined;
    }
    if (node.tagName === "img" || node.tagName === "svg") this.#embedPicture(node, path);
    applyClassStyles(node, sheets);
    node.children = node.children.filter(({ type }) => type !== "comment");
    for (const child of elementsIn(node)) this.#index(child, node, path, sheets);
  }

  /** No address is left that could be taken for a file on this computer. A cover is often an SVG round a picture. */
  #embedPicture(node: Element, path: string): void {
    const picture =
      node.tagName === "img" ? node : elementsIn(node).find(({ tagName }) => tagName === "image");
    if (!picture) return;
    const href = String(picture.properties.src ?? picture.properties.xLinkHref ?? picture.properties.href);
    if (/^(https?|data):/i.test(href)) return;
    const address = addressOf(href, path);
    // LibreOffice describes a picture by its path.
    const alt = picture.properties.alt === address ? "" : String(picture.properties.alt ?? "");
    const src = this.keepsPictures ? this.epub.archive.image(address) : "data:,";
    if (!src) this.report.note("Pictures that are missing from the book were left out", href);
    const description: ElementContent[] = [{ type: "text", value: alt }];
    Object.assign(node, src ? element("img", [], { src, alt }) : element("span", description));
  }
}
