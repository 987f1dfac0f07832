/** Typographer's marks, in place of the last `length` characters typed. */
export interface Resetting {
  length: number;
  text: string;
}

/** Inside backticks that are not yet closed, or in an address. */
const isLiteral = (line: string): boolean =>
  line.split("`").length % 2 === 0 || /(?:\w:\/\/|www\.)\S{0,2000}$/u.test(line);

/** Marks of emphasis may stand between a quotation mark and what decides its side. */
const BEFORE_OPENING = /(?:^|[\s([{“‘«¿¡])[*_~]{0,3}$/u;

/** A dash breaks off a speech or leads into one, and Chinese and Japanese have no spaces to go by. */
const BEFORE_EITHER = /[—–/:：，、。\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}-]$/u;

const APOSTROPHES = /(?<=\p{L})’(?=\p{sc=Latin})/gu;

/** What began like a quotation turns out to be a shortened word or a decade. */
const ELISION = /‘(\d\ds|(?:tis|twas|twere|til|em)[\s,.;:!?])$/iu;

function quotationMark(before: string, [opening, closing]: "“”" | "‘’"): string {
  const marks = before.replace(APOSTROPHES, "");
  const opens = BEFORE_EITHER.test(before.slice(-2))
    ? marks.lastIndexOf(opening!) <= marks.lastIndexOf(closing!)
    : BEFORE_OPENING.test(before.slice(-5));
  return opens ? opening! : closing!;
}

/** Hyphens that start a line are left alone, since three of them make a divider. */
const ENDINGS: [RegExp, string][] = [
  [/(?<=[\d\s])--$/u, "–"],
  [/(?<=[^-])--$/u, "—"],
  [/[–—]-$/u, "—"],
  [/(?<!\.)\.\.\.$/u, "…"],
];

/** What the character that ends `line`, a paragraph up to the caret, should become. */
export function resetPunctuation(line: string): Resetting | undefined {
  const elided = ELISION.exec(line.slice(-8))?.[1];
  if (!(elided || /["'.-]/.test(line.slice(-1))) || isLiteral(line)) return undefined;
  if (elided) return { length: elided.length + 1, text: `’${elided}` };
  if (line.endsWith('"')) return { length: 1, text: quotationMark(line.slice(0, -1), "“”") };
  if (line.endsWith("'")) return { length: 1, text: quotationMark(line.slice(0, -1), "‘’") };
  for (const [ending, text] of ENDINGS) {
    const typed = ending.exec(line.slice(-4));
    if (typed) return { length: typed[0].length, text };
  }
  return undefined;
}
