import type { MarkKind, ProvenanceMark, Tally } from "../../../domain/evidence/provenance.ts";
import { Refresh } from "../../async/refresh.ts";
import { Observable, Signal } from "../../async/signal.ts";
import type { Core } from "../core.ts";

const SCROLL_REST_MS = 80;

/** A mark whose passage is on show, and where on the screen its words are. */
export interface ShownMark {
  mark: ProvenanceMark;
  left: number;
  top: number;
  bottom: number;
  isByKeyboard: boolean;
}

/** What the checks matched in the open document: always the counts, and while it is on, the marks of the drawn blocks. */
export class ProvenanceView {
  readonly isOn = new Observable(false);
  /** Undefined until the document has been checked. */
  readonly tally = new Observable<Tally | undefined>(undefined);
  readonly marks = new Observable<ProvenanceMark[]>([]);
  readonly shown = new Observable<ShownMark | undefined>(undefined);
  /** The writer asks for the passage behind the words at the caret. */
  readonly askedAtCaret = new Signal<void>();
  /** The editor is to go to this mark. */
  readonly wanted = new Signal<ProvenanceMark>();
  readonly #tally: Refresh;
  readonly #marks: Refresh;
  readonly #visits = new Map<MarkKind, number>();
  #drawnBlockIds: (() => string[]) | undefined;

  constructor(private readonly core: Core<"host" | "clock" | "feed" | "activeDocument">) {
    this.#tally = new Refresh(core.clock, () => this.#loadTally());
    this.#marks = new Refresh(core.clock, () => this.#loadMarks());

    core.activeDocument.current.subscribe(() => {
      this.tally.set(undefined);
      this.#visits.clear();
    });
  }

  /** After a run of the checks. */
  refresh(): void {
    void this.#tally.now();
    this.noteScroll();
  }

  toggle(): void {
    this.isOn.set(!this.isOn.get());
    this.shown.set(undefined);
    if (this.isOn.get()) void this.#marks.now();
    else this.marks.set([]);
  }

  /** For the page that is on show. Returns the way to stop. */
  watch(drawnBlockIds: () => string[]): () => void {
    this.#drawnBlockIds = drawnBlockIds;
    this.noteScroll();
    return () => {
      if (this.#drawnBlockIds === drawnBlockIds) this.#drawnBlockIds = undefined;
      this.shown.set(undefined);
    };
  }

  noteScroll(): void {
    if (this.isOn.get()) this.#marks.after(SCROLL_REST_MS);
  }

  /** Each time, the next in the document. */
  async goToNext(kind: MarkKind): Promise<void> {
    const place = this.#place();
    const index = this.#visits.get(kind) ?? 0;
    this.#visits.set(kind, index + 1);
    const found = place && (await this.core.host.attempt("provenance.markAt", { ...place, kind, index }));
    if (!found?.ok || !found.value || place?.documentId !== this.core.activeDocument.id) return;
    this.wanted.emit(found.value);
  }

  async projectTally(): Promise<Tally | undefined> {
    const projectId = this.core.feed.projectId.get();
    const tally = projectId ? await this.core.host.attempt("provenance.tally", { projectId }) : undefined;
    return tally?.ok ? tally.value : undefined;
  }

  #place() {
    const [projectId, documentId] = [this.core.feed.projectId.get(), this.core.activeDocument.id];
    return projectId && documentId ? { projectId, documentId } : undefined;
  }

  async #loadTally(): Promise<void> {
    const place = this.#place();
    const tally = place && (await this.core.host.attempt("provenance.tally", place));
    if (tally?.ok && place?.documentId === this.core.activeDocument.id) this.tally.set(tally.value);
  }

  async #loadMarks(): Promise<void> {
    const [place, blockIds] = [this.#place(), this.#drawnBlockIds?.()];
    if (!place || !blockIds || !this.isOn.get()) return;
    const marks = await this.core.host.attempt("provenance.marks", { ...place, blockIds });
    if (marks.ok && this.isOn.get() && place.documentId === this.core.activeDocument.id)
      this.marks.set(marks.value);
  }
}
