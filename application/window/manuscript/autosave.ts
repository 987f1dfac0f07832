import { isEmpty, type BlockChanges } from "../../../domain/manuscript/document/changes.ts";
import type { Document } from "../../../domain/manuscript/document/document.ts";
import { combine } from "../../../domain/manuscript/document/merge.ts";
import type { Origin } from "../../../domain/manuscript/document/origin.ts";
import type { Decision } from "../../../domain/suggestion/suggestion.ts";
import type { Cancel } from "../../async/clock.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import { Observable, Signal } from "../../async/signal.ts";
import type { Base, Save } from "../../contracts/manuscript.ts";
import type { WindowPorts } from "../ports.ts";
import { sendSave } from "./send-save.ts";

/** Counted from the first unsaved change, not the last, so that unbroken typing is saved too. */
export const AUTOSAVE_DELAY_MS = 500;
export const RETRY_DELAY_MS = 1_000;

export type SaveState = { status: "saved" } | { status: "saving" } | { status: "failed"; message: string };

const SAVED: SaveState = { status: "saved" };
const SAVING: SaveState = { status: "saving" };

/** Sends one document's changes to storage, one save at a time and in order. */
export class Autosave {
  readonly state = new Observable<SaveState>(SAVED);
  readonly committed = new Signal<Save>();
  readonly #queue = new SerialQueue();
  readonly #journalKey: string;
  #revision: number;
  #isAbandoned = false;
  #wasMerged = false;
  /** Whether the editor has changes that have not been taken from it. */
  #hasChanges = false;
  #decisions: Decision[] = [];
  /** Sent, but not acknowledged. It is sent again unchanged, so that storage can recognise it. */
  #unacknowledged: Save | undefined;
  /** Taken from the editor and journaled, and still growing. */
  #waiting: Save | undefined;
  #cancelTimer: Cancel | undefined;

  constructor(
    private readonly document: Document,
    private readonly takeChanges: () => BlockChanges,
    private readonly ports: WindowPorts,
    private origin?: Origin,
  ) {
    this.#revision = document.revision;
    this.#journalKey = ports.newId();
  }

  /** Whether storage, which is at the given revision, has text that this page has not seen. */
  isBehind(storedRevision: number): boolean {
    return this.#wasMerged || storedRevision > this.#revision;
  }

  /** What the next save builds on. */
  get base(): Base | undefined {
    return this.origin && { documentId: this.document.id, baseRevision: this.#revision, origin: this.origin };
  }

  /** Goes on from the same text under the number that the library now has for it. */
  rebase(from: Base, revision: number, origin: Origin | undefined): void {
    if (this.origin === from.origin) [this.#revision, this.origin] = [revision, origin];
  }

  /** Saves nothing more. Only for a page whose text has been kept in another way. */
  abandon(): void {
    this.#isAbandoned = true;
    this.#stopTimer();
    this.#hasChanges = false;
    this.#unacknowledged = this.#waiting = undefined;
    this.#writeJournal();
    this.state.set(SAVED);
  }

  noteChange(): void {
    if (this.#isAbandoned) return;
    this.#hasChanges = true;
    if (this.state.get().status === "saved") this.state.set(SAVING);
    this.#sendAfter(AUTOSAVE_DELAY_MS);
  }

  noteDecision(decision: Decision): void {
    this.#decisions.push(decision);
    this.#stopTimer();
    this.#sendAfter(0);
    this.noteChange();
  }

  /** Typing, so it is saved at the pace of typing, and only its latest state. */
  noteRewording(rewording: Decision & { type: "reword" }): void {
    const last = this.#decisions.at(-1);
    if (last?.type === "reword" && last.suggestionId === rewording.suggestionId) this.#decisions.pop();
    this.#decisions.push(rewording);
    this.noteChange();
  }

  /** Resolves to true once nothing is left unsaved, or to false if a save failed. */
  async flush(): Promise<boolean> {
    while (this.state.get().status !== "saved") if (!(await this.#send())) return false;
    return true;
  }

  /** Writes all that is unsaved to the journal, at once. False if the journal has no room for it. */
  record(): boolean {
    this.#collect();
    return this.#writeJournal();
  }

  #sendAfter(delayMs: number): void {
    this.#cancelTimer ??= this.ports.clock.after(delayMs, () => void this.#send());
  }

  #stopTimer(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
  }

  #send(): Promise<boolean> {
    this.#stopTimer();
    this.record();
    return this.#queue.run(() => this.#sendNext());
  }

  async #sendNext(): Promise<boolean> {
    if (!this.#unacknowledged && this.#waiting) {
      this.#unacknowledged = { ...this.#waiting, baseRevision: this.#revision, origin: this.origin };
      this.#waiting = undefined;
    }
    const save = this.#unacknowledged;
    if (save) {
      const sent = await sendSave(this.ports.bridge, save);
      if (this.#isAbandoned) return true;
      if (!sent.ok) {
        this.state.set({ status: "failed", message: sent.message });
        this.#sendAfter(RETRY_DELAY_MS);
        return false;
      }
      this.#unacknowledged = undefined;
      this.#revision = sent.value.baseRevision;
      this.origin = sent.value.origin;
      this.#wasMerged ||= sent.value.wasMerged;
      this.#writeJournal();
      this.committed.emit(save);
    }
    const hasMore = this.#hasChanges || this.#waiting !== undefined;
    this.state.set(hasMore ? SAVING : SAVED);
    if (hasMore) this.#sendAfter(0);
    return true;
  }

  #collect(): void {
    if (!this.#hasChanges) return;
    this.#hasChanges = false;
    const changes = this.takeChanges();
    const decisions = this.#decisions.splice(0);
    if (isEmpty(changes) && decisions.length === 0) return;
    const earlier = this.#waiting;
    this.#waiting = {
      // A new id with new contents: another window may already have replayed the old from the journal.
      commandId: this.ports.newId(),
      documentId: this.document.id,
      baseRevision: this.#revision,
      changes: earlier ? combine(earlier.changes, changes) : changes,
      decisions: [...(earlier?.decisions ?? []), ...decisions],
    };
  }

  #writeJournal(): boolean {
    const waiting = this.#waiting && { ...this.#waiting, baseRevision: this.#revision, origin: this.origin };
    const unsaved = [this.#unacknowledged, waiting].filter((save) => save !== undefined);
    return this.ports.journal.record(this.#journalKey, unsaved);
  }
}
