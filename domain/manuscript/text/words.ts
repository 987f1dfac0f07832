// Scripts written without spaces: each character counts as a word.
const UNSPACED = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}]`;
const LETTER = String.raw`[[\p{L}\p{N}\p{M}]--${UNSPACED}]`;
/** Bounded, since millions of letters with no space would overflow the stack of the pattern, and fail a save. */
const LETTERS = `${LETTER}{1,100000}`;

const WORD = new RegExp(String.raw`${UNSPACED}|${LETTERS}(?:(?:['’\-]|[.,](?=\d))${LETTERS})*`, "gv");
const TOKEN = new RegExp(
  String.raw`${LETTERS}(?:(?:['’]|(?<=\d)[.,](?=\d))${LETTERS})*|\s+|-+|\.{3}|\p{RGI_Emoji}|.\p{M}*`,
  "gsv",
);
const LETTER_RUN = new RegExp(`${UNSPACED}|${LETTERS}`, "gv");
const LETTER_PAIR = new RegExp(`^${LETTER}{2}$`, "v");
/** Inside a word, a number such as 1,200, or a negation such as "can’t". A possessive may follow a word. */
const INSIDE_WORD = new RegExp(
  String.raw`(?<=${LETTER})(?=${LETTER})|(?<=\d)(?=[.,]\d)|(?<=\d[.,])(?=\d)|(?<=n)(?=['’]t(?!${LETTER}))`,
  "vy",
);

export const countWords = (text: string): number => text.match(WORD)?.length ?? 0;

/** No quote of whole words begins or ends inside one of these. */
export const letterRuns = (text: string): string[] => text.match(LETTER_RUN) ?? [];

/** Splits into words, spaces and marks; joined again, the tokens are the text. */
export const tokenise = (text: string): string[] => text.match(TOKEN) ?? [];

export const splitsWord = (text: string, offset: number): boolean =>
  offset > 0 && LETTER_PAIR.test(text.slice(offset - 1, offset + 1));

/** The one rule for whether quoted words are whole, in storage and in the editor. */
export const standsAlone = (text: string, from: number, to: number): boolean =>
  [from, to].every((offset) => {
    INSIDE_WORD.lastIndex = offset;
    return !INSIDE_WORD.test(text);
  });
