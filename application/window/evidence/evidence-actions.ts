import type { Evidence } from "../../../domain/evidence/evidence.ts";
import { Refresh } from "../../async/refresh.ts";
import { Observable } from "../../async/signal.ts";
import type { Core } from "../core.ts";
import type { SourceReader } from "../library/source-reader.ts";
import { CaretSupport } from "./caret-support.ts";
import { LedgerFeed } from "./ledger-feed.ts";
import { OnDeviceChecker } from "./on-device-checker.ts";
import { ProvenanceView } from "./provenance-view.ts";
import { SubjectIndex } from "./subject-index.ts";

/** Longer than the gap between saves during unbroken typing, so that nobody is corrected mid-sentence. */
const TYPING_PAUSE_MS = 2_000;
/** After the page is drawn, or a batch of files has arrived. */
const SETTLE_MS = 300;
/** More come as these are dealt with. */
const OPEN_IN_EACH_DOCUMENT = 30;

const checksFailed = (fault: string) =>
  `The built-in checks could not run. Your text is not affected. ${fault}`;

export interface DraftPlace {
  documentId: string;
  blockId: string;
  words?: string;
}

/** What the window knows of the sources with no model: checks, passages for the caret, and the ledger. */
export class EvidenceActions {
  readonly view = new Observable<"passages" | "highlights" | "claims" | "facts" | "coverage">("passages");
  /** Where the editor is to go, as soon as it shows that document. */
  readonly destination = new Observable<DraftPlace | undefined>(undefined);
  /** By document, how many findings of the built-in checks wait for room. */
  readonly waitingFindings = new Observable<Record<string, number>>({});
  readonly support: CaretSupport;
  readonly ledger: LedgerFeed;
  readonly subjects: SubjectIndex;
  readonly provenance: ProvenanceView;
  readonly checker: OnDeviceChecker;

  constructor(
    private readonly core: Core<"host" | "clock" | "feed" | "activeDocument" | "alerts">,
    private readonly sourceReader: SourceReader,
  ) {
    const { host, clock, feed, activeDocument, alerts } = core;
    this.support = new CaretSupport(core);
    this.ledger = new LedgerFeed(core);
    this.subjects = new SubjectIndex(core);
    this.provenance = new ProvenanceView(core);
    this.checker = new OnDeviceChecker(core);

    let lastFault = "";
    const checks = new Refresh(clock, async () => {
      this.ledger.refresh();
      const projectId = feed.projectId.get();
      if (!projectId) return;
      const ran = await host.attempt("checks.run", { projectId, openInEachDocument: OPEN_IN_EACH_DOCUMENT });
      if (ran.ok) this.waitingFindings.set(ran.value.waiting);
      if (ran.ok) this.provenance.refresh();
      if (ran.ok && lastFault) {
        alerts.close(checksFailed(lastFault));
        lastFault = "";
      }
      if (ran.ok || ran.code !== "fault" || ran.message === lastFault) return;
      alerts.raise(checksFailed((lastFault = ran.message)));
    });
    // Never before there is a page: checking a book would compete with opening it.
    const checkOnceOpen = () => activeDocument.current.get() && checks.after(SETTLE_MS);
    feed.stream.snapshots.subscribe(checkOnceOpen);
    activeDocument.current.subscribe(checkOnceOpen);
    this.checker.changed.subscribe((what) => {
      if (what === "cards") checkOnceOpen();
      else for (const view of [this.ledger, this.provenance]) view.refresh();
    });
    feed.stream.deliveries.subscribe(({ event }) => {
      const isDismissal = event.type === "suggestion.changed" && event.suggestion.status === "dismissed";
      if (event.type === "document.saved" || isDismissal) checks.after(TYPING_PAUSE_MS);
      else if ("projectRevision" in event) checks.after(SETTLE_MS);
    });
  }

  /** Opens a source beside the draft, or goes to the other place in the draft. */
  async show(place: Evidence): Promise<void> {
    const { sourceId, documentId, blockId, quote } = place;
    if (sourceId) await this.sourceReader.open(place);
    else if (documentId && blockId) await this.goTo({ documentId, blockId, words: quote });
  }

  async goTo(place: DraftPlace): Promise<void> {
    await this.core.activeDocument.open(place.documentId);
    if (this.core.activeDocument.id === place.documentId) this.destination.set(place);
  }
}
