import type { Passage } from "../document/passage.ts";

export const CONTEXT_CHARACTERS = 32;
/** So much context is seldom found twice in a block by chance. */
const TELLING_CHARACTERS = 8;
const [PASSAGE_START, PASSAGE_END] = ["\u0002", "\u0003"];
const SENTENCE_END = new RegExp(String.raw`[.!?]\s|[。！？\n${PASSAGE_END}]`, "u");

interface Context {
  quote: string;
  prefix: string;
  suffix: string;
}

/** Where one side of the context meets the words, or whatever has taken their place. */
interface Edge {
  offset: number;
  isTelling: boolean;
}

/** A block's passages as one text, in which the start and end of each can be matched. */
export const blockText = (passages: Passage[]): string =>
  passages.map(({ text }) => PASSAGE_START + text + PASSAGE_END).join("");

/** The longest part of one side that is still in the text, if it is there only once. */
function edgeOf(text: string, side: string, isPrefix: boolean): Edge | undefined {
  for (let length = side.length; length >= Math.min(side.length, TELLING_CHARACTERS); length--) {
    const part = isPrefix ? side.slice(-length) : side.slice(0, length);
    const found = text.indexOf(part);
    if (found < 0) continue;
    if (text.includes(part, found + 1)) return undefined;
    return { offset: isPrefix ? found + length : found, isTelling: length >= TELLING_CHARACTERS };
  }
  return undefined;
}

function edgesOf({ prefix, suffix }: Context, text: string): [Edge | undefined, Edge | undefined] {
  return [
    edgeOf(text, prefix.length < CONTEXT_CHARACTERS ? PASSAGE_START + prefix : prefix, true),
    edgeOf(text, suffix.length < CONTEXT_CHARACTERS ? suffix + PASSAGE_END : suffix, false),
  ];
}

/** How many sides of the context can be told in a block's text. */
export const sidesIn = (context: Context, text: string): number =>
  edgesOf(context, text).filter((edge) => edge?.isTelling).length;

/** What stands between the two sides of the context, if both are there. */
export function enclosedIn(context: Context, text: string): string | undefined {
  const [start, end] = edgesOf(context, text);
  return start && end ? text.slice(start.offset, end.offset) : undefined;
}

/** Whether the context stands around other words now. */
export function isReplacedIn(context: Context, text: string): boolean {
  const between = enclosedIn(context, text) ?? "";
  return between.trim() !== "" && !between.includes(context.quote);
}

/** Whether the quote at this offset is in the sentence that the context marks out. Undefined if it marks none. */
export function isInContext(context: Context, text: string, from: number): boolean | undefined {
  const [start, end] = edgesOf(context, text);
  const sides = [
    start && { ...start, from: start.offset, to: from },
    end && { ...end, from: from + context.quote.length, to: end.offset },
  ].filter((side) => side !== undefined);
  const telling = sides.filter(({ isTelling }) => isTelling);
  if (sides.length === 0) return undefined;
  if (telling.some((gap) => gap.from === gap.to)) return true;
  return (telling.length > 0 ? telling : sides).every(
    (gap) => gap.from <= gap.to && !SENTENCE_END.test(text.slice(gap.from, gap.to)),
  );
}
