/** Typographer's marks, in place of the last `length` characters typed. */
export interface PunctuationEdit {
  length: number;
  text: string;
}

/** Inside backticks that are not yet closed, in an address, or in the name of the note that a wikilink leads to. */
const isLiteral = (line: string): boolean =>
  line.split("`").length % 2 === 0 || /(?:(?:\w:\/\/|www\.)\S{0,2000}|\[\[[^\]|]{0,300})$/u.test(line);

/** Marks of emphasis may stand between a quotation mark and what decides its side. */
const BEFORE_OPENING = /(?:^|[\s([{“‘«¿¡])[*_~]{0,3}$/u;

/** A dash breaks off a speech or leads into one, and Chinese and Japanese have no spaces to go by. */
const BEFORE_EITHER = /[—–/:：，、。\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}-]$/u;

const APOSTROPHES = /(?<=\p{L})’(?=\p{sc=Latin})/gu;

const MAX_QUOTED_CHARACTERS = 500;

/** Each matches from a mark that what follows has shown to face the wrong way, and gives the right one. */
const SECOND_THOUGHTS: [RegExp, string][] = [
  // What began like a quotation turns out to be a shortened word or year.
  [/‘(?:\d\d|(?:tis|twas|twere|twill|twould|til|em|n)[\s,.;:!?])$/iu, "’"],
  [/(?<=\p{L}[ -]?)‘n’$/iu, "’"],
  // What began like a shortened year is a longer number, or is closed as a quotation.
  [/(?<=^|[\s([“])’\d\d[\da-rt-z%]$/u, "‘"],
  [/(?<=^|[\s([“])(?<!‘[^’]*)’\d\d(?:(?:[^‘’]|’\p{L})*(?:[,.!?…—]’|(?<=[^s\s])(?<!in|’n)’\P{L})|’)$/u, "‘"],
];

function quotationMark(before: string, [opening, closing]: "“”" | "‘’"): string {
  const marks = before.replace(APOSTROPHES, "");
  const opens = BEFORE_EITHER.test(before.slice(-2))
    ? marks.lastIndexOf(opening!) <= marks.lastIndexOf(closing!)
    : BEFORE_OPENING.test(before.slice(-5));
  return opens ? opening! : closing!;
}

/** Two hyphens that start a line open a speech. Three are left as typed, since they may be a scene break. */
const ENDINGS: [RegExp, string][] = [
  [/(?<=^|\n)--$/u, "—"],
  [/^—-$/u, "---"],
  [/(?<=[\d\s])--$/u, "–"],
  [/(?<=[^-])--$/u, "—"],
  [/[–—]-$/u, "—"],
  [/(?<!\.)\.\.\.$/u, "…"],
];

function smartenLast(line: string): PunctuationEdit | undefined {
  if (line.endsWith('"')) return { length: 1, text: quotationMark(line.slice(0, -1), "“”") };
  if (line.endsWith("'")) return { length: 1, text: quotationMark(line.slice(0, -1), "‘’") };
  for (const [ending, text] of ENDINGS) {
    const typed = ending.exec(line.slice(-4));
    if (typed) return { length: typed[0].length, text };
  }
  return undefined;
}

/** What the character that ends `line`, a paragraph up to the caret, should become, or make of an earlier mark. */
export function smartenPunctuation(line: string): PunctuationEdit | undefined {
  let edit = smartenLast(line);
  const end = line.slice(-MAX_QUOTED_CHARACTERS, -1) + (edit?.text ?? line.slice(-1));
  for (const [pattern, mark] of (edit?.length ?? 1) === 1 ? SECOND_THOUGHTS : []) {
    const found = pattern.exec(end)?.[0];
    if (found) edit = { length: found.length, text: mark + found.slice(1) };
  }
  return edit && !isLiteral(line) ? edit : undefined;
}
