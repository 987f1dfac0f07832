import { hex as dingbat } from "dingbat-to-unicode";
import type { PhrasingContent } from "mdast";
import type { Report } from "../../../domain/transfer/report.ts";
import type { Run, Wrapper } from "../inlines-to-mdast.ts";
import { textNode } from "../tree.ts";
import { linear } from "./equation.ts";
import type { Format, StyleSheet } from "./style-sheet.ts";
import type { Part } from "./word-package.ts";
import { childOf, isOn, textIn, within, type Tag } from "./xml.ts";

const CHARACTERS = new Map(
  Object.entries({ tab: "\t", ptab: "\t", noBreakHyphen: "\u2011", softHyphen: "\u00AD" }),
);

const EMBEDDED = ["chart", "relIds", "OLEObject", "altChunk", "subDoc"];

/** Elements that are reported, and whether their text is kept. */
const REPORTED = new Map<string, [what: string, isKept: boolean]>([
  ["ins", ["Tracked insertions were accepted", true]],
  ["del", ["Tracked deletions were accepted, so their text is gone", false]],
  ["moveTo", ["Tracked moves were accepted", true]],
  ["rt", ["Pronunciation guides were left out", false]],
]);

/** Formatting that a draft does not hold. A link is expected to be blue and underlined. */
const DROPPED: [what: string, has: (of: Format["properties"], isLink: boolean) => unknown][] = [
  ["Hidden text is now shown", (of) => isOn(of.get("vanish"))],
  ["Underlining was removed", (of, isLink) => !isLink && isOn(of.get("u"))],
  ["Highlighting was removed", (of) => isOn(of.get("highlight"))],
  ["Fonts and sizes were removed", (of) => of.get("rFonts")?.attributes.ascii ?? of.has("sz")],
  [
    "Colours were removed",
    (of, isLink) => !isLink && !/^(auto|0+)$/.test(of.get("color")?.attributes.val ?? "0"),
  ],
  [
    "Capitals and small capitals are shown as typed",
    (of) => isOn(of.get("caps")) || isOn(of.get("smallCaps")),
  ],
];

function emphasesOf({ styleName, properties }: Format): Wrapper[] {
  const height = properties.get("vertAlign")?.attributes.val;
  const around: Wrapper[] = height === "superscript" || height === "subscript" ? [height] : [];
  if (isOn(properties.get("i"))) around.push("emphasis");
  if (properties.has("b") ? isOn(properties.get("b")) : styleName === "Strong") around.push("strong");
  if (isOn(properties.get("strike")) || isOn(properties.get("dstrike"))) around.push("delete");
  return around;
}

const linkTo = (address = "", anchor?: string): Wrapper[] =>
  address || anchor ? [{ type: "link", url: anchor ? `${address.split("#")[0]}#${anchor}` : address }] : [];

/** What a paragraph holds. */
export interface Line {
  runs: Run[];
  textBoxes: Tag[];
}

/** What the elements around a piece of text make of it. */
interface Setting {
  emphases: Wrapper[];
  link: Wrapper[];
  isCode?: boolean;
  isPlain?: boolean;
}

/** Reads the insides of one part's paragraphs, in order: a field can begin in one and end in another. */
export class RunReader {
  readonly #fields: { instruction: string; link: Wrapper[] }[] = [];
  #picture: Tag | undefined;

  constructor(
    private readonly part: Part,
    private readonly styles: StyleSheet,
    private readonly cited: Set<string>,
    private readonly report: Report,
  ) {}

  /** With `isPlain`, as in a block of code, fonts and colours are not worth a report. */
  read(tags: Tag[], isPlain = false): Line {
    const line: Line = { runs: [], textBoxes: [] };
    for (const tag of tags) this.#read(tag, { emphases: [], link: [], isPlain }, line);
    return line;
  }

  #read(tag: Tag, setting: Setting, line: Line): void {
    const { name, attributes, children } = tag;
    const field = this.#fields.at(-1);
    const add = (node: PhrasingContent, link = this.#link(setting)) =>
      void line.runs.push({ node, around: [...setting.emphases, ...link] });
    const write = (value: string) => add(setting.isCode ? { type: "inlineCode", value } : textNode(value));
    const enter = (inner = setting) => children.forEach((each) => this.#read(each, inner, line));

    switch (name) {
      case "r":
        return enter(this.#settingOf(tag, setting));
      case "t":
        return tag.text ? write(tag.text.replace(/[\r\n]/g, " ")) : undefined;
      case "br":
      case "cr":
        if (attributes.type === "page") this.report.note("Page breaks were removed");
        return add({ type: "break" });
      case "sym": {
        const [font, code] = [attributes.font ?? "", attributes.char ?? ""];
        const symbol = dingbat(font, code.replace(/^F0(?=..)/i, ""))?.string;
        return symbol ? write(symbol) : this.report.note("Symbols from these fonts were left out", font);
      }
      case "oMath":
        this.report.note("Equations became plain text", linear(tag));
        return write(linear(tag));
      case "footnoteReference":
      case "endnoteReference": {
        const identifier = `${name.replace("Reference", "")}-${attributes.id}`;
        if (name === "endnoteReference") this.report.note("Endnotes became footnotes");
        this.cited.add(identifier);
        return void line.runs.push({ node: { type: "footnoteReference", identifier }, around: [] });
      }
      case "hyperlink":
        return enter({ ...setting, link: linkTo(this.part.address(attributes.id), attributes.anchor) });
      case "fldSimple":
        return enter({ ...setting, link: [...setting.link, ...linkInField(attributes.instr)].slice(-1) });
      case "instrText":
        if (field) field.instruction += tag.text;
        return;
      case "fldChar": {
        const [box] = within(tag, "checkBox");
        if (box) write(isOn(childOf(box, "checked") ?? childOf(box, "default")) ? "☒" : "☐");
        if (attributes.fldCharType === "begin") this.#fields.push({ instruction: "", link: [] });
        else if (attributes.fldCharType === "end") this.#fields.pop();
        else if (field) field.link = linkInField(field.instruction);
        return;
      }
      case "docPr":
        return void (this.#picture = tag);
      case "blip":
      case "imagedata": {
        const url = this.part.image(attributes.embed ?? attributes.link ?? attributes.id);
        if (!url) return this.report.note("Images that could not be read were left out");
        const about = name === "blip" ? this.#picture : tag;
        const link = linkTo(this.part.address(childOf(about, "hlinkClick")?.attributes.id));
        const alt = about?.attributes.descr?.trim() || about?.attributes.title;
        return add({ type: "image", url, alt }, link.length > 0 ? link : undefined);
      }
      case "txbxContent":
        if (textIn(tag).trim()) this.report.note("Text boxes became paragraphs", textIn(tag));
        return void line.textBoxes.push(tag);
      case "textpath":
        return attributes.string ? write(attributes.string) : undefined;
      case "moveFrom":
        return;
    }
    const [what, isKept = !name.endsWith("Pr")] = REPORTED.get(name) ?? [];
    if (what && textIn(tag).trim()) this.report.note(what, textIn(tag));
    if (EMBEDDED.includes(name)) this.report.note("Charts, diagrams and embedded files were left out");
    else if (CHARACTERS.has(name)) write(CHARACTERS.get(name)!);
    else if (isKept) enter();
  }

  #link({ link }: Setting): Wrapper[] {
    return link.length > 0 ? link : (this.#fields.findLast((field) => field.link.length > 0)?.link ?? link);
  }

  #settingOf(run: Tag, outer: Setting): Setting {
    if (!childOf(run, "rPr")) return outer;
    const format = this.styles.formatOf(run, "r");
    const isCode = /code|verbatim|^source text$/i.test(format.styleName);
    const text = isCode || outer.isPlain ? "" : textIn(run);
    for (const [what, has] of text.trim() ? DROPPED : [])
      if (has(format.properties, this.#link(outer).length > 0)) this.report.note(what, text);
    return { ...outer, emphases: emphasesOf(format), isCode };
  }
}

function linkInField(instruction = ""): Wrapper[] {
  const [, quoted, bare, anchor] =
    /^\s*HYPERLINK\s+(?:"([^"]*)"|([^\\\s]+))?(?:.*\\l\s+"?([^"\s]+))?/.exec(instruction) ?? [];
  return linkTo(quoted ?? bare, anchor);
}
