import type { BlockChanges } from "../../domain/manuscript/document/changes.ts";
import type { Suggestion } from "../../domain/suggestion/suggestion.ts";
import type { Clock, NewId } from "../async/clock.ts";
import type { DesktopBridge } from "../contracts/bridge.ts";
import type { DraftSearch } from "./manuscript/draft-search.ts";
import type { Journal, JournalStore } from "./manuscript/journal.ts";

export interface WindowPorts {
  bridge: DesktopBridge;
  journal: Journal;
  /** For what is typed into forms. */
  formStore: JournalStore;
  clock: Clock;
  newId: NewId;
}

/** The editor, as the rest of the renderer sees it. */
export interface Draft {
  readonly search: DraftSearch;
  focus(): void;
  /** The top-level blocks that differ from the last time this was called. */
  takeChanges(): BlockChanges;
  caretBlockId(): string | undefined;
  /** The selected words, if there are any, and the top-level block in which they start. */
  selection(): { blockId: string; text: string } | undefined;
  /** Applies the wording as one undo step. False if the suggestion's words are no longer there. */
  accept(suggestion: Suggestion, wording: string): boolean;
  /** An undo step too. Gives a function that takes back this step alone, or is false if the words have changed. */
  dismiss(suggestion: Suggestion, reason: string | undefined): () => boolean;
  /** Adds one at the caret, and opens it for writing if it is empty. False where the caret is in code. */
  insertFootnote(markdown: string): boolean;
  caretSentence(): string;
  /** Adds a footnote after the sentence at the caret. False if there is no such sentence. */
  footnoteSentence(markdown: string): boolean;
  /** Adds them at the end as one undo step, and puts the caret under the first. */
  appendHeadings(titles: string[]): void;
  /** Asks for pictures, and adds them at the caret. */
  chooseImages(): void;
  goToBlock(blockId: string): void;
}
