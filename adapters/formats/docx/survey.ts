import { parseXml } from "@rgrove/parse-xml";
import type { Report } from "../../../domain/transfer/report.ts";
import type { WordPackage } from "./word-package.ts";

/** Elements of this name that have content. None of those sought here nests in its own kind. */
const elements = (name: string) => new RegExp(`<${name}(?: [^>]*[^/>])?>.*?</${name}>`, "gs");

const runsIn = (xml: string): string[] =>
  Array.from(xml.matchAll(/<(?:w:t|w:delText|m:t)(?: [^>]*)?>([^<]*)/g), (match) => match[1]!);

const textIn = (xml: string): string => parseXml(`<t>${runsIn(xml).join("")}</t>`).root!.text;

const IN_THE_TEXT: [RegExp, string][] = [
  [elements("w:ins"), "Tracked insertions were accepted"],
  [elements("w:del"), "Tracked deletions were accepted, so their text is gone"],
  [elements("w:moveTo"), "Tracked moves were accepted"],
  [elements("w:txbxContent"), "Text boxes became paragraphs"],
  [elements("m:oMath"), "Equations became plain text"],
  [/<w:vanish\/>.*?<\/w:r>/gs, "Hidden text is now shown"],
  [/<w:u w:val="(?!none)[^>]*>.*?<\/(?:w:r|w:pPr)>/gs, "Underlining was removed"],
  [/<w:highlight w:val="(?!none)[^>]*>.*?<\/(?:w:r|w:pPr)>/gs, "Highlighting was removed"],
];

const WITHOUT_TEXT: [RegExp, string][] = [
  [/<w:endnoteReference /g, "Endnotes became footnotes"],
  [/<(c:chart|dgm:relIds|o:OLEObject|w:altChunk) /g, "Charts, diagrams and embedded files were left out"],
];

export const TEXT_PARTS = /^word\/(document\d*|footnotes|endnotes)\.xml$/;

/** Mammoth decides these things in silence, so they are looked for beforehand. */
export function survey(word: WordPackage, report: Report): void {
  const noteEach = (xml: string, pattern: RegExp, what: string) => {
    for (const [element] of xml.matchAll(pattern))
      if (textIn(element).trim()) report.note(what, textIn(element));
  };
  for (const path of word.paths(TEXT_PARTS)) {
    // A drawing is written twice: for this version of Word, and as a fallback for older ones.
    const xml = word
      .read(path)
      .replace(elements("mc:Choice"), (choice) => (choice.includes("txbxContent") ? "" : choice));
    for (const [pattern, what] of IN_THE_TEXT) noteEach(xml, pattern, what);
    for (const [pattern, what] of WITHOUT_TEXT) xml.match(pattern)?.forEach(() => report.note(what));
  }
  noteEach(word.read("word/comments.xml"), elements("w:comment"), "Comments were left out");
  for (const path of word.paths(/^word\/(header|footer)\d*\.xml$/))
    if (/\p{L}/u.test(textIn(word.read(path))))
      report.note("Page headers and footers were left out", textIn(word.read(path)));
  if (/<w:start(Override)? w:val="(?![01]")/.test(word.read("word/numbering.xml")))
    report.note("Numbered lists now start at 1");
}

/** Rewrites what Mammoth would lose: equations, and headings that have an outline level but no style. */
export const inPlainerForm = (xml: string): string =>
  xml
    .replace(
      elements("m:oMath"),
      (maths) => `<w:r><w:t xml:space="preserve">${runsIn(maths).join(" ")}</w:t></w:r>`,
    )
    .replace(/<m:oMathParaPr>.*?<\/m:oMathParaPr>|<\/?m:oMathPara(?: [^>]*)?>/gs, "")
    .replace(elements("w:pPr"), (properties) => {
      const level = /<w:outlineLvl w:val="([0-5])"/.exec(properties)?.[1];
      return level ? `<w:pPr><w:pStyle w:val="Heading${Number(level) + 1}"/></w:pPr>` : properties;
    });
