import { clipToTokens } from "../../manuscript/text/tokens.ts";

const CONTEXT_CHARACTERS = 300;
const MAX_BOOKMARKS = 50;

type Span = [from: number, to: number];

interface Bookmark {
  text: string;
  /** What was still to be read in that text, if anything. */
  unread: Span | undefined;
}

/** Part of a block that is too long for one page. */
export interface Part {
  text: string;
  /** Where the rest begins, unless nothing else in the block needs reading. */
  rest: number | undefined;
}

export function partOf(text: string, maxTokens: number, from = 0, to = text.length): Part {
  const shown = clipToTokens(text.slice(from, to), maxTokens);
  const end = from + shown.length;
  return {
    text: `${from > 0 ? "…" : ""}${shown.toWellFormed()}${end < text.length ? "…" : ""}`,
    rest: end < to ? end : undefined,
  };
}

/** What is still to be read: the rest of the block or, once it has been read, only what has changed in it. */
function unreadSpan(text: string, mark: Bookmark | undefined): Span {
  if (!mark) return [0, text.length];
  const shortest = Math.min(text.length, mark.text.length);
  let [same, sameAtEnd] = [0, 0];
  while (same < shortest && text[same] === mark.text[same]) same++;
  if (mark.unread) return text === mark.text ? mark.unread : [Math.min(same, mark.unread[0]), text.length];
  while (same + sameAtEnd < shortest && text.at(-1 - sameAtEnd) === mark.text.at(-1 - sameAtEnd)) sameAtEnd++;
  return [
    Math.max(0, same - CONTEXT_CHARACTERS),
    Math.min(text.length, text.length - sameAtEnd + CONTEXT_CHARACTERS),
  ];
}

/** How far the partner has read in each block that is longer than a page. */
export class Bookmarks {
  #kept = new Map<string, Bookmark>();
  #moved = new Map<string, Bookmark>();

  /** Forgets the reading of a cycle that did not reach its end. */
  beginCycle(): void {
    this.#moved.clear();
  }

  /** True if any bookmark moved. */
  finishCycle(): boolean {
    this.#kept = new Map([...this.#kept, ...this.#moved].slice(-MAX_BOOKMARKS));
    return this.#moved.size > 0;
  }

  nextPart(blockId: string, text: string, maxTokens: number, reviewedText?: string): Part {
    const reviewed = reviewedText ? { text: reviewedText, unread: undefined } : undefined;
    const mark = this.#moved.get(blockId) ?? this.#kept.get(blockId) ?? reviewed;
    const [from, to] = unreadSpan(text, mark);
    const part = partOf(text, maxTokens, from, to);
    this.#moved.set(blockId, { text, unread: part.rest === undefined ? undefined : [part.rest, to] });
    return part;
  }
}
