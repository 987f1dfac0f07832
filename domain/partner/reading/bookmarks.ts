import { clipToTokens } from "../../manuscript/text/tokens.ts";
import { sharedEnds } from "../../manuscript/text/unchanged.ts";

const CONTEXT_CHARACTERS = 300;
const MAX_BOOKMARKS = 50;

type Range = [from: number, to: number];

interface Bookmark {
  text: string;
  /** What was still to be read in that text, if anything. */
  unread: Range | undefined;
}

/** Part of a block that is too long for one page. */
export interface BlockPart {
  text: string;
  /** Where the rest begins, unless nothing else in the block needs reading. */
  rest: number | undefined;
}

export function partOf(text: string, maxTokens: number, from = 0, to = text.length): BlockPart {
  const shown = clipToTokens(text.slice(from, to), maxTokens);
  const end = from + shown.length;
  return {
    text: `${from > 0 ? "…" : ""}${shown.toWellFormed()}${end < text.length ? "…" : ""}`,
    rest: end < to ? end : undefined,
  };
}

/** What is still to be read: the rest of the block or, once it has been read, only what has changed in it. */
function unreadSpan(text: string, mark: Bookmark | undefined): Range {
  if (!mark) return [0, text.length];
  const { head, tail } = sharedEnds(text, mark.text);
  if (mark.unread) return text === mark.text ? mark.unread : [Math.min(head, mark.unread[0]), text.length];
  return [
    Math.max(0, head - CONTEXT_CHARACTERS),
    Math.min(text.length, text.length - tail + CONTEXT_CHARACTERS),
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

  nextPart(blockId: string, text: string, maxTokens: number, reviewedText?: string): BlockPart {
    const reviewed = reviewedText ? { text: reviewedText, unread: undefined } : undefined;
    const mark = this.#moved.get(blockId) ?? this.#kept.get(blockId) ?? reviewed;
    const [from, to] = unreadSpan(text, mark);
    const part = partOf(text, maxTokens, from, to);
    this.#moved.set(blockId, { text, unread: part.rest === undefined ? undefined : [part.rest, to] });
    return part;
  }
}
