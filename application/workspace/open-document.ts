import type { BlockChanges, PlacedBlock } from "../../domain/document/changes.ts";
import { Digest, type Heading } from "../../domain/document/digest.ts";
import type { Document } from "../../domain/document/document.ts";
import type { Decision, Suggestion } from "../../domain/suggestion/suggestion.ts";
import { Observable } from "../signal.ts";
import { Autosave } from "./autosave.ts";
import type { Inbox } from "./inbox.ts";
import type { Draft, WorkspacePorts } from "./ports.ts";

const NO_CHANGES: BlockChanges = { put: [], remove: [] };

/** The document on the page. Until an editor has taken all of its blocks, nothing can be saved over them. */
export class OpenDocument {
  readonly autosave: Autosave;
  readonly words = new Observable(0);
  readonly outline = new Observable<Heading[]>([]);
  draft: Draft | undefined;
  readonly #digest = new Digest();

  constructor(
    readonly document: Document,
    readonly initialBlocks: PlacedBlock[],
    private readonly inbox: Inbox,
    ports: WorkspacePorts,
  ) {
    this.autosave = new Autosave(
      document,
      () => this.#digested(this.draft?.takeChanges() ?? NO_CHANGES),
      ports,
    );
    this.autosave.committed.subscribe(({ decisions }) => inbox.confirm(decisions));
    this.#digested({ put: initialBlocks, remove: [] });
  }

  /** The editor reports the decision itself, as it does when the accept is undone or redone. */
  accept(suggestion: Suggestion): boolean {
    return this.draft?.accept(suggestion, this.inbox.wordingOf(suggestion)) ?? false;
  }

  decide(decision: Decision): void {
    this.inbox.anticipate(decision);
    this.autosave.noteDecision(decision);
  }

  #digested(changes: BlockChanges): BlockChanges {
    this.#digest.apply(changes);
    this.words.set(this.#digest.words);
    this.outline.set(this.#digest.outline);
    return changes;
  }
}
