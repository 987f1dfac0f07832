import type { Decision, Suggestion } from "../../domain/suggestion/suggestion.ts";
import { Observable } from "../signal.ts";

const STATUS_AFTER = { accept: "accepted", dismiss: "dismissed", reopen: "open" } as const;

/** The project's suggestions as the writer should see them: storage's word, plus decisions on their way there. */
export class Inbox {
  readonly open = new Observable<Suggestion[]>([]);
  readonly selectedId = new Observable<string | undefined>(undefined);
  readonly #suggestions = new Map<string, Suggestion>();
  #uncommitted: Decision[] = [];
  /** The writer's edits to the wording of an insert, by suggestion and version. */
  readonly #wordings = new Map<string, string>();

  receive(suggestions: Suggestion[]): void {
    for (const suggestion of suggestions) this.#suggestions.set(suggestion.id, suggestion);
    this.#refresh();
  }

  /** Starts again from a snapshot. Decisions that are on their way to storage still count. */
  replace(suggestions: Suggestion[]): void {
    this.#suggestions.clear();
    this.receive(suggestions);
  }

  anticipate(decision: Decision): void {
    this.#uncommitted.push(decision);
    this.#refresh();
  }

  confirm(decisions: Decision[]): void {
    // Most saves carry none, and a new list would redraw both panels while the writer types.
    if (decisions.length === 0) return;
    this.#uncommitted = this.#uncommitted.filter((decision) => !decisions.includes(decision));
    this.#refresh();
  }

  wordingOf({ id, version, replacement }: Suggestion): string {
    return this.#wordings.get(`${id}@${version}`) ?? replacement;
  }

  reword({ id, version }: Suggestion, wording: string): void {
    this.#wordings.set(`${id}@${version}`, wording);
  }

  #refresh(): void {
    const expected = new Map(
      this.#uncommitted.map(({ suggestionId, type }) => [suggestionId, STATUS_AFTER[type]]),
    );
    const open = [...this.#suggestions.values()].filter(
      ({ id, status }) => (expected.get(id) ?? status) === "open",
    );
    this.open.set(open);
    if (!open.some(({ id }) => id === this.selectedId.get())) this.selectedId.set(undefined);
  }
}
