import type { Block } from "../../../domain/manuscript/document/block.ts";
import type { BlockChanges, PlacedBlock } from "../../../domain/manuscript/document/changes.ts";
import { Digest, type Heading, type WrittenSection } from "../../../domain/manuscript/document/digest.ts";
import type { Document } from "../../../domain/manuscript/document/document.ts";
import type { Origin } from "../../../domain/manuscript/document/origin.ts";
import { byPosition } from "../../../domain/manuscript/document/position.ts";
import type { Decision, Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { Observable } from "../../async/signal.ts";
import type { Draft, WindowPorts } from "../ports.ts";
import type { Inbox } from "../suggestion/inbox.ts";
import { Autosave } from "./autosave.ts";

const NO_CHANGES: BlockChanges = { put: [], remove: [] };

/** The document on the page. Until an editor has taken all of its blocks, nothing can be saved over them. */
export class OpenDocument {
  /** Tells it from an earlier reading of the same document. */
  readonly key: string;
  readonly autosave: Autosave;
  readonly words = new Observable(0);
  readonly noteWords = new Observable(0);
  readonly selectedWords = new Observable(0);
  readonly outline = new Observable<Heading[]>([]);
  draft: Draft | undefined;
  readonly #digest = new Digest();
  readonly #blocks = new Map<string, PlacedBlock>();

  constructor(
    public document: Document,
    readonly initialBlocks: PlacedBlock[],
    private readonly inbox: Inbox,
    ports: WindowPorts,
    origin: Origin | undefined,
  ) {
    this.key = ports.newId();
    this.autosave = new Autosave(
      document,
      () => this.#digested(this.draft?.takeChanges() ?? NO_CHANGES),
      ports,
      origin,
    );
    this.autosave.committed.subscribe(({ decisions }) => inbox.confirm(decisions));
    this.#digested({ put: initialBlocks, remove: [] });
  }

  /** Gives a function that takes it back, or is false if the suggestion's words have changed since. */
  dismiss(suggestion: Suggestion, reason: string | undefined): () => boolean {
    const rewording = this.inbox.isReworded(suggestion) ? this.inbox.wordingOf(suggestion) : undefined;
    if (this.draft) return this.draft.dismiss({ ...suggestion, rewording }, reason);
    this.decide({ type: "dismiss", suggestionId: suggestion.id, reason });
    return () => {
      this.decide({ type: "reopen", suggestionId: suggestion.id });
      return true;
    };
  }

  reword(suggestion: Suggestion, wording: string): void {
    const { id: suggestionId, version } = suggestion;
    this.inbox.reword(suggestion, wording);
    this.autosave.noteRewording({ type: "reword", suggestionId, version, wording });
  }

  retitleFrom(documents: Document[]): void {
    const title = documents.find(({ id }) => id === this.document.id)?.title;
    if (title && title !== this.document.title) this.document = { ...this.document, title };
  }

  /** As last recorded, which may be a moment behind the page. */
  sections(): WrittenSection[] {
    return this.#digest.sections;
  }

  decide(decision: Decision): void {
    this.inbox.anticipate(decision);
    this.autosave.noteDecision(decision);
  }

  /** The text as the writer sees it, saved or not. */
  blocksOnPage(): Block[] {
    return this.placedBlocks().map(({ block }) => block);
  }

  placedBlocks(): PlacedBlock[] {
    this.autosave.record();
    return [...this.#blocks.values()].toSorted(byPosition);
  }

  #digested(changes: BlockChanges): BlockChanges {
    for (const id of changes.remove) this.#blocks.delete(id);
    for (const placed of changes.put) this.#blocks.set(placed.block.id, placed);
    this.#digest.apply(changes);
    this.words.set(this.#digest.words);
    this.noteWords.set(this.#digest.noteWords);
    this.outline.set(this.#digest.outline);
    return changes;
  }
}
