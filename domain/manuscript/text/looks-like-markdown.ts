import { OPENS } from "./typed-markup.ts";

/** Markup stands at the edges of words, which the signs in 2*3*4, a_b_c and src/*.ts do not. */
const CLOSES = String.raw`(?![\p{L}\p{N}*_])`;
const STARTS_WORD = String.raw`(?![\s*_.,;:/)])`;

const INLINE = [
  String.raw`${OPENS}(\*{1,3}|~~|_{1,3}(?!(?<=__)[a-z]+__))${STARTS_WORD}(?:[^\n]|\n(?!\n)){1,500}?(?<![\s/*_])\1${CLOSES}`,
  String.raw`${OPENS}\x60[^\x60\n]{1,500}(?<!\s)\x60(?![\p{L}\x60])`,
  String.raw`${OPENS}\$(?![\s\d])[^$\n]{1,200}(?<!\s)\$${CLOSES}`,
  String.raw`(?<![\w\]])\[[^\]\n]{0,500}\]\([^\s()]*[/.#:][^\n]{0,2000}?\)`,
  String.raw`<https?://[^\s>]{1,2000}>|<(su[bp]|em|strong|[biu])>[^\n]{1,500}?</\1>|\^\[[^\]\n]{1,2000}\]`,
].map((source) => new RegExp(source, "mu"));

/** Only Markdown is written like this. */
const DOCUMENT = [
  /(?:^|\n\n)# +(?:[^\s\p{Ll}]|\S[^\n]*\n\n)|(?:^|\n)#{2,6} +\S/u,
  /\|[^\n|]{0,2000}\n[ |:]*-[-| :]*$/m,
  /^\[\^[^\]\n]{1,200}\]: +\S|^\[[^\]\n]{1,200}\]: +\S+[/.]/m,
  /\S\n={3,} *$/m,
  /^---\n\w+: /,
  /^<(?:!--|(?:div|table|details|figure)\b)/m,
];
const FENCE = /^ *(?:```|~~~|\$\$)[^\n]*\n/m;
const CODE_LINE = /[{}]$|\w\([^)]*\)+[;:]?$|^\s*(?:\w+ )?[\w.]+ ?= ?\S/;

const BULLET = /^\s*[-+*] +\S/;
const NUMBER = /^\s*(\d{1,9})[.)] +\S/;
const RULE = /^([-*_])(?: ?\1){2,} *$/;

function isCode(lines: string[]): boolean {
  const written = lines.filter((line) => line.trim());
  return written.filter((line) => CODE_LINE.test(line.slice(-200))).length > written.length / 4;
}

/** Markdown renumbers a list, so "1851." and then "1860." must not become one. */
function isNumberedList(items: string[]): boolean {
  const numbers = items.filter((item) => /^\d/.test(item)).map((item) => parseInt(item));
  const counts = numbers.every(
    (number, index) => index === 0 || number === 1 || number === numbers[index - 1]! + 1,
  );
  return items.length > 1 && counts && (numbers[0] ?? 1) < 1000;
}

const isDialogue = (items: string[]): boolean =>
  items.every((item) => /^- .*[.?!…]\s*$/.test(item)) && items.some((item) => /[?!]/.test(item));

/** Which lines are part of a list, a quote or a rule. One that stands alone is as likely a speech, a date or a sum. */
export function structuralLines(lines: string[]): boolean[] {
  const bullets = lines.filter((line) => BULLET.test(line) && !RULE.test(line));
  const hasNumbers = isNumberedList(lines.filter((line) => NUMBER.test(line)));
  const hasBullets =
    (bullets.length > 1 && !isDialogue(bullets)) ||
    hasNumbers ||
    bullets.some((item) => /^. \[[ xX]\] /.test(item));
  const hasQuotes = lines.filter((line) => line.startsWith(">")).length > 1;
  let isInList = false;
  return lines.map((line) => {
    if (!line.trim()) return isInList;
    const isItem = (hasBullets && BULLET.test(line)) || (hasNumbers && NUMBER.test(line));
    isInList = isItem || (isInList && /^\s/.test(line));
    return isInList || RULE.test(line) || (hasQuotes && line.startsWith(">"));
  });
}

export interface PasteContext {
  /** The program that the text came from says that it is Markdown. */
  isMarkdown?: boolean;
  /** It lands among other words, where one line cannot be a block. */
  isInLine?: boolean;
}

/** Whether pasted text is a Markdown document, prose with some of Markdown's marks in it, or neither. */
export function markdownIn(text: string): "document" | "marks" | undefined {
  const lines = text.split("\n");
  if (FENCE.test(text)) return "document";
  if (isCode(lines)) return undefined;
  if (DOCUMENT.some((pattern) => pattern.test(text))) return "document";
  return structuralLines(lines).includes(true) || INLINE.some((pattern) => pattern.test(text))
    ? "marks"
    : undefined;
}

/** So that a line of prose which starts like a list, a quote or a heading is read as the words that it is. */
export const escapeLineStart = (line: string): string =>
  line
    .trimStart()
    .replace(/^(\d+)([.)](?:\s|$))/, "$1\\$2")
    .replace(/^(?:>|(?:[-+*]|#+)(?:\s|$)|[-=*_ ]+$)/, "\\$&");
