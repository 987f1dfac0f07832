import { titleOf } from "../../../domain/library/source/source.ts";
import type { Core } from "../core.ts";

/** Names, orders and sets aside what the open project holds. The lists follow from storage's events. */
export class LibraryActions {
  constructor(private readonly core: Core<"host" | "feed" | "projectId" | "activeDocument" | "alerts">) {
    const { feed, activeDocument } = core;
    const retitle = () => activeDocument.current.get()?.retitleFrom(feed.documents.get());
    feed.documents.subscribe(retitle);
    activeDocument.current.subscribe(retitle);
  }

  async createDocument(): Promise<void> {
    const projectId = this.core.projectId();
    if (!projectId) return;
    const document = await this.core.host.ask("document.create", { projectId });
    if (document) await this.core.activeDocument.open(document.id);
  }

  /** `gap` counts the places between the documents as they stand: 0 is above the first. */
  async moveDocument(documentId: string, gap: number): Promise<void> {
    const beforeId = this.core.feed.documents.get()[Math.max(0, gap)]?.id;
    await this.core.host.ask("document.move", { documentId, beforeId });
  }

  async openNeighbour(by: 1 | -1): Promise<void> {
    const documents = this.core.feed.documents.get();
    const openId = this.core.activeDocument.id;
    const neighbour = documents[documents.findIndex(({ id }) => id === openId) + by];
    if (neighbour) await this.core.activeDocument.open(neighbour.id);
  }

  async trashDocument(documentId: string): Promise<void> {
    const document = this.core.feed.documents.get().find(({ id }) => id === documentId);
    if (!document) return;
    const wasOpen = this.core.activeDocument.id === documentId;
    const left = await this.core.host.ask("document.trash", { documentId });
    if (!left) return;
    this.#offerUndo(document.projectId, document.title, async () => {
      if (!(await this.restore(documentId)) || !wasOpen) return;
      await this.core.activeDocument.open(documentId);
      // The last document of a project gives way to a blank page.
      await this.core.host.attempt("project.dropBlankPage", { projectId: document.projectId });
    });
    await this.core.activeDocument.open(left.openDocumentId);
  }

  async trashSource(sourceId: string): Promise<void> {
    const source = this.core.feed.sources.get().find(({ id }) => id === sourceId);
    if (source && (await this.core.host.ask("source.trash", { sourceId })) === null)
      this.#offerUndo(source.projectId, titleOf(source), () => this.restore(sourceId));
  }

  /** Resolves to whether it is back. */
  async restore(id: string): Promise<boolean> {
    return (await this.core.host.ask("trash.restore", { id })) === null;
  }

  async erase(id: string): Promise<void> {
    // It can be, if turning to another page failed after it was trashed.
    const isOpen = id === this.core.feed.project.get()?.id || id === this.core.activeDocument.id;
    if (isOpen) this.core.alerts.raise("That is still open. Turn to something else before you delete it.");
    else await this.core.host.ask("trash.erase", { id });
  }

  /** Those of the document on the page are the editor's to count. */
  countOtherWords(openId: string): Promise<number | undefined> {
    const documentIds = this.core.feed.documents.get().flatMap(({ id }) => (id === openId ? [] : [id]));
    return this.core.host.ask("manuscript.countWords", { documentIds });
  }

  #offerUndo(projectId: string, name: string, run: () => unknown): void {
    if (projectId === this.core.projectId())
      this.core.alerts.offer({ message: `Moved “${name}” to the trash.`, label: "Undo", run });
  }
}
