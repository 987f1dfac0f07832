import type { Evidence } from "../../../domain/evidence/evidence.ts";
import type { Sought } from "../../../domain/evidence/locator.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import type { Span } from "../../../domain/manuscript/text/fold.ts";
import { Observable } from "../../async/signal.ts";
import { NO_SUCH_SOURCE } from "../../storage/refusals.ts";
import type { Core } from "../core.ts";
import { OpenSource } from "./reader/open-source.ts";

/** Words that stay coloured whenever their source is open, such as a highlight. */
export interface Mark {
  id: string;
  place: Sought & { sourceId?: string | undefined };
  hasNote?: boolean;
}

/** The source that is open beside the draft. */
export class SourceReader {
  readonly current = new Observable<OpenSource | undefined>(undefined);
  /** The words that are selected in either view, in the source's own characters and with their exact place. */
  readonly selection = new Observable<Evidence | undefined>(undefined);
  /** Set by whoever keeps them. They may be of any source. */
  readonly marks = new Observable<Mark[]>([]);
  /** A page is drawn without the highlights of its own that the writer has removed. */
  readonly removedMarkIds = new Observable<string[]>([]);
  /** Those of the open source whose words were found. */
  readonly locatedMarks = new Observable<(Mark & Span)[]>([]);
  /** The mark that was last clicked, until something else in the source is. */
  readonly pressedMarkId = new Observable<string | undefined>(undefined);
  #source: Source | undefined;
  #locatings = 0;
  /** In the text as it is now, so that a new mark does not have all the others looked for again. */
  #spans = new WeakMap<Mark, Span | null>();

  constructor(private readonly core: Core<"host" | "clock" | "feed" | "alerts">) {
    this.marks.subscribe(() => void this.#locateMarks());
    core.feed.sources.subscribe((sources) => {
      const before = this.#source;
      this.#source = sources.find(({ id }) => id === before?.id);
      if (!this.#source) return this.close();
      if (this.#source.details.kind !== before?.details.kind) return this.#replace(this.#source);
      if (this.#source.bytes === before?.bytes) return;
      this.current.get()?.readText();
      this.#spans = new WeakMap();
      void this.#locateMarks();
    });
  }

  /** Shows the source where it was left, or at the quote, highlighted. */
  async open({ sourceId, quote, page, heading, offset }: Partial<Evidence>): Promise<void> {
    const source = this.core.feed.sources.get().find(({ id }) => id === sourceId);
    if (!source) return this.core.alerts.raise(NO_SUCH_SOURCE.message);
    if (source.id !== this.#source?.id) this.#replace(source);
    if (quote) await this.current.get()?.showPlace({ quote, page, heading, offset });
    else if (page !== undefined) this.current.get()?.goTo({ page });
  }

  close(): void {
    this.#replace(undefined);
  }

  /** Puts away the tools, and unselects the words. */
  deselect(): void {
    this.selection.set(undefined);
    this.pressedMarkId.set(undefined);
  }

  #replace(source: Source | undefined): void {
    if (!source && !this.current.get()) return;
    this.current.get()?.close();
    this.deselect();
    this.locatedMarks.set([]);
    this.#spans = new WeakMap();
    this.#source = source;
    this.current.set(source && new OpenSource(this.core, source));
    void this.#locateMarks();
  }

  async #locateMarks(): Promise<void> {
    const [open, locating] = [this.current.get(), ++this.#locatings];
    if (!open) return;
    const marks = this.marks.get().filter(({ place }) => place.sourceId === open.sourceId);
    const [known, unknown] = [this.#spans, marks.filter((mark) => !this.#spans.has(mark))];
    const spans = unknown.length > 0 ? await open.locate(unknown.map(({ place }) => place)) : [];
    for (const [index, span] of spans.entries()) known.set(unknown[index]!, span);
    if (locating !== this.#locatings) return;
    this.locatedMarks.set(
      marks.flatMap((mark) => {
        const span = known.get(mark);
        return span ? { ...mark, ...span } : [];
      }),
    );
  }
}
