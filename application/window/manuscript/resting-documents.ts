import type { Document } from "../../../domain/manuscript/document/document.ts";
import type { OpenDocument } from "./open-document.ts";

const MAX_RESTING_DOCUMENTS = 30;
const MAX_RESTING_WORDS = 1_000_000;

/** Documents that have left the page, kept with their editors so that each has its own undo history. */
export class RestingDocuments {
  /** The most recent last. */
  #resting: OpenDocument[] = [];

  /** The one that has just left is kept, however long it is. */
  put(open: OpenDocument): void {
    this.#resting.push(open);
    const words = () => this.#resting.reduce((sum, each) => sum + each.words.get(), 0);
    while (
      this.#resting.length > 1 &&
      (this.#resting.length > MAX_RESTING_DOCUMENTS || words() > MAX_RESTING_WORDS)
    ) {
      this.#resting.shift();
    }
  }

  all(): OpenDocument[] {
    return [...this.#resting];
  }

  drop(open: OpenDocument): void {
    this.#resting = this.#resting.filter((each) => each !== open);
  }

  /** Nothing if the document has changed in storage since, for its history would undo into the wrong text. */
  take({ id, revision }: Document): OpenDocument | undefined {
    const open = this.#resting.find(({ document }) => document.id === id);
    this.#resting = this.#resting.filter((each) => each !== open);
    return open?.autosave.isBehind(revision) ? undefined : open;
  }
}
