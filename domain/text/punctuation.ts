/** Typographer's marks, in place of the last `length` characters typed. */
export interface Resetting {
  length: number;
  text: string;
}

/** Inside backticks that are not yet closed, or in an address. */
const isLiteral = (line: string): boolean =>
  line.split("`").length % 2 === 0 || /(?:\w:\/\/|www\.)\S{0,2000}$/u.test(line);

/** Marks of emphasis may stand between a quotation mark and what decides its side. */
const BEFORE_OPENING = /(?:^|[\s([{“‘])[*_~]{0,3}$/u;

function quotationMark(before: string, [opening, closing]: "“”" | "‘’"): string {
  // A dash either breaks off a speech or leads into one.
  const opens = /[—–]$/u.test(before)
    ? before.lastIndexOf(opening!) <= before.lastIndexOf(closing!)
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
  if (!/["'.-]$|‘\d\ds$/u.test(line.slice(-4)) || isLiteral(line)) return undefined;
  if (line.endsWith('"')) return { length: 1, text: quotationMark(line.slice(0, -1), "“”") };
  if (line.endsWith("'")) return { length: 1, text: quotationMark(line.slice(0, -1), "‘’") };
  if (line.endsWith("s")) return { length: 4, text: `’${line.slice(-3)}` };
  for (const [ending, text] of ENDINGS) {
    const typed = ending.exec(line.slice(-4));
    if (typed) return { length: typed[0].length, text };
  }
  return undefined;
}
