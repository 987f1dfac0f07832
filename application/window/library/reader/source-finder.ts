import type { Span } from "../../../../domain/manuscript/text/fold.ts";
import { Refresh } from "../../../async/refresh.ts";
import { Observable, Signal } from "../../../async/signal.ts";
import type { Core } from "../../core.ts";

const TYPING_PAUSE_MS = 120;

/** The view that is searched. */
interface Searched {
  sourceId: string;
  /** The matches as they come in this view, and which is the first from where the writer is. */
  arrange(matches: Span[]): { matches: Span[]; current: number };
  show(match: Span): void;
}

/** Finds words in the whole of the open source. */
export class SourceFinder {
  readonly isOpen = new Observable(false);
  /** The writer has asked for the field, which may be showing already. */
  readonly summoned = new Signal<void>();
  readonly words = new Observable("");
  /** Undefined until there is something to look for, and an answer. */
  readonly found = new Observable<{ matches: Span[]; current: number } | undefined>(undefined);
  readonly #search: Refresh;
  #answered = "";

  constructor(
    private readonly core: Core<"host" | "clock">,
    private readonly searched: Searched,
  ) {
    this.#search = new Refresh(core.clock, () => this.#find());
  }

  open(words = this.words.get()): void {
    this.isOpen.set(true);
    this.summoned.emit();
    if (words !== this.#answered) this.ask(words);
  }

  close(): void {
    this.isOpen.set(false);
    this.forget();
  }

  /** The text has changed beneath the matches. */
  forget(): void {
    this.#answered = "";
    this.found.set(undefined);
  }

  ask(words: string): void {
    this.words.set(words);
    this.#search.after(TYPING_PAUSE_MS);
  }

  step(to: "next" | "previous"): void {
    const by = to === "next" ? 1 : -1;
    const found = this.found.get();
    if (this.words.get() !== this.#answered) return this.#search.after(0);
    if (found) this.#show(found.matches, (found.current + by + found.matches.length) % found.matches.length);
  }

  async #find(): Promise<void> {
    const words = this.words.get();
    if (!words.trim()) return this.forget();
    const spans = await this.core.host.ask("source.find", { sourceId: this.searched.sourceId, words });
    if (!spans || words !== this.words.get() || !this.isOpen.get()) return;
    this.#answered = words;
    const { matches, current } = this.searched.arrange(spans);
    this.#show(matches, current);
  }

  #show(matches: Span[], current: number): void {
    this.found.set({ matches, current });
    if (matches[current]) this.searched.show(matches[current]);
  }
}
