import { isEmpty, type BlockChanges } from "../../domain/document/changes.ts";
import type { Document } from "../../domain/document/document.ts";
import type { Decision } from "../../domain/suggestion/suggestion.ts";
import type { Cancel } from "../clock.ts";
import type { StorageInput } from "../contracts/storage.ts";
import { Observable, Signal } from "../signal.ts";
import type { WorkspacePorts } from "./ports.ts";

/** Counted from the first unsaved change, not the last, so that unbroken typing is saved too. */
export const AUTOSAVE_DELAY_MS = 500;
export const RETRY_DELAY_MS = 2_000;

export type SaveState = { status: "saved" } | { status: "saving" } | { status: "failed"; message: string };

const SAVED: SaveState = { status: "saved" };
const SAVING: SaveState = { status: "saving" };

type Save = StorageInput<"document.save">;

/** Sends one document's changes to storage, one save at a time and in order. */
export class Autosave {
  readonly state = new Observable<SaveState>(SAVED);
  readonly committed = new Signal<Save>();
  #revision: number;
  #hasChanges = false;
  #decisions: Decision[] = [];
  /** Sent, but not acknowledged. It is sent again unchanged, so that storage can recognise it. */
  #unacknowledged: Save | undefined;
  #sending: Promise<boolean> = Promise.resolve(true);
  #cancelTimer: Cancel | undefined;

  constructor(
    private readonly document: Document,
    private readonly takeChanges: () => BlockChanges,
    private readonly ports: WorkspacePorts,
  ) {
    this.#revision = document.revision;
  }

  noteChange(): void {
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

  /** Resolves to true once nothing is left unsaved, or to false if a save failed. */
  async flush(): Promise<boolean> {
    while (this.state.get().status !== "saved") if (!(await this.#send())) return false;
    return true;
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
    return (this.#sending = this.#sending.then(() => this.#sendNext()));
  }

  async #sendNext(): Promise<boolean> {
    const save = (this.#unacknowledged ??= this.#nextSave());
    if (save) {
      const result = await this.ports.bridge.call("document.save", save);
      if (!result.ok) {
        this.state.set({ status: "failed", message: result.message });
        this.#sendAfter(RETRY_DELAY_MS);
        return false;
      }
      this.#unacknowledged = undefined;
      this.#revision = result.value.revision;
      this.committed.emit(save);
    }
    this.state.set(this.#hasChanges ? SAVING : SAVED);
    if (this.#hasChanges) this.#sendAfter(0);
    return true;
  }

  #nextSave(): Save | undefined {
    this.#hasChanges = false;
    const changes = this.takeChanges();
    const decisions = this.#decisions.splice(0);
    if (isEmpty(changes) && decisions.length === 0) return undefined;
    return {
      commandId: this.ports.newId(),
      documentId: this.document.id,
      baseRevision: this.#revision,
      changes,
      decisions,
    };
  }
}
