import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import type { Core } from "../core.ts";

/** What the writer can say to a suggestion. */
export class SuggestionActions {
  #dismissed: { id: string; withdraw: () => void } | undefined;

  constructor(private readonly core: Core<"activeDocument" | "inbox" | "alerts">) {
    // The offer of an Undo ends when the document leaves the page, or the editor's own undo has done it.
    core.activeDocument.current.subscribe(() => this.#dismissed?.withdraw());
    core.inbox.open.subscribe(
      (open) => open.some(({ id }) => id === this.#dismissed?.id) && this.#dismissed?.withdraw(),
    );
  }

  /** False if it was refused, which the writer is told. */
  accept(suggestion: Suggestion): boolean {
    const wording = this.core.inbox.wordingOf(suggestion);
    if (suggestion.kind === "insert" && !wording.trim())
      this.core.alerts.raise("This suggestion has no text left to add. Write some, or dismiss it.");
    else if (!this.core.activeDocument.draft?.accept(suggestion, wording))
      this.core.alerts.raise("The words that this suggestion was about have changed, so it was not applied.");
    else return true;
    return false;
  }

  dismiss(suggestion: Suggestion, reason?: string): void {
    const undo = this.core.activeDocument.current.get()?.dismiss(suggestion, reason);
    if (!undo) return;
    const withdraw = this.core.alerts.offer({
      message: `Dismissed “${suggestion.title}”${this.core.inbox.isReworded(suggestion) ? ", with your wording" : ""}.`,
      label: "Undo",
      run: () =>
        undo() ||
        this.core.alerts.raise(
          "The words that this suggestion was about have changed, so it stays dismissed.",
        ),
    });
    this.#dismissed = { id: suggestion.id, withdraw };
  }
}
