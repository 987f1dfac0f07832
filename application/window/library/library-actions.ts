import type { DetailChanges } from "../../../domain/library/details.ts";
import type { Project } from "../../../domain/library/project.ts";
import type { Trashed } from "../../../domain/library/trash.ts";
import type { Document } from "../../../domain/manuscript/document/document.ts";
import type { Result } from "../../../domain/result.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import type { Alerts } from "../alerts.ts";
import type { ActiveDocument } from "../manuscript/active-document.ts";
import type { ProjectFeed } from "./project-feed.ts";

/** Names, orders and sets aside what the open project holds. The lists follow from storage's events. */
export class LibraryActions {
  constructor(
    private readonly bridge: DesktopBridge,
    private readonly feed: ProjectFeed,
    private readonly activeDocument: ActiveDocument,
    private readonly alerts: Alerts,
  ) {
    const retitle = () => activeDocument.current.get()?.retitleFrom(feed.documents.get());
    feed.documents.subscribe(retitle);
    activeDocument.current.subscribe(retitle);
  }

  async createDocument(): Promise<void> {
    const projectId = this.feed.projectId.get();
    if (!projectId) return;
    const document = this.alerts.unwrap(await this.bridge.call("document.create", { projectId }));
    if (document) await this.activeDocument.open(document.id);
  }

  renameDocument(documentId: string, name: string): Promise<Result<null>> {
    return this.bridge.call("document.rename", { documentId, name });
  }

  async setDocumentDetails(documentId: string, changes: DetailChanges<Document["details"]>): Promise<void> {
    this.alerts.unwrap(await this.bridge.call("document.setDetails", { documentId, changes }));
  }

  async setProjectDetails(projectId: string, changes: DetailChanges<Project["details"]>): Promise<void> {
    this.alerts.unwrap(await this.bridge.call("project.setDetails", { projectId, changes }));
  }

  /** `gap` counts the places between the documents as they stand: 0 is above the first. */
  async moveDocument(documentId: string, gap: number): Promise<void> {
    const beforeId = this.feed.documents.get()[Math.max(0, gap)]?.id;
    this.alerts.unwrap(await this.bridge.call("document.move", { documentId, beforeId }));
  }

  async openNeighbour(by: 1 | -1): Promise<void> {
    const documents = this.feed.documents.get();
    const openId = this.activeDocument.current.get()?.document.id;
    const neighbour = documents[documents.findIndex(({ id }) => id === openId) + by];
    if (neighbour) await this.activeDocument.open(neighbour.id);
  }

  async trashDocument(documentId: string): Promise<void> {
    if (!(await this.activeDocument.flush())) return;
    const document = this.feed.documents.get().find(({ id }) => id === documentId);
    if (!document) return;
    const wasOpen = this.activeDocument.current.get()?.document.id === documentId;
    const left = this.alerts.unwrap(await this.bridge.call("document.trash", { documentId }));
    if (!left) return;
    this.#offerUndo(document.projectId, document.title, async () => {
      if (!(await this.restore(documentId)) || !wasOpen) return;
      await this.activeDocument.open(documentId);
      // The last document of a project gives way to a blank page.
      await this.bridge.call("project.dropBlankPage", { projectId: document.projectId });
    });
    await this.activeDocument.open(left.openDocumentId);
  }

  async renameSource(sourceId: string, name: string): Promise<void> {
    this.alerts.unwrap(await this.bridge.call("source.rename", { sourceId, name }));
  }

  async trashSource(sourceId: string): Promise<void> {
    const source = this.feed.sources.get().find(({ id }) => id === sourceId);
    if (source && this.alerts.unwrap(await this.bridge.call("source.trash", { sourceId })) === null)
      this.#offerUndo(source.projectId, source.name, () => this.restore(sourceId));
  }

  async searchSources(query: string) {
    const projectId = this.feed.projectId.get();
    if (!projectId) return [];
    const found = await this.bridge.call("evidence.search", {
      projectId,
      query,
      within: "sources",
      limit: 20,
    });
    return this.alerts.unwrap(found)?.passages ?? [];
  }

  async listTrash(): Promise<Trashed[]> {
    const projectId = this.feed.projectId.get();
    return (projectId && this.alerts.unwrap(await this.bridge.call("trash.list", { projectId }))) || [];
  }

  /** Resolves to whether it is back. */
  async restore(id: string): Promise<boolean> {
    return this.alerts.unwrap(await this.bridge.call("trash.restore", { id })) === null;
  }

  async erase(id: string): Promise<void> {
    // It can be, if turning to another page failed after it was trashed.
    const isOpen =
      id === this.feed.project.get()?.id || id === this.activeDocument.current.get()?.document.id;
    if (isOpen) this.alerts.raise("That is still open. Turn to something else before you delete it.");
    else this.alerts.unwrap(await this.bridge.call("trash.erase", { id }));
  }

  /** Those of the document on the page are the editor's to count. */
  async countOtherWords(openId: string): Promise<number | undefined> {
    const documentIds = this.feed.documents.get().flatMap(({ id }) => (id === openId ? [] : [id]));
    return this.alerts.unwrap(await this.bridge.call("manuscript.countWords", { documentIds }));
  }

  #offerUndo(projectId: string, name: string, run: () => unknown): void {
    if (projectId === this.feed.projectId.get())
      this.alerts.offer({ message: `Moved “${name}” to the trash.`, label: "Undo", run });
  }
}
