import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { isSymbolFont } from "../import/symbol-fonts.ts";
import type { Wrapper } from "../mdast/inlines-to-mdast.ts";
import { runFormat, type Inherited, type RunFormat } from "./run-format.ts";
import type { Format, Role, StyleSheet } from "./style-sheet.ts";
import { childOf, isOn, textIn, within, type Tag } from "./xml.ts";

/** What Scribe makes of a run's format. */
export interface RunSetting extends Pick<RunFormat, "emphases" | "isHidden" | "fonts"> {
  isCode?: boolean;
}

/** Formatting that a draft does not hold. A link is expected to be blue. */
const DROPPED: [what: string, has: (of: Format["properties"], isLink: boolean) => unknown][] = [
  ["Highlighting was removed", (of) => isOn(of.get("highlight"))],
  [
    "Fonts and sizes were removed",
    (of) => {
      const font = of.get("rFonts")?.attributes.ascii;
      return font ? !isSymbolFont(font) : of.has("sz");
    },
  ],
  [
    "Colours were removed",
    (of, isLink) => !isLink && !/^(auto|0+)$/.test(of.get("color")?.attributes.val ?? "0"),
  ],
  [
    "Capitals and small capitals are shown as typed",
    (of) => isOn(of.get("caps")) || isOn(of.get("smallCaps")),
  ],
];

/** Decides the emphasis of one paragraph's runs, and reports the formatting that is changed or dropped. */
export class RunSettings {
  /** Of a run with no properties of its own. */
  readonly plain: RunFormat;
  /** Type that covers the whole of a heading emphasises nothing in it. */
  readonly #isAll: { bold: boolean; underlined: boolean };

  constructor(
    contents: Tag[],
    private readonly role: Role,
    private readonly inherited: Inherited,
    private readonly styles: StyleSheet,
    private readonly report: ConversionReport,
  ) {
    this.plain = runFormat(inherited);
    const runs =
      typeof role === "number" ? contents.flatMap((tag) => (tag.name === "r" ? tag : within(tag, "r"))) : [];
    const formats = runs.filter((run) => textIn(run).trim()).map((run) => this.#formatOf(run));
    const isAll = (has: (format: RunFormat) => boolean) => formats.length > 0 && formats.every(has);
    this.#isAll = {
      bold: isAll(({ emphases }) => emphases.includes("strong")),
      underlined: isAll(({ isUnderlined }) => isUnderlined),
    };
  }

  of(run: Tag, isInLink: boolean): RunSetting {
    const format = this.#formatOf(run);
    if (format.isHidden) return format;
    const { styleName, properties } = this.styles.formatOf(run, "r");
    const isCode = /code|verbatim|^source text$/i.test(styleName);
    const isLink = isInLink || /hyperlink|internet link/i.test(styleName);
    const isUnderlined = format.isUnderlined && !isLink && !this.#isAll.underlined;

    // In code, fonts and colours are not worth a report.
    const text = isCode || this.role === "code" ? "" : textIn(run);
    if (text.trim()) {
      if (isUnderlined) this.report.note("Underlining became italics", text);
      if (format.isReversed)
        this.report.note("Upright words in italic headings and quotations became italics", text);
      for (const [what, has] of DROPPED) if (has(properties, isLink)) this.report.note(what, text);
    }
    const emphases = new Set<Wrapper>(format.emphases);
    if (isUnderlined) emphases.add("emphasis");
    if (styleName === "Strong" && !properties.has("b")) emphases.add("strong");
    if (this.#isAll.bold) emphases.delete("strong");
    return { ...format, emphases: [...emphases], isCode };
  }

  /** An empty paragraph whose mark is hidden takes up no line. */
  hidesMark(paragraph: Tag): boolean {
    return this.#formatOf(childOf(paragraph, "pPr") ?? paragraph).isHidden;
  }

  #formatOf(run: Tag): RunFormat {
    const own = childOf(run, "rPr");
    return own
      ? runFormat(this.inherited, this.styles.levelOf(childOf(own, "rStyle")?.attributes.val), own)
      : this.plain;
  }
}
