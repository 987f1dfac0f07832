import type { Sought } from "../../../../domain/evidence/locator.ts";
import { nextZoom, type Position } from "../../../../domain/library/reader/position.ts";
import { pageAt, startOfPage, type SourceMap } from "../../../../domain/library/reader/source-map.ts";
import { filePage } from "../../../../domain/library/source/page-numbering.ts";
import type { Source } from "../../../../domain/library/source/source.ts";
import type { Span } from "../../../../domain/manuscript/text/fold.ts";
import type { Cancel } from "../../../async/clock.ts";
import { Observable } from "../../../async/signal.ts";
import type { Core } from "../../core.ts";
import { Original, UnreadableOriginal } from "./original.ts";
import { SourceFinder } from "./source-finder.ts";

/** After the last scroll. */
const BOOKMARK_DELAY_MS = 400;

/** With `words`, the view must show them. A page with no `fraction` is shown from its top. */
export type Destination = Position & { words?: Span };

export interface ContentsEntry {
  title: string;
  level: number;
  position: Position;
}

/** One source in the reader: how it is shown, where it is being read, and what is marked in it. */
export class OpenSource {
  readonly sourceId: string;
  /** Whether there is an original to look at, as well as the text. */
  readonly hasPages: boolean;
  readonly showsText: Observable<boolean>;
  /** Undefined fits each page to the width. */
  readonly zoom: Observable<number | undefined>;
  readonly map = new Observable<SourceMap | undefined>(undefined);
  readonly position: Observable<Position>;
  /** Where the view is to go. It calls `arrive` once it is there. */
  readonly destination: Observable<Destination | undefined>;
  /** The words of the place that was opened. */
  readonly quoted = new Observable<Span | undefined>(undefined);
  /** Why the pane does not show quite what was asked for. */
  readonly remark = new Observable<string | undefined>(undefined);
  readonly showsContents = new Observable(false);
  readonly finder: SourceFinder;
  readonly original: Original;
  #fittedZoom = 1;
  #readOutline: (() => Promise<ContentsEntry[]>) | undefined;
  /** The writer's choice, which a place that the pages cannot show does not change. */
  #prefersText: boolean;
  #mapping: Promise<void> | undefined;
  #requests = 0;
  #cancelBookmark: Cancel | undefined;

  constructor(
    private readonly core: Core<"host" | "clock">,
    { id, details: { kind, bookmark } }: Source,
  ) {
    const { showsText = false, zoom, ...position } = bookmark ?? {};
    this.sourceId = id;
    this.original = new Original(core.host, id);
    this.hasPages = kind === "pdf" || kind === "picture";
    this.#prefersText = showsText || !this.hasPages;
    this.showsText = new Observable(this.#prefersText);
    this.zoom = new Observable(zoom);
    this.zoom.subscribe(() => this.#bookmarkSoon());
    this.position = new Observable<Position>(position);
    this.destination = new Observable<Destination | undefined>(position);
    // The other view takes up where this one was, or was going.
    this.showsText.subscribe(() =>
      this.destination.set({ ...(this.destination.get() ?? this.position.get()) }),
    );
    const mapIfNeeded = () => {
      const { words, offset, fraction } = this.destination.get() ?? {};
      if (this.showsText.get() || words || (offset !== undefined && fraction === undefined))
        void this.loadMap();
    };
    this.destination.subscribe(mapIfNeeded);
    mapIfNeeded();
    this.finder = new SourceFinder(core, {
      sourceId: id,
      arrange: (matches) => this.#arrange(matches),
      show: (words) => this.goTo({ words }),
    });
  }

  /** Reads the whole text, so a first page is drawn before this unless it is needed to know which. */
  loadMap(): Promise<void> {
    return (this.#mapping ??= this.core.host
      .attempt("source.map", { sourceId: this.sourceId })
      .then((map) => (map.ok ? this.map.set(map.value) : this.remark.set(map.message))));
  }

  /** The source's text has been replaced. */
  readText(): void {
    this.quoted.set(undefined);
    this.finder.forget();
    if (this.map.get() && this.showsText.get()) this.goTo(this.position.get());
    this.#mapping = undefined;
    void this.loadMap();
  }

  async locate(places: Sought[]): Promise<(Span | null)[]> {
    const located = await this.core.host.attempt("source.locate", { sourceId: this.sourceId, places });
    return located.ok ? located.value : [];
  }

  async showPlace(place: Sought): Promise<void> {
    this.showsText.set(this.#prefersText);
    this.showsContents.set(false);
    this.remark.set(undefined);
    this.quoted.set(undefined);
    // The page can be drawn while its words are looked for.
    if (place.page !== undefined && place.page !== this.position.get().page) this.goTo({ page: place.page });
    const request = ++this.#requests;
    const [[words]] = await Promise.all([this.locate([place]), this.loadMap()]);
    if (request !== this.#requests) return;
    if (words === null) this.remark.set("The quoted words are not in this source.");
    if (!words) return;
    this.quoted.set(words);
    this.goTo({ words });
  }

  goTo(destination: Destination): void {
    this.#requests++;
    this.destination.set({ ...destination });
  }

  /** Fills in what the view needs from what the other view knew. Undefined until the map has come. */
  resolve(destination: Destination): Destination | undefined {
    const [map, offset] = [this.map.get(), destination.words?.from ?? destination.offset];
    if (this.showsText.get())
      return map && { ...destination, offset: offset ?? startOfPage(map, destination.page ?? 1) };
    if (destination.page !== undefined && (destination.fraction !== undefined || offset === undefined))
      return { page: destination.page, fraction: destination.fraction };
    if (offset === undefined) return { page: 1 };
    return map && { ...destination, offset, page: pageAt(map, offset) ?? 1 };
  }

  arrive(position: Position): void {
    this.destination.set(undefined);
    this.moveTo(position);
  }

  moveTo(position: Position): void {
    const map = this.map.get();
    const page = position.page ?? (map && pageAt(map, position.offset ?? 0));
    if (JSON.stringify({ ...position, page }) === JSON.stringify(this.position.get())) return;
    this.position.set({ ...position, page });
    this.#bookmarkSoon();
  }

  switchView(): void {
    if (!this.hasPages) return;
    this.#prefersText = !this.showsText.get();
    this.remark.set(undefined);
    this.showsText.set(this.#prefersText);
    this.#bookmarkSoon();
  }

  /** For when the pages cannot show what was asked for. */
  fallBackOnText(why: string): void {
    this.remark.set(why);
    this.showsText.set(true);
  }

  failToDraw(error: unknown): void {
    const why = error instanceof UnreadableOriginal ? error.message : "The original cannot be drawn.";
    this.fallBackOnText(`${why} This is its text.`);
  }

  /** By its printed number, or failing that its place in the file. False if there is no such page. */
  goToPage(source: Source, typed: string): boolean {
    const counted = /^\d+$/.test(typed.trim()) ? Number(typed) : 0;
    const isInFile = counted >= 1 && counted <= (source.details.pageCount ?? 1);
    const page = filePage(source, typed) ?? (isInFile ? counted : undefined);
    this.remark.set(page ? undefined : `There is no page “${typed.trim()}” in this source.`);
    if (page) this.goTo({ page });
    return page !== undefined;
  }

  /** The zoom at which the page in view fits the width, from which zooming starts. */
  fitTo(zoom: number): void {
    this.#fittedZoom = zoom;
  }

  zoomBy(by: 1 | -1): void {
    this.zoom.set(nextZoom(this.zoom.get() ?? this.#fittedZoom, by));
  }

  /** The file's own table of contents, while its pages are open. */
  offerOutline(read: (() => Promise<ContentsEntry[]>) | undefined): void {
    this.#readOutline = read;
  }

  async contents(): Promise<ContentsEntry[]> {
    const outline = (await this.#readOutline?.()) ?? [];
    if (outline.length > 0) return outline;
    await this.loadMap();
    const map = this.map.get();
    return (map?.headings ?? []).map(({ offset, ...heading }) => ({
      ...heading,
      position: { offset, page: pageAt(map!, offset) },
    }));
  }

  close(): void {
    this.finder.close();
    if (this.#cancelBookmark) this.#bookmark();
  }

  /** On the real pages, a note comes with its page and not after the whole text. */
  #arrange(spans: Span[]) {
    const [map, going] = [this.map.get(), this.destination.get()];
    const { page = 1, offset = 0 } = (going && this.resolve(going)) ?? this.position.get();
    const pageOf = ({ from }: Span) => (this.showsText.get() || !map ? page : (pageAt(map, from) ?? page));
    const paged = spans.map((span) => ({ span, page: pageOf(span) })).sort((a, b) => a.page - b.page);
    const next = paged.findIndex(
      (each) => each.page > page || (each.page === page && each.span.from >= offset),
    );
    return { matches: paged.map(({ span }) => span), current: Math.max(0, next) };
  }

  #bookmarkSoon(): void {
    this.#cancelBookmark?.();
    this.#cancelBookmark = this.core.clock.after(BOOKMARK_DELAY_MS, () => this.#bookmark());
  }

  /** A refusal is not worth an alert: the source has gone, or something graver is being reported. */
  #bookmark(): void {
    this.#cancelBookmark?.();
    this.#cancelBookmark = undefined;
    const bookmark = { ...this.position.get(), showsText: this.#prefersText, zoom: this.zoom.get() };
    void this.core.host.attempt("source.setDetails", { sourceId: this.sourceId, changes: { bookmark } });
  }
}
