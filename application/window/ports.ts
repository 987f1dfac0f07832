import type { Quotation } from "../../domain/evidence/highlights/quoting.ts";
import type { Dialect } from "../../domain/evidence/proofreading/dialect.ts";
import type { Slip } from "../../domain/evidence/proofreading/slip.ts";
import type { Block } from "../../domain/manuscript/document/block.ts";
import type { BlockChanges } from "../../domain/manuscript/document/changes.ts";
import type { PasteContext } from "../../domain/manuscript/text/looks-like-markdown.ts";
import type { Suggestion } from "../../domain/suggestion/suggestion.ts";
import type { Clock, NewId } from "../async/clock.ts";
import type { DesktopBridge } from "../contracts/bridge.ts";
import type { Alerts } from "./alerts.ts";
import type { DraftSearch } from "./manuscript/draft-search.ts";
import type { Journal, JournalStore } from "./manuscript/journal.ts";

export interface WindowPorts {
  bridge: DesktopBridge;
  journal: Journal;
  /** For what is typed into forms. */
  formStore: JournalStore;
  clock: Clock;
  newId: NewId;
  formats: Formats;
  proofread: Proofread;
  /** The system's language, such as "en-GB". */
  locale: string;
}

export type Proofread = (text: string, dialect: Dialect) => Promise<Slip[]>;

/** Between blocks and the text that is pasted, suggested or saved as a copy. */
export interface Formats {
  blocksFromMarkdown: (markdown: string) => Block[];
  /** Undefined where the text is not Markdown. */
  blocksFromPaste: (text: string, context: PasteContext) => Block[] | undefined;
  /** Undefined where it is beyond the reader's limits. */
  blocksFromHtml: (html: string) => Promise<{ blocks: Block[]; report: string[] } | undefined>;
  englishWords: () => Promise<ReadonlySet<string>>;
  markdownFromBlocks: (blocks: Block[]) => string;
}

/** The open project's images, as the editor sees them. Each is named by its address in the text. */
export interface Images {
  readonly alerts: Alerts;
  add(base64: string): Promise<string | undefined>;
  fetch(url: string): Promise<string | undefined>;
  read(url: string): Promise<string | undefined>;
  copyFrom(projectId: string, urls: string[]): Promise<unknown>;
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
  /** One undo step, whose decision the editor reports, also at undo and redo. False if the words are gone. */
  accept(suggestion: Suggestion, wording: string): boolean;
  /** An undo step too. Gives a function that takes back this step alone, or is false if the words have changed. */
  dismiss(suggestion: Suggestion, reason: string | undefined): () => boolean;
  /** Adds one at the caret, and opens it for writing if it is empty. False where the caret is in code. */
  insertFootnote(markdown: string): boolean;
  caretSentence(): string;
  /** Adds a footnote after the sentence at the caret. False if there is no such sentence. */
  footnoteSentence(markdown: string): boolean;
  /** Adds a source's words and their footnote after the selection, as one undo step. */
  quote(quotation: Quotation): void;
  /** Adds them at the end as one undo step, and puts the caret under the first. */
  appendHeadings(titles: string[]): void;
  /** Asks for pictures, and adds them at the caret. */
  chooseImages(): void;
  goToBlock(blockId: string): void;
}
