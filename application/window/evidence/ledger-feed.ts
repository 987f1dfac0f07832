import type { Coverage } from "../../../domain/evidence/coverage.ts";
import type { LedgerPage, LedgerQuery } from "../../../domain/evidence/ledger.ts";
import { Refresh } from "../../async/refresh.ts";
import { Observable } from "../../async/signal.ts";
import type { Core } from "../core.ts";

export const CLAIMS_A_PAGE = 40;
/** Verdicts arrive in batches, one commit each. */
const BATCH_MS = 200;

export type ClaimFilter = Omit<LedgerQuery, "documentId">;

/** The window's view of the partner's verdicts, and of how much it has read. */
export class LedgerFeed {
  readonly filter = new Observable<ClaimFilter>({ isWholeProject: false, limit: CLAIMS_A_PAGE });
  readonly page = new Observable<LedgerPage>({ entries: [], counts: {}, margin: {} });
  readonly coverage = new Observable<Coverage[] | undefined>(undefined);
  readonly #refresh: Refresh;
  #isCoverageWatched = false;

  constructor(private readonly core: Core<"host" | "clock" | "feed" | "activeDocument">) {
    const { clock, feed, activeDocument } = core;
    this.#refresh = new Refresh(clock, () => this.#load());
    this.filter.subscribe(() => this.refresh());
    activeDocument.current.subscribe(() => this.#refresh.after(BATCH_MS));
    // Reading is recorded as a cycle ends, with no event of its own.
    feed.partner.subscribe(() => this.#isCoverageWatched && this.#refresh.after(BATCH_MS));
    feed.stream.deliveries.subscribe(({ event }) => {
      if (event.type === "claims.changed") this.#refresh.after(BATCH_MS);
    });
  }

  refresh(): void {
    void this.#refresh.now();
  }

  /** Returns the way to stop. */
  watchCoverage(): () => void {
    this.#isCoverageWatched = true;
    this.refresh();
    return () => void (this.#isCoverageWatched = false);
  }

  async #load(): Promise<void> {
    const { host, feed } = this.core;
    const projectId = feed.projectId.get();
    const documentId = this.core.activeDocument.id;
    if (!projectId || !documentId) return;
    const page = await host.attempt("claims.list", { projectId, documentId, ...this.filter.get() });
    if (page.ok) this.page.set(page.value);
    if (!this.#isCoverageWatched) return;
    const coverage = await host.attempt("claims.coverage", { projectId });
    if (coverage.ok) this.coverage.set(coverage.value);
  }
}
