import type { SubjectPage, SubjectQuery } from "../../../domain/evidence/book-facts/listing.ts";
import type { Result } from "../../../domain/result.ts";
import { Refresh } from "../../async/refresh.ts";
import { Observable } from "../../async/signal.ts";
import type { Core } from "../core.ts";

const SUBJECTS_A_PAGE = 60;
const FACTS_A_PAGE = 30;
/** Lets a burst of saves, or of reviewed pages, end. */
const SETTLE_MS = 250;
const EVERYTHING: SubjectQuery = { query: "", limit: SUBJECTS_A_PAGE };

/** The facts of the book, as an index of its subjects. It costs nothing while it is not on show. */
export class SubjectIndex {
  readonly query = new Observable(EVERYTHING);
  readonly page = new Observable<Result<SubjectPage> | undefined>(undefined);
  readonly #refresh: Refresh;
  #isWatched = false;

  constructor(private readonly core: Core<"host" | "clock" | "feed">) {
    const { clock, feed } = core;
    this.#refresh = new Refresh(clock, () => this.#load());
    const refresh = () => void this.#refresh.now();
    this.query.subscribe(refresh);
    feed.stream.snapshots.subscribe(refresh);
    feed.projectId.subscribe(() => {
      this.page.set(undefined);
      this.query.set(EVERYTHING);
    });
    feed.stream.deliveries.subscribe(({ event: { type } }) => {
      if (this.#isWatched && (type === "bookFacts.changed" || type.startsWith("document.")))
        this.#refresh.after(SETTLE_MS);
    });
  }

  /** Returns the way to stop. */
  watch(): () => void {
    this.#isWatched = true;
    void this.#refresh.now();
    return () => void (this.#isWatched = false);
  }

  search(query: string): void {
    this.query.set({ ...EVERYTHING, query });
  }

  showMoreSubjects(): void {
    const asked = this.query.get();
    this.query.set({ ...asked, limit: asked.limit + SUBJECTS_A_PAGE });
  }

  /** Opens the subject, or shows more of it. */
  showFactsOf(key: string): void {
    const asked = this.query.get();
    const shown = asked.open?.key === key ? asked.open.limit : 0;
    this.query.set({ ...asked, open: { key, limit: shown + FACTS_A_PAGE } });
  }

  close(key: string): void {
    this.query.set({ ...this.query.get(), open: { key, limit: 0 } });
  }

  async #load(): Promise<void> {
    const { host, feed } = this.core;
    const projectId = feed.projectId.get();
    if (!this.#isWatched || !projectId) return;
    const page = await host.attempt("bookFacts.list", { projectId, ...this.query.get() });
    if (projectId === feed.projectId.get()) this.page.set(page);
  }
}
