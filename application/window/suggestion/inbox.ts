import type { Decision, Suggestion } from "../../../domain/suggestion/suggestion.ts";
import { Observable } from "../../async/signal.ts";

const STATUS_AFTER = { accept: "accepted", dismiss: "dismissed", reopen: "open", reword: "open" } as const;

/** The project's suggestions as the writer should see them: storage's word, plus decisions on their way there. */
export class Inbox {
  readonly open = new Observable<Suggestion[]>([]);
  /** Those that wait for room. */
  readonly queued = new Observable<Suggestion[]>([]);
  readonly selectedId = new Observable<string | undefined>(undefined);
  readonly #suggestions = new Map<string, Suggestion>();
  #documentIds = new Set<string>();
  #uncommitted: Decision[] = [];
  /** What the writer last typed into each insert here, which storage may not have yet. */
  readonly #typed = new Map<string, { suggestion: Suggestion; wording: string; isSaved: boolean }>();

  receive(suggestions: Suggestion[]): void {
    for (const suggestion of suggestions) this.#suggestions.set(suggestion.id, suggestion);
    this.#refresh();
  }

  /** Starts again from a snapshot. Decisions that are on their way to storage still count. */
  replace(suggestions: Suggestion[]): void {
    const selected = this.open.get().find(({ id }) => id === this.selectedId.get());
    const wording = selected && this.wordingOf(selected);
    for (const [id, { isSaved }] of this.#typed) if (isSaved) this.#typed.delete(id);
    this.#suggestions.clear();
    this.receive(suggestions);
    // Another window has reworded it, and typing in the preview that is open here would overwrite that.
    if (selected && this.wordingOf(selected) !== wording) this.selectedId.set(undefined);
  }

  /** The suggestions of any other document, such as one in the trash, are kept and not shown. */
  showFor(documents: { id: string }[]): void {
    this.#documentIds = new Set(documents.map(({ id }) => id));
    this.#refresh();
  }

  anticipate(decision: Decision): void {
    this.#uncommitted.push(decision);
    this.#refresh();
  }

  confirm(decisions: Decision[]): void {
    // Most saves carry none, and a new list would redraw both panels while the writer types.
    if (decisions.length === 0) return;
    this.#uncommitted = this.#uncommitted.filter((decision) => !decisions.includes(decision));
    for (const decision of decisions) {
      const typed = this.#typed.get(decision.suggestionId);
      if (decision.type === "reword" && typed?.wording === decision.wording) typed.isSaved = true;
    }
    this.#refresh();
  }

  /** The writer's wording of an insert, or else the partner's. */
  wordingOf({ id, replacement }: Suggestion): string {
    const typed = this.#typed.get(id);
    if (typed?.suggestion.replacement === replacement) return typed.wording;
    return this.#suggestions.get(id)?.rewording ?? replacement;
  }

  isReworded(suggestion: Suggestion): boolean {
    return this.wordingOf(suggestion) !== suggestion.replacement;
  }

  /** Redraws nothing, since it comes with every key. */
  reword(suggestion: Suggestion, wording: string): void {
    this.#typed.set(suggestion.id, { suggestion, wording, isSaved: false });
  }

  /** Storage takes back an update or a retraction that crossed the writer's rewording, so neither is shown. */
  #asExpected(suggestion: Suggestion): Suggestion {
    const typed = this.#typed.get(suggestion.id);
    if (!typed || typed.isSaved) return suggestion;
    const { status, replacement } = suggestion;
    const isCrossed =
      status === "retracted" || status === "outdated" || replacement !== typed.suggestion.replacement;
    return isCrossed ? typed.suggestion : suggestion;
  }

  #refresh(): void {
    const expected = new Map(
      this.#uncommitted.map(({ suggestionId, type }) => [suggestionId, STATUS_AFTER[type]]),
    );
    const standing = [...this.#suggestions.values()]
      .filter(({ documentId }) => this.#documentIds.has(documentId))
      .map((each) => this.#asExpected(each))
      .filter(({ id, status }) => (expected.get(id) ?? status) === "open");
    const open = standing.filter(({ isQueued }) => !isQueued);
    this.open.set(open);
    this.queued.set(standing.filter(({ isQueued }) => isQueued));
    if (!open.some(({ id }) => id === this.selectedId.get())) this.selectedId.set(undefined);
  }
}
