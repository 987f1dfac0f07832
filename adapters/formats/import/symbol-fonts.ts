import { codePoint as dingbat } from "dingbat-to-unicode";
import type { ConversionReport } from "../../../domain/library/transfer/report.ts";

/** Word moves a symbol font's 256 codes here, so that they stay symbols whatever happens to the text. */
const PRIVATE_PAGE = 0xf000;

const SYMBOL = /^((euclid )?symbol( ?(mt|ps|regular))?|standard symbols (l|ps))$/i;
const ZAPF = /^((itc )?zapf ?dingbats|monotype sorts)/i;
const OTHER_PICTURES =
  /dings|dingbats|^(mt extra|marlett|ms outlook|bookshelf symbol|ms reference specialty)/i;

/** Unicode's Dingbats are Zapf's in order, but for those that it already had. */
const ZAPF_ELSEWHERE = new Map(
  Object.entries({
    0x25: "☎",
    0x2a: "☛☞",
    0x48: "★",
    0x6c: "●",
    0x6e: "■",
    0x73: "▲▼◆",
    0x77: "◗",
    0xa8: "♣♦♥♠①②③④⑤⑥⑦⑧⑨⑩",
    0xd5: "→↔↕",
  }).flatMap(([first, symbols]) =>
    Array.from(symbols, (symbol, at) => [Number(first) + at, symbol] as const),
  ),
);

function zapf(code: number): string | undefined {
  if (code >= 0x7f && code <= 0xa0) return undefined;
  return ZAPF_ELSEWHERE.get(code) ?? String.fromCodePoint(0x2700 + code - (code < 0x7f ? 0x20 : 0x40));
}

export const isSymbolFont = (font: string): boolean =>
  SYMBOL.test(font) || ZAPF.test(font) || OTHER_PICTURES.test(font);

/** The characters that this text shows in this font. In Symbol, an "m" is a "μ". */
export function asShown(text: string, font: string, report: ConversionReport): string {
  return text.replace(isSymbolFont(font) ? /[!-~\xA1-\xFF\uF020-\uF0FF]/g : /[\uF020-\uF0FF]/g, (typed) => {
    const code = typed.charCodeAt(0) % PRIVATE_PAGE;
    if (code === 0x20) return " ";
    const shown = ZAPF.test(font) ? zapf(code) : dingbat(SYMBOL.test(font) ? "Symbol" : font, code)?.string;
    if (!shown) report.note("Symbols in fonts that Scribe does not know may be the wrong characters", font);
    return shown ?? typed;
  });
}
