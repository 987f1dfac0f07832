import { clamp } from "@mantine/hooks";
import { Observable } from "../../../../application/async/signal.ts";
import type { OpenSource } from "../../../../application/window/library/reader/open-source.ts";
import type { Position } from "../../../../domain/library/reader/position.ts";
import { partAt } from "../../../../domain/library/reader/source-map.ts";
import type { Span } from "../../../../domain/manuscript/text/fold.ts";
import type { ShownText } from "./shown-text.ts";

/** What lies this far below the top of the view is what is being read. */
const READING_LINE_PX = 96;
const DRAWN_BEYOND_PX = 500;
const PAGE_GAP_PX = 8;
/** Enough words to be sure that some of them show. */
const LOOK_AHEAD_CHARACTERS = 400;

const NOT_ON_THE_PAGE = "These words cannot be marked on the page itself, so this is its text.";

/** A scrolling column of sheets, each a real page or a part of the text. It goes where it is sent, and holds its place. */
export class SheetView {
  /** The first and last sheets to draw. */
  readonly near = new Observable<readonly [number, number]>([0, -1]);
  /** By sheet, of those that are drawn. */
  readonly texts = new Observable<ReadonlyMap<number, ShownText>>(new Map());
  #scroller!: HTMLElement;
  /** The sheet at the reading line, and how things lay when it was last looked at. */
  #held: { index: number; top: number; height: number; scrollTop: number } | undefined;

  constructor(
    private readonly open: OpenSource,
    private readonly isText: boolean,
  ) {}

  /** The scroller's first child holds the sheets. */
  readonly attach = (scroller: HTMLElement): (() => void) => {
    this.#scroller = scroller;
    const resizes = new ResizeObserver(this.#look);
    for (const element of [scroller, scroller.firstElementChild!]) resizes.observe(element);
    scroller.addEventListener("scroll", this.#look);
    const { destination, map } = this.open;
    const stops = [destination, map, this.texts].map(({ subscribe }) => subscribe(this.#look));
    return () => {
      resizes.disconnect();
      scroller.removeEventListener("scroll", this.#look);
      for (const stop of stops) stop();
    };
  };

  /** Gives a function that takes it away again. */
  add(index: number, text: ShownText): () => void {
    this.texts.set(new Map(this.texts.get()).set(index, text));
    return () => this.texts.set(new Map([...this.texts.get()].filter(([, each]) => each !== text)));
  }

  get #sheets() {
    return this.#scroller.firstElementChild!.children as HTMLCollectionOf<HTMLElement>;
  }

  readonly #look = (): void => {
    if (this.open.showsText.get() !== this.isText || this.#sheets.length === 0) return;
    this.#holdPlace();
    if (this.open.destination.get()) this.#travel();
    else if (this.#scroller.scrollTop !== this.#held?.scrollTop) this.open.moveTo(this.#position());
    const { scrollTop, clientHeight } = this.#scroller;
    const index = this.#sheetAt(scrollTop + READING_LINE_PX);
    const { offsetTop: top, offsetHeight: height } = this.#sheets[index]!;
    this.#held = { index, top, height, scrollTop };
    const near = [
      this.#sheetAt(scrollTop - DRAWN_BEYOND_PX),
      this.#sheetAt(scrollTop + clientHeight + DRAWN_BEYOND_PX),
    ] as const;
    if (String(near) !== String(this.near.get())) this.near.set(near);
  };

  /** Sheets change size as they are drawn and zoomed, and what is being read must not move. */
  #holdPlace(): void {
    const [held, sheet] = [this.#held, this.#held && this.#sheets[this.#held.index]];
    if (!held || !sheet || (sheet.offsetTop === held.top && sheet.offsetHeight === held.height)) return;
    const fraction = (held.scrollTop + READING_LINE_PX - held.top) / held.height;
    if (held.scrollTop > 0) this.#scrollTo(sheet.offsetTop + fraction * sheet.offsetHeight);
    const hasReflowed = this.isText && sheet.offsetHeight !== held.height && this.texts.get().has(held.index);
    this.#held = {
      ...held,
      top: sheet.offsetTop,
      height: sheet.offsetHeight,
      scrollTop: this.#scroller.scrollTop,
    };
    if (hasReflowed && held.scrollTop > 0 && !this.open.destination.get())
      this.open.destination.set(this.open.position.get());
  }

  #travel(): void {
    const destination = this.open.resolve(this.open.destination.get()!);
    if (!destination) return;
    const { page = 1, fraction, offset, words } = destination;
    const wanted = this.isText ? partAt(this.open.map.get()!, offset ?? 0) : page - 1;
    const index = clamp(wanted, 0, this.#sheets.length - 1);
    const [{ offsetTop, offsetHeight }, text] = [this.#sheets[index]!, this.texts.get().get(index)];
    const range = offset === undefined ? undefined : text?.rangeOf(words ?? lineFrom(offset));
    if (range) this.#reveal(range, words !== undefined);
    else if (fraction !== undefined && !this.isText) this.#scrollTo(offsetTop + fraction * offsetHeight);
    else this.#scrollTo(offsetTop + READING_LINE_PX - PAGE_GAP_PX);
    if (offset !== undefined && !text) return;
    if (words && !range && !this.isText) return this.open.fallBackOnText(NOT_ON_THE_PAGE);
    // The view may be unable to scroll so far, or have another column at the same height.
    const position = this.#position();
    const onPage = {
      page: index + 1,
      fraction: (this.#scroller.scrollTop + READING_LINE_PX - offsetTop) / offsetHeight,
    };
    this.#held = { index, top: offsetTop, height: offsetHeight, scrollTop: this.#scroller.scrollTop };
    this.open.arrive({ ...(!this.isText && onPage), offset: offset ?? position.offset });
  }

  /** Words that are well in sight already stay where they are. */
  #reveal(range: Range, mayStay: boolean): void {
    const [scroller, box] = [this.#scroller, this.#scroller.getBoundingClientRect()];
    const first = range.getClientRects()[0] ?? range.getBoundingClientRect();
    const isInSight =
      first.top > box.top + READING_LINE_PX &&
      range.getBoundingClientRect().bottom < box.top + box.height * 0.6;
    if (!mayStay || !isInSight) this.#scrollTo(scroller.scrollTop + first.top + first.height / 2 - box.top);
    if (first.left < box.left || first.right > box.right) scroller.scrollLeft += first.left - box.left - 24;
  }

  #position(): Position {
    const line = this.#scroller.scrollTop + READING_LINE_PX;
    const index = this.#sheetAt(line);
    const { offsetTop, offsetHeight } = this.#sheets[index]!;
    const fraction = (line - offsetTop) / offsetHeight;
    const y = this.#scroller.getBoundingClientRect().top + READING_LINE_PX;
    const offset = this.texts.get().get(index)?.offsetAt(y);
    if (!this.isText) return { page: index + 1, fraction, offset };
    const { from = 0, to = 0 } = this.open.map.get()?.parts[index] ?? {};
    return { offset: offset ?? Math.round(from + clamp(fraction, 0, 1) * (to - from)) };
  }

  #scrollTo(readingLine: number): void {
    this.#scroller.scrollTop = readingLine - READING_LINE_PX;
  }

  #sheetAt(y: number): number {
    const sheets = this.#sheets;
    let [first, last] = [0, sheets.length - 1];
    while (first < last) {
      const middle = (first + last + 1) >> 1;
      if (sheets[middle]!.offsetTop <= y) first = middle;
      else last = middle - 1;
    }
    return first;
  }
}

const lineFrom = (from: number): Span => ({ from, to: from + LOOK_AHEAD_CHARACTERS });
