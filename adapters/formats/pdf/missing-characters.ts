import type { NodeCompiler } from "@myriaddreamin/typst-ts-node-compiler";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";
import { string } from "./typst-string.ts";

/** Typst's own serif has the Latin letters and punctuation, and the rest of these show nothing. */
const NEEDS_NO_FONT =
  /[\p{ASCII}\u00A0-\u017F\u2010-\u2026\p{White_Space}\p{Cc}\p{Default_Ignorable_Code_Point}]/gu;

const SCRIPTS = (
  "Arabic Armenian Bengali Cherokee Coptic Cuneiform Cyrillic Devanagari Egyptian_Hieroglyphs Ethiopic Georgian " +
  "Gothic Greek Gujarati Gurmukhi Han Hangul Hebrew Hiragana Kannada Katakana Khmer Lao Malayalam Mongolian " +
  "Myanmar Oriya Runic Sinhala Syriac Tamil Telugu Thaana Thai Tibetan"
)
  .split(" ")
  .map((name) => ({ name: name.replace("_", " "), pattern: new RegExp(`\\p{sc=${name}}`, "u") }));

/** Typst does not tell, but a character that no font has is as large as one that no font can have. */
const probe = (characters: string[]): string => `#context {
let size(character) = measure(text(top-edge: "bounds", bottom-edge: "bounds", character))
let missing = size("\\u{10ffff}")
[#metadata((${characters.map(string).join(", ")},).filter(character => size(character) == missing)) <missing>]
}`;

const codeOf = (character: string): string =>
  `U+${character.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`;

/** Names, by script, the characters that are printed as boxes. */
export function reportMissingCharacters(
  compiler: NodeCompiler,
  text: string,
  report: ConversionReport,
): void {
  const characters = [...new Set(text.replace(NEEDS_NO_FONT, ""))];
  if (characters.length === 0) return;
  const [missing] = compiler.query(
    { mainFileContent: probe(characters) },
    { selector: "<missing>", field: "value" },
  ) as [string[]];
  const scriptOf = (character: string) => SCRIPTS.find(({ pattern }) => pattern.test(character))?.name;
  for (const [script, lacking] of Map.groupBy(missing, scriptOf)) {
    const what = `${script ?? "Some"} characters are printed as boxes. Install a font that has them, and export again`;
    if (script) report.note(what, lacking.join(" "));
    else for (const character of lacking) report.note(what, `${character} ${codeOf(character)}`);
  }
}
