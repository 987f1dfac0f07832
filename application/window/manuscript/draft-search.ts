import type { Block } from "../../../domain/manuscript/document/block.ts";
import type { Match, Matcher } from "../../../domain/manuscript/find/query.ts";

/** `stay` leaves the caret alone, and `here` moves it to the first match that is not before it. */
export type Step = "stay" | "here" | "next" | "previous" | Pick<Match, "blockId" | "ordinal">;

export interface Tally {
  total: number;
  /** The index of the match at the caret, if there is one. */
  current: number | undefined;
}

/** Find and replace in the editor's own state, which holds the whole document even when the page does not. */
export interface DraftSearch {
  selectedText(): string;
  /** Highlights the matches, and takes a step among them, wrapping round. */
  seek(matcher: Matcher, step: Step): Tally;
  list(matcher: Matcher, limit: number): Match[];
  /** Does nothing unless the caret is at a match. */
  replaceCurrent(matcher: Matcher, replacement: string): void;
  /** Puts each in the place of the top-level block with its id, as one undo step. */
  rewrite(blocks: Block[]): void;
  /** Removes the highlights, selects the current match and gives the page the focus. */
  finish(): void;
}
