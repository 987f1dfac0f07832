import type { HighlightPage, HighlightQuery } from "../../../../domain/evidence/highlights/listing.ts";
import type { Result } from "../../../../domain/result.ts";
import { Refresh } from "../../../async/refresh.ts";
import { Observable } from "../../../async/signal.ts";
import type { Core } from "../../core.ts";

export const HIGHLIGHTS_A_PAGE = 30;
/** Lets a burst of saves, or of imported files, end. */
const SETTLE_MS = 250;
const EVERYTHING: HighlightQuery = { query: "", limit: HIGHLIGHTS_A_PAGE };

/** The project's highlights that the writer asks for. It costs nothing while it is not on show. */
export class HighlightList {
  readonly query = new Observable(EVERYTHING);
  readonly page = new Observable<Result<HighlightPage> | undefined>(undefined);
  /** While a note is typed in it, so that a search or filter does not take the note from under the caret. */
  readonly isHeld = new Observable(false);
  readonly #refresh: Refresh;
  #isWatched = false;

  constructor(private readonly core: Core<"host" | "clock" | "feed">) {
    const { clock, feed } = core;
    this.#refresh = new Refresh(clock, () => this.#load());
    const refresh = () => void this.#refresh.now();
    this.query.subscribe(refresh);
    this.isHeld.subscribe(refresh);
    feed.stream.snapshots.subscribe(refresh);
    feed.projectId.subscribe(() => {
      this.page.set(undefined);
      this.isHeld.set(false);
      this.query.set(EVERYTHING);
    });
    feed.stream.deliveries.subscribe(({ event }) => {
      if (!this.#isWatched) return;
      if (event.type === "highlights.changed") refresh();
      else if ("projectRevision" in event || event.type === "source.changed") this.#refresh.after(SETTLE_MS);
    });
  }

  /** Returns the way to stop. */
  watch(): () => void {
    this.isHeld.set(false);
    this.#isWatched = true;
    void this.#refresh.now();
    return () => void (this.#isWatched = false);
  }

  async #load(): Promise<void> {
    const { host, feed } = this.core;
    const projectId = feed.projectId.get();
    if (!this.#isWatched || this.isHeld.get() || !projectId) return;
    const page = await host.attempt("highlights.list", { projectId, ...this.query.get() });
    if (projectId === feed.projectId.get()) this.page.set(page);
  }
}
