import { z } from "zod";
import { Highlight } from "../../../../domain/evidence/highlights/highlight.ts";
import { Refresh } from "../../../async/refresh.ts";
import { Observable } from "../../../async/signal.ts";
import type { Core } from "../../core.ts";

const SAVE_DELAY_MS = 400;

type ById = Record<string, Highlight>;

/** Notes are saved as they are typed. Until then the window keeps them, with their project and through a reload. */
export class NoteDrafts {
  /** What has been typed since the project was opened, by the id of its highlight. Lists may lag behind it. */
  readonly typed = new Observable<Record<string, string>>({});
  readonly #unsaved: Observable<ById>;
  readonly #saving: Refresh;

  constructor(private readonly core: Core<"host" | "clock" | "feed" | "drafts" | "alerts">) {
    this.#saving = new Refresh(core.clock, () => this.#save());
    this.#unsaved = core.drafts.keep("notes", z.record(z.string(), Highlight), new Observable<ById>({}));
    core.feed.projectId.subscribe(() => void this.#saving.now());
    core.feed.stream.snapshots.subscribe(() => {
      this.typed.set(
        Object.fromEntries(Object.values(this.#unsaved.get()).map(({ id, note }) => [id, note])),
      );
      void this.#saving.now();
    });
  }

  write(highlight: Highlight, note: string): void {
    this.typed.set({ ...this.typed.get(), [highlight.id]: note });
    this.#unsaved.set({ ...this.#unsaved.get(), [highlight.id]: { ...highlight, note } });
    this.#saving.after(SAVE_DELAY_MS);
  }

  /** The highlight with its latest note, which will now not be saved, since that would bring it back. */
  take(highlight: Highlight): Highlight {
    this.#drop(highlight.id);
    return { ...highlight, note: this.typed.get()[highlight.id] ?? highlight.note };
  }

  #drop(id: string): void {
    const { [id]: _dropped, ...others } = this.#unsaved.get();
    this.#unsaved.set(others);
  }

  async #save(): Promise<void> {
    const saves = Object.values(this.#unsaved.get()).map(async (highlight) => {
      const saved = await this.core.host.attempt("highlight.save", highlight);
      if (!saved.ok && saved.code !== "no-such-source")
        this.core.alerts.raise(`Your note is not saved yet, and this window keeps it. ${saved.message}`);
      else if (this.#unsaved.get()[highlight.id] === highlight) this.#drop(highlight.id);
    });
    await Promise.all(saves);
  }
}
