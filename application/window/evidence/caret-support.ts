import { MAX_QUERY_CHARACTERS, type FoundPassage } from "../../../domain/evidence/evidence.ts";
import { ok, type Result } from "../../../domain/result.ts";
import { Refresh } from "../../async/refresh.ts";
import { Observable } from "../../async/signal.ts";
import { isReturn } from "../../rpc/outage.ts";
import type { Core } from "../core.ts";

const CARET_REST_MS = 300;
const PASSAGES_SHOWN = 5;

export interface Support {
  sentence: string;
  found: Result<{ passages: FoundPassage[] }>;
}

/** The source passages that bear on the sentence at the caret. It does nothing unless they are on show. */
export class CaretSupport {
  readonly current = new Observable<Support | undefined>(undefined);
  readonly #refresh: Refresh;
  #isWatched = false;

  constructor(private readonly core: Core<"host" | "clock" | "feed" | "activeDocument">) {
    const { host, clock, feed } = core;
    this.#refresh = new Refresh(clock, () => this.#look());
    feed.sources.subscribe(() => this.noteCaret());
    host.subscribe((notice) => isReturn(notice) && this.noteCaret());
  }

  /** Returns the way to stop. */
  watch(): () => void {
    this.#isWatched = true;
    void this.#refresh.now();
    return () => {
      this.#isWatched = false;
      this.current.set(undefined);
    };
  }

  noteCaret(): void {
    if (this.#isWatched) this.#refresh.after(CARET_REST_MS);
  }

  async #look(): Promise<void> {
    const projectId = this.core.feed.projectId.get();
    const sentence = this.core.activeDocument.draft?.caretSentence().slice(0, MAX_QUERY_CHARACTERS) ?? "";
    const request = { query: sentence, limit: PASSAGES_SHOWN, isClaim: true };
    const found =
      projectId && sentence
        ? await this.core.host.attempt("evidence.search", { projectId, ...request })
        : ok({ passages: [] });
    if (this.#isWatched) this.current.set({ sentence, found });
  }
}
