import type { SessionText } from "../../../domain/data/displacement.ts";
import { isEmpty, type PlacedBlock } from "../../../domain/manuscript/document/changes.ts";
import { UNTITLED, type Document } from "../../../domain/manuscript/document/document.ts";
import { changesBetween, hasWordsBeyond } from "../../../domain/manuscript/document/origin.ts";
import { ok } from "../../../domain/result.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Commit, Committer } from "../committer.ts";
import type { Stores } from "../ports.ts";
import type { Documents } from "./documents.ts";
import type { Lineage } from "./lineage.ts";

/** Takes in text that the library lacks because it was restored or replaced. Neither side loses a word. */
export class LostText {
  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly documents: Documents,
    private readonly lineage: Lineage,
  ) {}

  /** The library's own text stays as it is. A page and its journal, having one origin, go into one copy. */
  keep({ documentId, origin, title, blocks }: StorageInput<"document.keepLost">) {
    const { documents, projects } = this.stores;
    if (!hasWordsBeyond(blocks, this.#blocksOf(documentId))) return ok(null);
    const stored = documents.get(documentId);
    const listed = projects.list();
    const project = listed.find(({ id }) => id === stored?.projectId) ?? listed[0]!;
    const copy = this.committer.run((commit) =>
      this.#copy(commit, blocks, {
        id: copyIdOf(documentId, origin.savedAt),
        projectId: project.id,
        title: `${title ?? stored?.title ?? UNTITLED} (recovered)`,
      }),
    );
    return ok({ ...copy, projectName: project.name });
  }

  /** The session's text goes on in its own documents. Gives the titles of what it changed and added. */
  putBack(texts: SessionText[]): { putBack: string[]; copies: string[] } {
    return this.committer.run((commit) => {
      const outcomes = texts.map((text) => this.#putBack(commit, text));
      return {
        putBack: outcomes.flatMap((outcome) => outcome?.title ?? []),
        copies: outcomes.flatMap((outcome) => outcome?.copyTitle ?? []),
      };
    });
  }

  #putBack(commit: Commit, { document: known, projectName, savedAts, blocks }: SessionText) {
    const { documents, revisions, trash } = this.stores;
    const { id, revision } = known;
    const savedAt = savedAts.at(-1)!;
    const found = documents.get(id);
    const isNewer = found && found.revision > revision && revisions.get(id, revision)?.savedAt === savedAt;
    if (isNewer || trash.wasErased(id)) return undefined;

    const theirs = this.#blocksOf(id);
    const theirSavedAt = (found && revisions.get(id, found.revision)?.savedAt) ?? 0;
    const hasGoneItsOwnWay = found && !savedAts.includes(theirSavedAt) && hasWordsBeyond(theirs, blocks);
    if (hasGoneItsOwnWay && !hasWordsBeyond(blocks, theirs)) return undefined;
    const copy = hasGoneItsOwnWay
      ? this.#copy(commit, theirs, {
          ...found,
          id: copyIdOf(id, theirSavedAt),
          title: `${found.title} (other copy)`,
        })
      : undefined;

    this.#ensureProject(known, projectName);
    const document = found ?? this.#add(commit, known);
    const changes = changesBetween(theirs, blocks);
    if (isEmpty(changes)) {
      this.lineage.noteRenumbering(id, { revision, savedAt }, document.revision, commit.at);
      return undefined;
    }
    // Words that were written here must not come back out of sight.
    trash.remove(id);
    trash.remove(document.projectId);
    this.documents.markRevision(document, "before-restore");
    const renumbered = this.documents.revise(commit, document, changes);
    this.lineage.noteRenumbering(id, { revision, savedAt }, renumbered, commit.at);
    return { title: documents.get(id)!.title, copyTitle: copy?.title };
  }

  #ensureProject({ projectId: id, id: openDocumentId }: Document, wantedName: string): void {
    const { projects } = this.stores;
    if (projects.get(id)) return;
    const isTaken = projects.list().some(({ name }) => name === wantedName);
    projects.put({
      id,
      name: isTaken ? `${wantedName} (recovered)` : wantedName,
      revision: 0,
      openDocumentId,
      details: {},
    });
  }

  #copy(commit: Commit, blocks: PlacedBlock[], wanted: Naming): Document {
    const copy = this.stores.documents.get(wanted.id) ?? this.#add(commit, { ...wanted, titleMode: "fixed" });
    const { put } = changesBetween(this.#blocksOf(copy.id), blocks);
    if (put.length > 0) this.documents.revise(commit, copy, { put, remove: [] });
    return copy;
  }

  /** Empty, because its blocks must keep their positions, and without becoming the open document. */
  #add(commit: Commit, { id, projectId, title, titleMode, originalPath, details = {} }: Naming): Document {
    const { projects } = this.stores;
    const { openDocumentId } = projects.get(projectId)!;
    const document = this.documents.add(commit, projectId, title, [], {
      id,
      titleMode,
      originalPath,
      details,
    });
    projects.put({ ...projects.get(projectId)!, openDocumentId });
    return document;
  }

  #blocksOf(documentId: string): PlacedBlock[] {
    return this.stores.blocks.list(documentId, { filter: "all" });
  }
}

type Naming = Pick<Document, "id" | "projectId" | "title"> & Partial<Document>;

const copyIdOf = (documentId: string, savedAt: number): string => `${documentId.slice(0, 36)}-${savedAt}`;
