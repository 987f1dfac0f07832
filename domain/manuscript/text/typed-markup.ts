/** A mark of Markdown that opens a block, once it has been typed. */
export interface TypedBlock {
  type: string;
  props: object;
}

const HEADING = /^(#{1,6}) $/;
const BULLET = /^ ?[-+*] $/;
/** A longer number is a year. */
const NUMBER = /^ ?(\d{1,3})\. $/;
const TASK = /^ ?\[([ xX]?)\] $/;

/** The block that `line`, a block of type `within` up to the caret, asks to become. Each holds the same text. */
export function typedBlock(line: string, within: string): TypedBlock | undefined {
  const hashes = HEADING.exec(line)?.[1];
  if (hashes) return { type: "heading", props: { level: hashes.length } };
  // "1. " and "- " are ordinary ways for a heading to begin.
  if (within === "heading") return undefined;
  const [number, tick] = [NUMBER.exec(line)?.[1], TASK.exec(line)?.[1]];
  let block: TypedBlock | undefined;
  if (line === "> ") block = { type: "quote", props: {} };
  else if (BULLET.test(line)) block = { type: "bulletListItem", props: {} };
  else if (number)
    block = { type: "numberedListItem", props: number === "1" ? {} : { start: Number(number) } };
  else if (tick !== undefined) block = { type: "checkListItem", props: { checked: tick.trim() !== "" } };
  return block?.type === within ? undefined : block;
}

/** The properties of the code block that `line` opens. With no language, the editor calls it "text". */
export function typedFence(line: string): { language: string; saysText: boolean } | undefined {
  const language = /^```([\w+#.-]*)\s$/.exec(line)?.[1];
  return language === undefined ? undefined : { language: language || "text", saysText: language === "text" };
}

/** The keys of the scene break that `line` completes. Its first may by now be a bullet, or its first two a dash. */
export function typedSceneBreak(line: string, within: string): string | undefined {
  if (within === "bulletListItem" && /^([*-]) \1$/.test(line)) return `${line[0]} ${line}`;
  if (line === "—-") return "---";
  return /^([*_-])( ?)\1\2\1$/.test(line) ? line : undefined;
}

export interface TypedStyle {
  styles: string[];
  /** Where the opening mark stands in the line. */
  from: number;
  markLength: number;
}

const MAX_STYLED_CHARACTERS = 500;

/** A mark opens a word: it follows a space, an opening quotation mark or bracket, a dash, or an elision such as l’. */
export const OPENS = String.raw`(?<=^|[\s"'“‘„‚«‹»([{¿¡—–-]|\p{L}’)`;

const between = (mark: string, length: number): RegExp =>
  new RegExp(String.raw`${OPENS}[${mark}]{${length}}(?!\s)[^${mark}]+(?<!\s)[${mark}]{${length}}$`, "u");

const STYLES: [pattern: RegExp, markLength: number, styles: string[]][] = [
  ...["*", "_"].flatMap((mark): typeof STYLES => [
    [between(mark, 1), 1, ["italic"]],
    [between(mark, 2), 2, ["bold"]],
    [between(mark, 3), 3, ["bold", "italic"]],
  ]),
  [between("~", 2), 2, ["strike"]],
];

/** Code holds no footnote, image or line break. */
const CODE = /(?<!`)`[^`\n\uFFFC]+`$/;

/** The emphasis or code that the last character of `line`, a paragraph up to the caret, closes. */
export function typedStyle(line: string): TypedStyle | undefined {
  if (!/[*_~`]/.test(line.slice(-1))) return undefined;
  const isInCode = line.slice(0, -1).split("`").length % 2 === 0;
  const end = line.slice(-MAX_STYLED_CHARACTERS);
  for (const [pattern, markLength, styles] of isInCode
    ? [[CODE, 1, ["code"]] as (typeof STYLES)[0]]
    : STYLES) {
    const found = pattern.exec(end)?.[0];
    if (found) return { styles, from: line.length - found.length, markLength };
  }
  return undefined;
}
