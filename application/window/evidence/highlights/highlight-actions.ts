import { figure } from "../../../../domain/counted.ts";
import {
  isSameExcerpt,
  MAX_SELECTED_CHARACTERS,
  type Excerpt,
  type Highlight,
} from "../../../../domain/evidence/highlights/highlight.ts";
import { pageAt } from "../../../../domain/library/reader/source-map.ts";
import { Observable } from "../../../async/signal.ts";
import type { Core } from "../../core.ts";
import type { SourceReader } from "../../library/source-reader.ts";
import { HighlightList } from "./highlight-list.ts";
import { NoteDrafts } from "./note-drafts.ts";
import { OpenHighlights } from "./open-highlights.ts";

const TOO_LONG = `A highlight can hold ${figure(MAX_SELECTED_CHARACTERS)} characters, about six pages. Select fewer words.`;

/** Makes, annotates and removes highlights. */
export class HighlightActions {
  readonly open: OpenHighlights;
  readonly notes: NoteDrafts;
  readonly list: HighlightList;
  /** The highlight whose note is being written in the reader. */
  readonly notingId = new Observable<string | undefined>(undefined);
  /** Takes back what was done since the source was opened, the last first. */
  #undos: (() => unknown)[] = [];

  constructor(
    private readonly core: Core<"host" | "clock" | "feed" | "drafts" | "alerts" | "newId">,
    private readonly reader: SourceReader,
  ) {
    this.open = new OpenHighlights(core, reader);
    this.notes = new NoteDrafts(core);
    this.list = new HighlightList(core);
    reader.current.subscribe(() => (this.#undos = []));
    reader.pressedMarkId.subscribe(() => this.notingId.set(undefined));
  }

  /** The words that are selected in the reader. */
  selected(): Excerpt | undefined {
    const [open, selection] = [this.reader.current.get(), this.reader.selection.get()];
    if (!open || !selection) return undefined;
    const { quote, heading, page, offset = 0 } = selection;
    const map = open.map.get();
    const lastPage = map && pageAt(map, offset + quote.length - 1);
    return {
      sourceId: open.sourceId,
      quote,
      heading,
      page,
      offset,
      ...(lastPage !== page && { lastPage }),
    };
  }

  /** What the reader's tools act on: the selection, or else the highlight that was pressed. */
  target(): Excerpt | Highlight | undefined {
    return this.selected() ?? this.open.byId.get().get(this.reader.pressedMarkId.get() ?? "");
  }

  /** Words that are highlighted already keep the highlight that they have. */
  highlight(excerpt: Excerpt): Highlight | undefined {
    if (excerpt.quote.length > MAX_SELECTED_CHARACTERS) {
      this.core.alerts.raise(TOO_LONG);
      return undefined;
    }
    const present = this.open.byId
      .get()
      .values()
      .find((each) => isSameExcerpt(each, excerpt));
    if (present) {
      this.reader.pressedMarkId.set(present.id);
      return present;
    }
    const highlight = { ...excerpt, id: this.core.newId(), note: "" };
    this.#undos.push(() => this.#remove(highlight));
    void this.#put(highlight);
    return highlight;
  }

  beginNote(excerpt: Excerpt): void {
    const id = this.highlight(excerpt)?.id;
    if (!id) return;
    this.reader.pressedMarkId.set(id);
    this.notingId.set(id);
  }

  async remove(highlight: Highlight): Promise<void> {
    const putBack = await this.#remove(highlight);
    if (putBack) this.#undos.push(putBack);
  }

  undo(): void {
    this.#undos.pop()?.();
  }

  async #put(highlight: Highlight): Promise<void> {
    this.open.apply([highlight], []);
    if ((await this.core.host.ask("highlight.save", highlight)) === undefined) this.open.reload();
  }

  /** Gives the way to put it back, which is also offered. */
  async #remove(shown: Highlight): Promise<(() => void) | undefined> {
    const { host, alerts } = this.core;
    const highlight = this.notes.take(this.open.byId.get().get(shown.id) ?? shown);
    if (this.reader.pressedMarkId.get() === highlight.id) this.reader.deselect();
    if ((await host.ask("highlight.remove", { id: highlight.id })) === undefined) {
      this.notes.write(highlight, highlight.note);
      return undefined;
    }
    const putBack = () => {
      withdraw();
      this.#undos = this.#undos.filter((undo) => undo !== putBack);
      void this.#put(highlight);
    };
    const message = highlight.note ? "Removed the highlight and its note." : "Removed the highlight.";
    const withdraw = alerts.offer({ message, label: "Undo", run: putBack });
    return putBack;
  }
}
