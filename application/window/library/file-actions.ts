import { z } from "zod";
import { counted } from "../../../domain/counted.ts";
import { ALREADY_ADDED, titleOf, type Source } from "../../../domain/library/source/source.ts";
import { DOCUMENT_EXTENSIONS, SOURCE_EXTENSIONS } from "../../../domain/library/transfer/file-formats.ts";
import { ok, type Result } from "../../../domain/result.ts";
import { Observable, Signal } from "../../async/signal.ts";
import type { Core } from "../core.ts";

const REPORTS_KEPT = 200;

/** What converting each file dropped or decided, the oldest first. */
const FileReports = z.array(z.object({ file: z.string(), lines: z.array(z.string()), isRead: z.boolean() }));

export interface ImportChoices {
  from?: "files" | "folder";
  splitLevel?: number;
}

/** Brings files into the project and takes documents out of it. */
export class FileActions {
  /** What is under way, in words for the status strip. */
  readonly progress = new Observable<string | undefined>(undefined);
  /** Kept with the project in the window's own storage. */
  readonly reports = new Observable<z.infer<typeof FileReports>>([]);
  readonly sourceAdded = new Signal<Source>();
  #doing: string | undefined;
  #cancellations = 0;

  constructor(private readonly core: Core<"host" | "projectId" | "activeDocument" | "alerts" | "drafts">) {
    core.drafts.keep("reports", FileReports, this.reports);
    core.host.subscribe((notice) => {
      if (notice.type === "transfer.progress" && this.#doing)
        this.progress.set(`${this.#doing} page ${notice.page} of ${notice.of}`);
    });
  }

  async importDocuments({ from = "files", splitLevel }: ImportChoices = {}): Promise<void> {
    const imported = await this.#importEach(
      await this.core.host.dialogs.pickFiles(DOCUMENT_EXTENSIONS, from),
      async (request) => {
        const document = await this.core.host.attempt("file.importDocument", { ...request, splitLevel });
        if (document.ok) this.report(document.value.file, document.value.report);
        return document;
      },
    );
    // A book opens at its first chapter.
    const toOpen = imported.at(from === "folder" ? 0 : -1);
    if (toOpen?.projectId !== this.core.projectId()) return;
    await this.core.activeDocument.open(toOpen.id);
    if (this.core.activeDocument.id === toOpen.id)
      await this.core.host.attempt("project.dropBlankPage", { projectId: toOpen.projectId });
  }

  async uploadSources(): Promise<void> {
    await this.#addSources(await this.core.host.dialogs.pickFiles(SOURCE_EXTENSIONS, "files"));
  }

  async addDroppedSources(files: File[]): Promise<void> {
    await this.#addSources(await Promise.all(files.map((file) => this.core.host.dialogs.offerFile(file))));
  }

  async export(title: string, documentIds: string[], extension: string): Promise<void> {
    // An export is the way out when the disk is full, so it takes the page as it is.
    const open = this.core.activeDocument.current.get();
    const isSaved = !open || (await open.autosave.flush());
    const unsaved = isSaved ? undefined : { documentId: open.document.id, blocks: open.blocksOnPage() };
    this.#show("Exporting…");
    const exported = await this.core.host.attempt("document.export", {
      documentIds,
      extension,
      asOneFile: true,
      unsaved,
    });
    this.#show(undefined);
    const file = this.#unwrap(exported);
    if (!file) return;
    const name = `${title}.${file.extension}`;
    this.report(name, file.report);
    await this.core.host.saveFile(name, file.base64, "export");
  }

  /** The way out for text that storage will not take. */
  async saveCopy(name: string, text: string): Promise<void> {
    const bytes = Array.from(new TextEncoder().encode(text), (byte) => String.fromCharCode(byte));
    await this.core.host.saveFile(name, btoa(bytes.join("")));
  }

  async saveOriginal(documentId: string): Promise<void> {
    const file = await this.core.host.ask("document.readOriginal", { documentId });
    if (file) await this.core.host.saveFile(file.name, file.base64);
  }

  /** Files that are already in stay in. */
  async cancel(): Promise<void> {
    this.#cancellations++;
    await this.core.host.attempt("transfer.cancel", null);
  }

  async #addSources(tickets: Result<string>[]): Promise<void> {
    const twins: string[] = [];
    await this.#importEach<unknown>(tickets, async (request) => {
      const source = await this.core.host.attempt("file.importSource", request);
      if (!source.ok && source.code === ALREADY_ADDED) return ok(twins.push(source.message));
      if (source.ok) this.report(titleOf(source.value), source.value.report);
      if (source.ok) this.sourceAdded.emit(source.value);
      return source;
    });
    const [first, ...others] = twins;
    const rest =
      others.length > 0
        ? ` ${counted(others.length, "more file was", "more files were")} there already too.`
        : "";
    if (first) this.core.alerts.raise(first + rest);
  }

  /** A refused file does not stop the rest. */
  async #importEach<T>(
    tickets: Result<string>[],
    importOne: (request: { projectId: string; ticket: string }) => Promise<Result<T>>,
  ): Promise<T[]> {
    const projectId = this.core.projectId();
    const cancellationsBefore = this.#cancellations;
    const imported: T[] = [];
    for (const [index, ticket] of tickets.entries()) {
      if (this.#cancellations > cancellationsBefore) break;
      this.#show(tickets.length > 1 ? `Importing ${index + 1} of ${tickets.length}…` : "Importing…");
      const value = this.#unwrap(ticket.ok ? await importOne({ projectId, ticket: ticket.value }) : ticket);
      if (value) imported.push(value);
    }
    this.#show(undefined);
    return imported;
  }

  #unwrap<T>(result: Result<T>): T | undefined {
    return !result.ok && result.code === "cancelled" ? undefined : this.core.alerts.unwrap(result);
  }

  #show(doing: string | undefined): void {
    this.progress.set((this.#doing = doing));
  }

  report(file: string, lines: string[]): void {
    const others = this.reports.get().filter((each) => each.file !== file);
    if (lines.length > 0) this.reports.set([...others, { file, lines, isRead: false }].slice(-REPORTS_KEPT));
  }

  markReportsRead(): void {
    this.reports.set(this.reports.get().map((report) => ({ ...report, isRead: true })));
  }
}
