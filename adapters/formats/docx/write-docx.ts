import {
  Document,
  ExternalHyperlink,
  Footer,
  FootnoteReferenceRun,
  ImageRun,
  Packer,
  PageNumber,
  Paragraph,
  Tab,
  Table,
  TableCell,
  TableRow,
  TextRun,
  type IParagraphOptions,
  type IRunOptions,
  type ParagraphChild,
} from "docx";
import type { Image, List, Table as MdastTable, Nodes, PhrasingContent, RootContent } from "mdast";
import type { Paper } from "../../../domain/library/transfer/paper.ts";
import { isRightToLeft, prepareForPaper } from "../export/for-paper.ts";
import type { Manuscript } from "../export/manuscript.ts";
import { measureImage } from "../import/images.ts";
import {
  paragraphOfLines,
  textNode,
  type Notes,
  type ObjectNode,
  type ObjectWriters,
} from "../mdast/tree.ts";
import { INDENT, LIST_LEVELS, listLevels, STYLES, TEXT_WIDTH } from "./word-styles.ts";

const [MAX_IMAGE_WIDTH_PX, MAX_IMAGE_HEIGHT_PX] = [600, 720];

const RUN_STYLES: Partial<Record<Nodes["type"], IRunOptions>> = {
  emphasis: { italics: true },
  strong: { bold: true },
  delete: { strike: true },
  superscript: { superScript: true },
  subscript: { subScript: true },
  underline: { underline: {} },
  inlineCode: { style: "VerbatimChar" },
  link: { style: "Hyperlink" },
};

/** One character that XML forbids makes Word refuse the whole file. */
const legal = (text: string): string => text.toWellFormed().replace(/[^\P{Cc}\t\n]|[\uFFFE\uFFFF]/gu, "");

const textRun = (text: string, options: IRunOptions) =>
  new TextRun({
    ...options,
    children: legal(text)
      .split(/(\t)/)
      .map((part) => (part === "\t" ? new Tab() : part)),
  });

/** Where a paragraph stands: inside how many lists and quotes, and in which style. */
interface Place {
  lists: number;
  indent: number;
  style?: string;
}

class WordWriter {
  readonly footnotes: Record<number, { children: Paragraph[] }> = {};
  /** Word would count on from one list to the next if they shared a definition. */
  readonly listStarts: number[] = [];
  #noteCount = 0;
  /** For the next paragraph only: its bullet, or the page break before it. */
  #pending: IParagraphOptions = {};
  readonly #objects: ObjectWriters<ParagraphChild> = {
    footnoteReference: ({ identifier }) => this.#footnote(identifier),
    image: (image) => this.#image(image),
  };

  constructor(
    private readonly notes: Notes,
    private readonly images: Manuscript["images"],
  ) {}

  flow(nodes: RootContent[], place: Place): (Paragraph | Table)[] {
    return nodes.flatMap((node) => {
      if (node.data?.startsPage) this.#pending = { pageBreakBefore: true };
      return this.#block(node, place);
    });
  }

  #block(node: RootContent, place: Place): Paragraph | (Paragraph | Table)[] {
    switch (node.type) {
      case "heading":
        return this.#paragraph(node, { ...place, style: `Heading${node.depth}` });
      case "paragraph":
        return this.#paragraph(node, place);
      case "blockquote":
        return this.flow(node.children, { ...place, indent: place.indent + 1, style: "Quote" });
      case "list":
        return this.#list(node, place);
      case "code":
        return this.#paragraph(paragraphOfLines(node.value.split("\n")), { ...place, style: "SourceCode" });
      case "thematicBreak":
        return this.#paragraph(paragraphOfLines(["* * *"]), { ...place, style: "SceneBreak" });
      case "table":
        // Word joins a table to the next, and leaves no room under it, unless a paragraph follows.
        return [this.#table(node), new Paragraph({ style: "TableText" })];
      default:
        return [];
    }
  }

  #paragraph(
    node: Nodes & { children: PhrasingContent[] },
    { style, indent }: Place,
    more: IParagraphOptions = {},
  ): Paragraph {
    const pending = this.#pending;
    this.#pending = {};
    const isIndentedByStyle = pending.numbering || indent === (style === "Quote" ? 1 : 0);
    const rightToLeft = isRightToLeft(node) || undefined;
    return new Paragraph({
      style,
      indent: isIndentedByStyle ? undefined : { left: indent * INDENT },
      bidirectional: rightToLeft,
      ...more,
      ...pending,
      children: this.#runs(node.children, { rightToLeft }),
    });
  }

  #list({ ordered, start, children }: List, place: Place): (Paragraph | Table)[] {
    const numbering = {
      reference: ordered ? `scribe-list-${this.listStarts.push(start ?? 1)}` : "scribe-bullets",
      level: Math.min(place.lists, LIST_LEVELS - 1),
    };
    const inside = { lists: place.lists + 1, indent: place.indent + 1, style: "ListParagraph" };
    return children.flatMap(({ checked, children: nodes }) => {
      const [first] = nodes;
      const lead = first?.type === "paragraph" ? first : paragraphOfLines([""]);
      if (typeof checked === "boolean") lead.children.unshift(textNode(checked ? "☒ " : "☐ "));
      this.#pending = { ...this.#pending, numbering };
      return this.flow(lead === first ? nodes : [lead, ...nodes], inside);
    });
  }

  #table({ children: rows, align }: MdastTable): Table {
    const columns = rows[0]!.children.length;
    const place = { lists: 0, indent: 0, style: "TableText" };
    return new Table({
      width: { size: 100, type: "pct" },
      columnWidths: Array.from({ length: columns }, () => Math.floor(TEXT_WIDTH / columns)),
      margins: { left: 100, right: 100 },
      rows: rows.map(({ children: cells }, index) => {
        const children = cells.map((cell, column) => {
          const text =
            index === 0
              ? { ...cell, children: [{ type: "strong" as const, children: cell.children }] }
              : cell;
          return new TableCell({
            children: [this.#paragraph(text, place, { alignment: align?.[column] ?? undefined })],
          });
        });
        return new TableRow({ tableHeader: index === 0 || undefined, children });
      }),
    });
  }

  #runs(nodes: PhrasingContent[], inherited: IRunOptions): ParagraphChild[] {
    return nodes.flatMap((node) => {
      const options = { ...inherited, ...RUN_STYLES[node.type] };
      if (node.type === "break") return new TextRun({ break: 1 });
      if (node.type in this.#objects) return this.#objects[node.type as ObjectNode["type"]](node as never);
      if (node.type === "link")
        return new ExternalHyperlink({ link: legal(node.url), children: this.#runs(node.children, options) });
      if ("children" in node) return this.#runs(node.children, options);
      return "value" in node ? textRun(node.value.replaceAll("\n", " "), options) : [];
    });
  }

  #footnote(identifier: string): FootnoteReferenceRun {
    const number = ++this.#noteCount;
    const nodes = structuredClone(this.notes.get(identifier)?.children ?? []);
    if (nodes[0]?.type !== "paragraph") nodes.unshift(paragraphOfLines([""]));
    (nodes[0] as ReturnType<typeof paragraphOfLines>).children.unshift(textNode(" "));
    this.footnotes[number] = {
      children: this.flow(nodes, { lists: 0, indent: 0, style: "FootnoteText" }) as Paragraph[],
    };
    return new FootnoteReferenceRun(number);
  }

  #image({ url, alt }: Image): ImageRun {
    const data = this.images.get(url)!;
    const { type, width, height } = measureImage(data)!;
    const scale = Math.min(1, MAX_IMAGE_WIDTH_PX / width, MAX_IMAGE_HEIGHT_PX / height);
    return new ImageRun({
      type: type as "png",
      data,
      transformation: { width: width * scale, height: height * scale },
      altText: { name: "Image", description: legal(alt ?? "") },
    });
  }
}

export async function writeDocx(manuscript: Manuscript, paper: Paper): Promise<Uint8Array> {
  const writer = new WordWriter(prepareForPaper(manuscript, ["png", "jpg", "gif"]), manuscript.images);
  const children = writer.flow(manuscript.root.children, { lists: 0, indent: 0 });
  const numbered = writer.listStarts.map((start, index) => ({
    reference: `scribe-list-${index + 1}`,
    levels: listLevels(start),
  }));
  const size = { width: Math.round(paper.width * 20), height: Math.round(paper.height * 20) };
  const number = new TextRun({ children: [PageNumber.CURRENT] });
  const footer = new Footer({ children: [new Paragraph({ style: "Footer", children: [number] })] });
  return Packer.toBuffer(
    new Document({
      title: legal(manuscript.title),
      creator: "",
      lastModifiedBy: "Scribe",
      styles: STYLES,
      numbering: { config: [{ reference: "scribe-bullets", levels: listLevels() }, ...numbered] },
      footnotes: writer.footnotes,
      sections: [{ properties: { page: { size } }, footers: { default: footer }, children }],
    }),
  );
}
