import type { PlacedBlock } from "../../domain/document/changes.ts";
import { Observable } from "../signal.ts";
import { Turns } from "../turns.ts";
import type { Alerts } from "./alerts.ts";
import type { Inbox } from "./inbox.ts";
import { OpenDocument } from "./open-document.ts";
import type { WorkspacePorts } from "./ports.ts";
import { RestingDocuments } from "./resting-documents.ts";

/** Which document is on the page. One never leaves it with unsaved text. */
export class Desk {
  readonly current = new Observable<OpenDocument | undefined>(undefined);
  readonly #resting = new RestingDocuments();
  readonly #switches = new Turns();

  constructor(
    private readonly ports: WorkspacePorts,
    private readonly inbox: Inbox,
    private readonly alerts: Alerts,
  ) {}

  open(documentId: string): Promise<void> {
    return this.#switches.take(() => this.#switchTo(documentId));
  }

  /** Reads the open document again, once everything typed in it is committed. */
  reload(): Promise<void> {
    return this.#switches.take(async () => {
      const open = this.current.get();
      if (open && (await this.flush())) await this.#load(open.document.id);
    });
  }

  /** Resolves once no document is on its way to the page. */
  untilStill(): Promise<void> {
    return this.#switches.take(() => undefined);
  }

  get hasUnsavedText(): boolean {
    return (this.current.get()?.autosave.state.get().status ?? "saved") !== "saved";
  }

  /** True once everything typed is committed; otherwise the writer is told why what they asked for must wait. */
  async flush(): Promise<boolean> {
    const isSaved = (await this.current.get()?.autosave.flush()) ?? true;
    if (!isSaved)
      this.alerts.raise(
        "Your latest changes are not saved yet. Scribe keeps trying; do this again once they are.",
      );
    return isSaved;
  }

  async #switchTo(documentId: string): Promise<void> {
    if (this.current.get()?.document.id !== documentId) await this.#load(documentId);
  }

  async #load(documentId: string): Promise<void> {
    const opened = this.alerts.unwrap(await this.ports.bridge.call("document.open", { documentId }));
    // Flushed last, because the writer can go on typing while the next document loads.
    if (!opened || !(await this.flush())) return;
    // The editor is rebuilt only for another revision, so it would be left saving behind the desk's back.
    const shown = this.current.get()?.document;
    if (shown?.id === documentId && shown.revision === opened.document.revision) return;
    const leaving = this.current.get();
    const resting = this.#resting.take(opened.document);
    if (leaving && leaving.document.id !== documentId) this.#resting.put(leaving);
    if (resting) return this.current.set(resting);
    const blocks = JSON.parse(opened.blocksJson) as PlacedBlock[];
    this.current.set(new OpenDocument(opened.document, blocks, this.inbox, this.ports));
  }
}
