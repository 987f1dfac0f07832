import type { ILevelsOptions, IStylesOptions } from "docx";

/** Word measures in twentieths of a point, and type in half points. */
export const INDENT = 480;
export const TEXT_WIDTH = 9026;
export const LIST_LEVELS = 9;

const font = "Times New Roman";
/** Otherwise LibreOffice takes the spacing as exact, and crops images to one line. */
const lineRule = "auto";

const heading = (level: number, size: number) => ({
  run: { font, size, bold: true, italics: level > 3, color: "000000" },
  paragraph: { outlineLevel: level - 1, keepNext: true, spacing: { before: 360, after: 160 } },
});

const style = (name: string, more: object) => ({
  id: name.replaceAll(" ", ""),
  name,
  basedOn: "Normal",
  quickFormat: true,
  ...more,
});

/** Named styles and nothing set by hand, so that a publisher can restyle the whole file. */
export const STYLES: IStylesOptions = {
  default: {
    document: { run: { font, size: 24 }, paragraph: { spacing: { after: 160, line: 288, lineRule } } },
    heading1: heading(1, 36),
    heading2: heading(2, 30),
    heading3: heading(3, 26),
    heading4: heading(4, 24),
    heading5: heading(5, 24),
    heading6: heading(6, 24),
    listParagraph: { paragraph: { spacing: { after: 80 } } },
    footnoteText: { paragraph: { spacing: { after: 60, line: 240, lineRule } } },
  },
  paragraphStyles: [
    { id: "Normal", name: "Normal", quickFormat: true },
    style("Quote", { paragraph: { indent: { left: INDENT, right: INDENT } } }),
    style("Source Code", {
      run: { font: "Courier New", size: 20 },
      paragraph: { spacing: { line: 240, lineRule } },
    }),
    style("Table Text", { paragraph: { spacing: { before: 40, after: 40, line: 240, lineRule } } }),
    style("Footer", { paragraph: { alignment: "center" } }),
    style("Scene Break", { paragraph: { alignment: "center" } }),
  ],
  characterStyles: [{ id: "VerbatimChar", name: "Verbatim Char", run: { font: "Courier New", size: 20 } }],
};

/** With no `start`, a bulleted list. */
export const listLevels = (start?: number): ILevelsOptions[] =>
  Array.from({ length: LIST_LEVELS }, (_, level) => ({
    level,
    start,
    format: start === undefined ? "bullet" : "decimal",
    text: start === undefined ? (level % 2 ? "–" : "•") : `%${level + 1}.`,
    style: { paragraph: { indent: { left: INDENT * (level + 1), hanging: INDENT * 0.75 } } },
  }));
