import { tidyName } from "../../../domain/library/name.ts";
import { FIRST_REVISION, UNTITLED, type Document } from "../../../domain/manuscript/document/document.ts";
import { arrange } from "../../../domain/manuscript/document/position.ts";
import { done, ok, type Result } from "../../../domain/result.ts";
import type { Committer } from "../committer.ts";
import type { Documents } from "../manuscript/documents.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";

/** Names, orders and sets aside a project's documents. None of it touches their text or their revision. */
export class DocumentShelf {
  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly documents: Documents,
  ) {}

  rename(documentId: string, typedName: string): Result<null> {
    const document = this.#shelved(documentId);
    if (!document) return NO_SUCH_DOCUMENT;
    const title = tidyName(typedName);
    if (!title.ok) return title;
    if (title.value === document.title) return done;
    return this.#change({ ...document, title: title.value, titleMode: "fixed" });
  }

  move(documentId: string, beforeId: string | undefined): Result<null> {
    const document = this.#shelved(documentId);
    if (!document) return NO_SUCH_DOCUMENT;
    if (beforeId === documentId) return done;
    return this.#change(this.#placed(document, ({ id }) => id === beforeId));
  }

  /** A project always has a page to write on: the next document, the one before, or a new one. */
  trash(documentId: string): Result<{ openDocumentId: string }> {
    const document = this.#shelved(documentId);
    if (!document) return NO_SUCH_DOCUMENT;
    const { projectId, title: name, position } = document;
    return this.committer.run((commit) => {
      this.stores.trash.add({ id: documentId, kind: "document", projectId, name, trashedAt: commit.at });
      const projectRevision = commit.raiseProjectRevision(projectId);
      commit.publish(projectId, { type: "document.trashed", documentId, projectRevision });

      const project = this.stores.projects.get(projectId)!;
      const rest = this.stores.documents.list(projectId);
      const next =
        rest.find(({ id }) => id === project.openDocumentId) ??
        rest.find((each) => each.position > position) ??
        rest.at(-1);
      if (next) this.stores.projects.put({ ...project, openDocumentId: next.id });
      return ok({ openDocumentId: (next ?? this.documents.add(commit, projectId, UNTITLED, [])).id });
    });
  }

  /** Never named and never written on, so there is nothing in it to keep. */
  isBlankPage(documentId: string): boolean {
    const document = this.stores.documents.get(documentId);
    return (
      document?.title === UNTITLED &&
      document.revision === FIRST_REVISION &&
      this.stores.blocks.list(documentId, { filter: "all" }).length === 0
    );
  }

  /** It goes to the trash, where a save that was still on its way would make it show. */
  dropBlankPage(projectId: string): Result<null> {
    const [first] = this.stores.documents.list(projectId);
    const isOpen = first?.id === this.stores.projects.get(projectId)?.openDocumentId;
    if (first && !isOpen && this.isBlankPage(first.id)) this.trash(first.id);
    return done;
  }

  restore(documentId: string): Result<null> {
    const trashed = this.stores.documents.get(documentId);
    if (!trashed) return NO_SUCH_DOCUMENT;
    // Placed anew, since another document may have taken its very position.
    const document = this.#placed(trashed, ({ position }) => position >= trashed.position);
    const { projectId } = document;
    this.committer.run((commit) => {
      this.stores.trash.remove(documentId);
      this.stores.documents.put(document);
      const projectRevision = commit.raiseProjectRevision(projectId);
      commit.publish(projectId, { type: "document.restored", document, projectRevision });
      // A snapshot taken while it was in the trash had none of these.
      for (const suggestion of this.stores.suggestions.list(documentId, "open")) {
        commit.publish(projectId, { type: "suggestion.changed", suggestion });
      }
    });
    return done;
  }

  #shelved(documentId: string): Document | undefined {
    return this.stores.trash.get(documentId) ? undefined : this.stores.documents.get(documentId);
  }

  #placed(document: Document, isNext: (other: Document) => boolean): Document {
    const others = this.stores.documents.list(document.projectId).filter(({ id }) => id !== document.id);
    const next = others.find(isNext);
    const previous = next ? others[others.indexOf(next) - 1] : others.at(-1);
    return { ...document, position: arrange([undefined], previous?.position, next?.position)[0]! };
  }

  #change(document: Document): Result<null> {
    this.committer.run((commit) => {
      this.stores.documents.put(document);
      commit.publish(document.projectId, { type: "document.changed", document });
    });
    return done;
  }
}
