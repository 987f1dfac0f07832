import type { Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { Observable, Signal } from "../../async/signal.ts";
import type { Core } from "../core.ts";
import type { SuggestionActions } from "./suggestion-actions.ts";

/** Goes through the suggestions on the page from the keyboard, in the order of the text. */
export class SuggestionNavigator {
  /** Where the editor last saw each suggestion's words. */
  readonly places = new Observable<ReadonlyMap<string, number>>(new Map());
  /** The writer has stepped to a suggestion, which may be out of sight. */
  readonly stepped = new Signal<string>();

  constructor(
    private readonly core: Core<"activeDocument" | "inbox">,
    private readonly cards: SuggestionActions,
  ) {}

  get selected(): Suggestion | undefined {
    return this.#onPage().find(({ id }) => id === this.core.inbox.selectedId.get());
  }

  step(by: 1 | -1): void {
    const suggestions = this.#onPage();
    const index = suggestions.findIndex(({ id }) => id === this.core.inbox.selectedId.get());
    const next = suggestions.at((index < 0 ? Math.min(0, by) : index + by) % suggestions.length);
    if (!next) return;
    this.core.inbox.selectedId.set(next.id);
    this.stepped.emit(next.id);
  }

  /** Moves on to the next one, so that a run of decisions takes one key each. */
  settle(verdict: "accept" | "dismiss"): void {
    const { selected } = this;
    if (!selected) return;
    this.step(1);
    if (verdict === "dismiss") this.cards.dismiss(selected);
    // Otherwise a second try would accept the next one.
    else if (!this.cards.accept(selected)) this.step(-1);
  }

  #onPage(): Suggestion[] {
    return inReadingOrder(this.core.inbox.open.get(), this.core.activeDocument.id, this.places.get());
  }
}

/** One document's suggestions. Any whose words are out of the editor's sight come last. */
export function inReadingOrder(
  suggestions: Suggestion[],
  documentId: string | undefined,
  places: ReadonlyMap<string, number>,
): Suggestion[] {
  const placeOf = ({ id }: Suggestion) => places.get(id) ?? Number.MAX_SAFE_INTEGER;
  return suggestions
    .filter((each) => each.documentId === documentId)
    .toSorted((a, b) => placeOf(a) - placeOf(b));
}
