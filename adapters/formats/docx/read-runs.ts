import type { PhrasingContent } from "mdast";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { asShown, isSymbolFont } from "../import/symbol-fonts.ts";
import type { Run } from "../mdast/inlines-to-mdast.ts";
import { textNode } from "../mdast/tree.ts";
import { linear } from "./equation.ts";
import { closeLink, linkInField, linkTo, symbolInField, type Link } from "./fields.ts";
import { pictureIn } from "./picture.ts";
import type { RunSetting, RunSettings } from "./run-setting.ts";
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

/** What a paragraph holds. */
export interface Line {
  runs: Run[];
  textBoxes: Tag[];
  hiddenText: string;
}

/** What the elements around a piece of text make of it. */
interface Setting extends RunSetting {
  settings: RunSettings;
  link?: Link | undefined;
  /** The element around this one. */
  parent?: Tag;
}

/** Reads the insides of one part's paragraphs, in order: a field can begin in one and end in another. */
export class RunReader {
  readonly #fields: { instruction: string; hasResult?: boolean; link?: Link | undefined }[] = [];
  #drawing: Tag | undefined;

  constructor(
    private readonly part: Part,
    private readonly cited: Set<string>,
    private readonly report: ConversionReport,
  ) {}

  read(tags: Tag[], settings: RunSettings): Line {
    const line: Line = { runs: [], textBoxes: [], hiddenText: "" };
    for (const tag of tags) this.#read(tag, { ...settings.plain, settings }, line);
    if (line.hiddenText.trim()) this.report.note("Hidden text was left out", line.hiddenText);
    return line;
  }

  #read(tag: Tag, setting: Setting, line: Line): void {
    const { name, attributes, children } = tag;
    const field = this.#fields.at(-1);
    const link = setting.link ?? this.#fields.findLast((each) => each.link)?.link;
    const add = (node: PhrasingContent, inside = link) =>
      void line.runs.push({ node, around: [...setting.emphases, ...(inside?.around ?? [])] });
    const write = (value: string) => {
      if (setting.isHidden) line.hiddenText += value;
      if (!value || setting.isHidden) return;
      if (link) link.text += value;
      add(setting.isCode ? { type: "inlineCode", value } : textNode(value));
    };
    const enter = (inner = setting) =>
      children.forEach((each) => this.#read(each, { ...inner, parent: tag }, line));
    const enterLink = (inner: Link | undefined) => {
      enter({ ...setting, link: inner ?? setting.link });
      closeLink(inner, this.report);
    };

    switch (name) {
      case "r": {
        const inner = { ...setting, ...setting.settings.of(tag, link !== undefined) };
        return inner.isHidden ? this.#readHidden(tag, inner, line) : enter(inner);
      }
      case "t":
        return write(this.#shown(tag.text.replace(/[\r\n]/g, " "), setting.fonts));
      case "br":
      case "cr":
        if (attributes.type === "page") this.report.note("Page breaks were removed");
        return add({ type: "break" });
      case "sym": {
        const code = Number.parseInt(attributes.char ?? "", 16);
        if (!code) return this.report.note("Symbols from these fonts were left out", attributes.font);
        return write(asShown(String.fromCharCode(code), attributes.font ?? "", this.report));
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
        return enterLink(linkTo(this.part.address(attributes.id), attributes.anchor));
      case "fldSimple":
        if (children.length === 0) write(symbolInField(attributes.instr ?? "", this.report));
        return enterLink(linkInField(attributes.instr));
      case "instrText":
        if (field) field.instruction += tag.text;
        return;
      case "fldChar": {
        const [box] = within(tag, "checkBox");
        if (box) write(isOn(childOf(box, "checked") ?? childOf(box, "default")) ? "☒" : "☐");
        if (attributes.fldCharType === "begin") return void this.#fields.push({ instruction: "" });
        if (!field) return;
        if (attributes.fldCharType !== "end")
          return void Object.assign(field, { hasResult: true, link: linkInField(field.instruction) });
        if (!field.hasResult) write(symbolInField(field.instruction, this.report));
        return closeLink(this.#fields.pop()!.link, this.report);
      }
      case "docPr":
        return void (this.#drawing = tag);
      case "blipFill":
      case "imagedata": {
        const { id, isHidden, picture } = pictureIn(tag, setting.parent!, this.#drawing);
        if (isHidden) return this.report.note("Hidden pictures and notes were left out");
        const url = this.part.image(id);
        if (!url) return this.report.note("Images that could not be read were left out");
        const about = name === "blipFill" ? this.#drawing : tag;
        const alt = about?.attributes.descr?.trim() || about?.attributes.title;
        const own = linkTo(this.part.address(childOf(about, "hlinkClick")?.attributes.id));
        return add({ type: "image", url, alt, data: { picture } }, own);
      }
      case "txbxContent":
        if (textIn(tag).trim()) this.report.note("Text boxes became paragraphs", textIn(tag));
        return void line.textBoxes.push(tag);
      case "textpath":
        return write(attributes.string ?? "");
      case "moveFrom":
        return;
    }
    const [what, isKept = !name.endsWith("Pr")] = REPORTED.get(name) ?? [];
    if (what && textIn(tag).trim()) this.report.note(what, textIn(tag));
    if (EMBEDDED.includes(name)) this.report.note("Charts, diagrams and embedded files were left out");
    else if (CHARACTERS.has(name)) write(CHARACTERS.get(name)!);
    else if (isKept) enter();
  }

  /** A field still begins and ends in hidden text, as every entry of an index does. */
  #readHidden(run: Tag, setting: Setting, line: Line): void {
    line.hiddenText += textIn(run);
    if (within(run, "drawing", "pict", "object", "footnoteReference", "endnoteReference").length > 0)
      this.report.note("Hidden pictures and notes were left out");
    for (const tag of run.children)
      if (["fldChar", "instrText", "sym"].includes(tag.name)) this.#read(tag, setting, line);
  }

  #shown(text: string, [ascii, other]: Setting["fonts"]): string {
    if (ascii === other) return asShown(text, ascii, this.report);
    // Either font may be the one that a private character was meant for.
    return text.replace(/[ -~]+|[^ -~]/g, (part) => {
      const isAscii = part <= "~" || (part >= "\uF000" && isSymbolFont(ascii));
      return asShown(part, isAscii ? ascii : other, this.report);
    });
  }
}
