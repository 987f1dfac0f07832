import type { Highlight } from "../../../../domain/evidence/highlights/highlight.ts";
import { Refresh } from "../../../async/refresh.ts";
import { Observable } from "../../../async/signal.ts";
import type { Core } from "../../core.ts";
import type { Mark, SourceReader } from "../../library/source-reader.ts";

const looksTheSame = (a: Highlight | undefined, b: Highlight): boolean =>
  a?.quote === b.quote && a.offset === b.offset && !a.note === !b.note;

/** The highlights of the source that is open, which the reader paints. */
export class OpenHighlights {
  readonly byId = new Observable<ReadonlyMap<string, Highlight>>(new Map());
  #loaded: { sourceId: string | undefined; sequence: number } = { sourceId: undefined, sequence: 0 };
  /** The reader looks for the words of a mark only once. */
  readonly #marks = new WeakMap<Highlight, Mark>();
  readonly #refresh: Refresh;

  constructor(
    private readonly core: Core<"host" | "clock" | "feed">,
    private readonly reader: SourceReader,
  ) {
    this.#refresh = new Refresh(core.clock, () => this.#load());
    reader.current.subscribe(() => this.reload());
    core.feed.stream.snapshots.subscribe(() => this.reload());
    core.feed.stream.deliveries.subscribe(({ event }) => {
      if (event.type === "highlights.changed" && event.sourceId === this.#loaded.sourceId)
        void this.#refresh.now();
    });
  }

  reload(): void {
    this.#loaded = { sourceId: this.reader.current.get()?.sourceId, sequence: 0 };
    void this.#refresh.now();
  }

  /** Also ahead of storage, so that a note can be begun at once. */
  apply(put: Highlight[], removed: string[]): void {
    const before = this.byId.get();
    const after = new Map(before);
    for (const id of removed) after.delete(id);
    for (const highlight of put)
      if (highlight.sourceId === this.#loaded.sourceId) after.set(highlight.id, highlight);
    this.byId.set(after);
    if (after.size === before.size && put.every((each) => looksTheSame(before.get(each.id), each))) return;
    const worded = [...after.values()].filter(({ quote }) => quote);
    this.reader.marks.set(worded.map((highlight) => this.#markOf(highlight)));
  }

  #markOf(highlight: Highlight): Mark {
    const { id, note, ...place } = highlight;
    const mark = this.#marks.get(highlight) ?? { id, place, hasNote: note !== "" };
    this.#marks.set(highlight, mark);
    return mark;
  }

  async #load(): Promise<void> {
    const loaded = this.#loaded;
    const { sourceId, sequence: after } = loaded;
    const stale = after === 0 ? [...this.byId.get().keys()] : [];
    const changes = sourceId && (await this.core.host.attempt("highlights.changes", { sourceId, after }));
    if (!changes || !changes.ok || loaded !== this.#loaded) return;
    loaded.sequence = changes.value.sequence;
    const { put, removed } = changes.value;
    this.apply(put, [...stale, ...removed]);
    const earlier = after === 0 ? [] : this.reader.removedMarkIds.get();
    this.reader.removedMarkIds.set([...earlier, ...removed].filter((id) => !this.byId.get().has(id)));
  }
}
