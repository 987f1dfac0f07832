import type { Result } from "../../domain/result.ts";
import type { DesktopBridge } from "../contracts/bridge.ts";
import { MARKDOWN_EXTENSIONS } from "../contracts/files.ts";
import { Observable } from "../signal.ts";
import type { Alerts } from "./alerts.ts";
import type { Desk } from "./desk.ts";

/** Brings files into the project and takes documents out of it. */
export class FileActions {
  /** What is under way, in words for the status strip. */
  readonly progress = new Observable<string | undefined>(undefined);

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly desk: Desk,
    private readonly alerts: Alerts,
  ) {}

  async importDocuments(): Promise<void> {
    const last = await this.#importEach((ticket) => this.bridge.call("file.importDocument", { ticket }));
    if (last) await this.desk.open(last.id);
  }

  async uploadSources(): Promise<void> {
    await this.#importEach((ticket) => this.bridge.call("file.importSource", { ticket }));
  }

  async addDroppedSources(files: File[]): Promise<void> {
    const tickets = Promise.all(files.map((file) => this.bridge.offerFile(file)));
    await this.#importEach((ticket) => this.bridge.call("file.importSource", { ticket }), tickets);
  }

  async exportOpenDocument(): Promise<void> {
    const document = this.desk.current.get()?.document;
    if (!document || !(await this.desk.flush())) return;
    const file = this.alerts.unwrap(
      await this.bridge.call("document.export", { documentIds: [document.id], extension: "md" }),
    );
    if (file) this.alerts.unwrap(await this.bridge.saveFile(`${document.title}.md`, file.base64));
  }

  /** A refused file does not stop the rest. Gives the last that succeeded. */
  async #importEach<T>(
    importOne: (ticket: string) => Promise<Result<T>>,
    offered = this.bridge.pickFiles(MARKDOWN_EXTENSIONS),
  ): Promise<T | undefined> {
    const tickets = await offered;
    let last: T | undefined;
    for (const [index, ticket] of tickets.entries()) {
      this.progress.set(`Importing ${index + 1} of ${tickets.length}…`);
      last = this.alerts.unwrap(ticket.ok ? await importOne(ticket.value) : ticket) ?? last;
    }
    this.progress.set(undefined);
    return last;
  }
}
