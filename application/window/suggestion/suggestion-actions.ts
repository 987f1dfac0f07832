import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import type { Alerts } from "../alerts.ts";
import type { ActiveDocument } from "../manuscript/active-document.ts";
import type { Inbox } from "./inbox.ts";

/** What the writer can say to a suggestion. */
export class SuggestionActions {
  #dismissed: { id: string; withdraw: () => void } | undefined;

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly activeDocument: ActiveDocument,
    private readonly inbox: Inbox,
    private readonly alerts: Alerts,
  ) {
    // The offer of an Undo ends when the document leaves the page, or the editor's own undo has done it.
    activeDocument.current.subscribe(() => this.#dismissed?.withdraw());
    inbox.open.subscribe(
      (open) => open.some(({ id }) => id === this.#dismissed?.id) && this.#dismissed?.withdraw(),
    );
  }

  async pin({ id }: Suggestion, isPinned: boolean): Promise<void> {
    this.alerts.unwrap(await this.bridge.call("suggestion.pin", { suggestionId: id, isPinned }));
  }

  /** False if it was refused, which the writer is told. */
  accept(suggestion: Suggestion): boolean {
    if (suggestion.kind === "insert" && !this.inbox.wordingOf(suggestion).trim())
      this.alerts.raise("This suggestion has no text left to add. Write some, or dismiss it.");
    else if (!this.activeDocument.current.get()?.accept(suggestion))
      this.alerts.raise("The words that this suggestion was about have changed, so it was not applied.");
    else return true;
    return false;
  }

  dismiss(suggestion: Suggestion, reason?: string): void {
    const undo = this.activeDocument.current.get()?.dismiss(suggestion, reason);
    if (!undo) return;
    const withdraw = this.alerts.offer({
      message: `Dismissed “${suggestion.title}”${this.inbox.isReworded(suggestion) ? ", with your wording" : ""}.`,
      label: "Undo",
      run: () =>
        undo() ||
        this.alerts.raise("The words that this suggestion was about have changed, so it stays dismissed."),
    });
    this.#dismissed = { id: suggestion.id, withdraw };
  }
}
