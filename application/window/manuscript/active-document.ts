import type { PlacedBlock } from "../../../domain/manuscript/document/changes.ts";
import type { Result } from "../../../domain/result.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import { Observable } from "../../async/signal.ts";
import type { BridgeContract } from "../../contracts/bridge.ts";
import type { Output } from "../../rpc/contract.ts";
import { isReturn } from "../../rpc/outage.ts";
import type { Alerts } from "../alerts.ts";
import type { Draft, WindowPorts } from "../ports.ts";
import type { Inbox } from "../suggestion/inbox.ts";
import { LostPages } from "./lost-pages.ts";
import { OpenDocument } from "./open-document.ts";
import { RestingDocuments } from "./resting-documents.ts";

export const NOT_SAVED_YET =
  "Your latest changes are not saved yet. Scribe keeps trying; do this again once they are.";

/** Which document is on the page. One never leaves it with unsaved text. */
export class ActiveDocument {
  readonly current = new Observable<OpenDocument | undefined>(undefined);
  readonly lostPages: LostPages;
  readonly #resting = new RestingDocuments();
  readonly #switches = new SerialQueue();
  #isCheckDue = false;

  constructor(
    private readonly ports: WindowPorts,
    private readonly inbox: Inbox,
    private readonly alerts: Alerts,
  ) {
    this.lostPages = new LostPages(ports.bridge, alerts);
    ports.bridge.subscribe((notice) => {
      if (isReturn(notice)) void this.#switches.run(() => this.#checkPages());
    });
  }

  open(documentId: string): Promise<void> {
    return this.#switches.run(() => (this.id === documentId ? undefined : this.#load(documentId)));
  }

  /** Reads the open document again, once everything typed in it is committed. */
  reload(): Promise<void> {
    return this.#switches.run(async () => {
      const open = this.current.get();
      if (open && (await this.flush())) await this.#load(open.document.id);
    });
  }

  /** Resolves once no document is on its way to the page. */
  untilStill(): Promise<void> {
    return this.#switches.run(() => undefined);
  }

  get id(): string | undefined {
    return this.current.get()?.document.id;
  }

  get draft(): Draft | undefined {
    return this.current.get()?.draft;
  }

  get hasUnsavedText(): boolean {
    return (this.current.get()?.autosave.state.get().status ?? "saved") !== "saved";
  }

  /** True once everything typed is committed; otherwise the writer is told why what they asked for must wait. */
  async flush(): Promise<boolean> {
    const isSaved = (await this.current.get()?.autosave.flush()) ?? true;
    if (!isSaved) this.alerts.raise(NOT_SAVED_YET);
    return isSaved;
  }

  /** Lets go of each page, shown or resting, that the library no longer has, once its words are kept. */
  async #checkPages(): Promise<Result<null>> {
    const shown = this.current.get();
    const checked = await this.lostPages.check([shown ?? [], this.#resting.all()].flat(), (page) =>
      page === shown ? this.current.set(undefined) : this.#resting.drop(page),
    );
    this.#isCheckDue = !checked.ok;
    if (shown && !this.current.get()) {
      const opened = await this.ports.bridge.call("document.open", { documentId: shown.document.id });
      if (opened.ok) this.#show(opened.value);
    }
    return checked;
  }

  async #load(documentId: string): Promise<void> {
    if (this.#isCheckDue && this.alerts.unwrap(await this.#checkPages()) === undefined) return;
    const opened = this.alerts.unwrap(await this.ports.bridge.call("document.open", { documentId }));
    // Flushed last, because the writer can go on typing while the next document loads.
    if (!opened || !(await this.flush())) return;
    const shown = this.current.get();
    if (shown?.document.id !== documentId || shown.autosave.isBehind(opened.document.revision))
      this.#show(opened);
  }

  #show({ document, blocksJson, origin }: Output<BridgeContract, "document.open">): void {
    const leaving = this.current.get();
    const resting = this.#resting.take(document);
    if (leaving && leaving.document.id !== document.id) this.#resting.put(leaving);
    if (resting) return this.current.set(resting);
    const blocks = JSON.parse(blocksJson) as PlacedBlock[];
    const open = new OpenDocument(document, blocks, this.inbox, this.ports, origin);
    open.autosave.state.subscribe(({ status }) => status === "saved" && this.alerts.close(NOT_SAVED_YET));
    this.current.set(open);
  }
}
