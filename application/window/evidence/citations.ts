import { isPrintedPageUnknown } from "../../../domain/evidence/evidence.ts";
import { footnoteFor } from "../../../domain/evidence/footnote.ts";
import type { Excerpt } from "../../../domain/evidence/highlights/highlight.ts";
import { paragraphsOfQuote, type Quotation } from "../../../domain/evidence/highlights/quoting.ts";
import { isRecognisedPage } from "../../../domain/library/scan/recognition.ts";
import type { Source } from "../../../domain/library/source/source.ts";
import type { Core } from "../core.ts";
import type { SourceReader } from "../library/source-reader.ts";

const PAGE_UNKNOWN =
  "The printed page is unknown, so the note gives the PDF’s. You can set it in the source.";
const MAY_BE_MISREAD = "These words were recognised from a scan. Compare them with the page.";

type Place = Omit<Excerpt, "sourceId"> & { sourceId?: string | undefined };

/** The one way by which a source's words and places enter the draft. */
export class Citations {
  /** Tells a typesetter's hyphen from a compound's. Loaded when some words first have one at a line's end. */
  #dictionary: ReadonlySet<string> | undefined;

  constructor(
    private readonly core: Core<"feed" | "activeDocument" | "alerts" | "formats">,
    private readonly reader: SourceReader,
  ) {
    // A copy cannot wait for it.
    reader.selection.subscribe((selected) => void this.#prepare(selected?.quote ?? ""));
  }

  cite(place: Place): void {
    const source = this.#sourceOf(place);
    if (!source) return;
    if (this.core.activeDocument.draft?.footnoteSentence(footnoteFor(source, place)))
      this.#tellOfDoubt(place);
    else this.core.alerts.raise("A footnote cannot go there. Put the caret in a sentence, and cite again.");
  }

  async quote(place: Place): Promise<void> {
    const { draft } = this.core.activeDocument;
    await this.#prepare(place.quote);
    const quotation = this.quotationOf(place);
    if (!quotation || !draft || draft !== this.core.activeDocument.draft) return;
    draft.quote(quotation);
    this.#tellOfDoubt(
      place,
      isRecognisedPage(this.#sourceOf(place)!, place.page) ? MAY_BE_MISREAD : undefined,
    );
  }

  quotationOf(place: Place): Quotation | undefined {
    const [paragraphs, source] = [paragraphsOfQuote(place.quote, this.#dictionary), this.#sourceOf(place)];
    return source && paragraphs.length > 0 ? { paragraphs, footnote: footnoteFor(source, place) } : undefined;
  }

  #sourceOf({ sourceId }: Place): Source | undefined {
    return this.core.feed.sources.get().find(({ id }) => id === sourceId);
  }

  #tellOfDoubt(place: Place, doubt?: string): void {
    const isUnknown = isPrintedPageUnknown({ ...place, source: "" }, this.#sourceOf(place)!);
    const message = [doubt, isUnknown && PAGE_UNKNOWN].filter(Boolean).join(" ");
    if (message) this.core.alerts.offer({ message, label: "Open", run: () => this.reader.open(place) });
  }

  async #prepare(quote: string): Promise<void> {
    if (quote.includes("-\n"))
      this.#dictionary ??= await this.core.formats.englishWords().catch(() => undefined);
  }
}
