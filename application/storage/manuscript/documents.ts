import { withDetails, type DetailChanges } from "../../../domain/library/details.ts";
import { tidyName } from "../../../domain/library/name.ts";
import { keysTouchedBy } from "../../../domain/manuscript/anchor/keys.ts";
import type { Block } from "../../../domain/manuscript/document/block.ts";
import {
  isEmpty,
  nextVersion,
  type BlockChanges,
  type BlockVersion,
} from "../../../domain/manuscript/document/changes.ts";
import { FIRST_REVISION, UNTITLED, type Document } from "../../../domain/manuscript/document/document.ts";
import { passagesOf } from "../../../domain/manuscript/document/passage.ts";
import { arrange, positionAfter } from "../../../domain/manuscript/document/position.ts";
import { OPENING_BLOCKS, titleAfterHeading, titleModeOf } from "../../../domain/manuscript/document/title.ts";
import { isLargeDeletion, type Landmark } from "../../../domain/manuscript/history/revision.ts";
import { done, ok, refuse, type Result } from "../../../domain/result.ts";
import type { NewId } from "../../async/clock.ts";
import type { StorageInput } from "../../contracts/storage.ts";
import type { Commit, Committer } from "../committer.ts";
import { ifWritable } from "../data/unwritable.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";
import type { Suggestions } from "../suggestion/suggestions.ts";
import { saveOf, type Follower } from "./followers.ts";

export class Documents {
  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly suggestions: Suggestions,
    private readonly followers: Follower[],
    private readonly newId: NewId,
  ) {}

  create(projectId: string): Document {
    return this.committer.run((commit) => this.add(commit, projectId, UNTITLED, []));
  }

  /** Adds a document at the end of the project and makes it the open one. */
  add(
    commit: Commit,
    projectId: string,
    title: string,
    blocks: Block[],
    {
      id = this.newId(),
      ...known
    }: Partial<Pick<Document, "id" | "titleMode" | "originalPath" | "details">> = {},
  ): Document {
    const position = positionAfter(this.stores.documents.list(projectId).at(-1)?.position);
    const document = { details: {}, ...known, id, projectId, title, position, revision: FIRST_REVISION };
    const positions = arrange(blocks.map(() => undefined));
    const versions = blocks.map((block, index) =>
      nextVersion({ block, position: positions[index]! }, FIRST_REVISION),
    );
    commit.publishRevision(projectId, { type: "document.created", document });
    this.stores.documents.put(document);
    this.#write(commit, document.id, FIRST_REVISION, versions, []);
    this.#markOpen(document);
    return document;
  }

  open(documentId: string) {
    const document = this.stores.documents.get(documentId);
    if (!document) return NO_SUCH_DOCUMENT;
    ifWritable(() => this.#markOpen(document));
    return ok({ document, blocksJson: this.stores.blocks.listAsJson(documentId) });
  }

  save({ commandId, documentId, baseRevision, changes, decisions }: StorageInput<"document.save">) {
    return this.committer.once(commandId, (commit) => {
      const document = this.stores.documents.get(documentId);
      if (!document) return NO_SUCH_DOCUMENT;
      if (document.revision !== baseRevision) {
        return refuse("stale-revision", "This document was changed in another window.");
      }
      // Decisions first: an accepted edit changes its own words, which would otherwise outdate it.
      for (const decision of decisions) this.suggestions.recordDecision(commit, document, decision);
      const revision = isEmpty(changes) ? document.revision : this.revise(commit, document, changes);
      for (const decision of decisions) this.suggestions.catchUp(commit, document, decision);
      return ok({ revision });
    });
  }

  /** The one way in which a document's text changes. Returns the new revision. */
  revise(commit: Commit, document: Document, { put, remove }: BlockChanges): number {
    const { id: documentId, projectId } = document;
    const revision = document.revision + 1;
    const blockIds = new Set([...remove, ...put.map(({ block }) => block.id)]);
    const previous = new Map([...blockIds].map((id) => [id, this.stores.blocks.get(documentId, id)]));
    const versions = put.map((placed) => nextVersion(placed, revision, previous.get(placed.block.id)));
    const titleMode = document.titleMode ?? titleModeOf(document, this.#openingOf(documentId));

    this.#write(commit, documentId, revision, versions, remove);
    const title =
      titleMode === "heading" ? titleAfterHeading(document, this.#openingOf(documentId)) : document.title;
    const revised = { ...document, revision, title, titleMode };
    this.stores.documents.put(revised);
    commit.publishRevision(projectId, { type: "document.saved", documentId, revision });
    // The news would put a trashed document back in the window's list.
    if (title !== document.title && !this.stores.trash.get(documentId))
      commit.publish(projectId, { type: "document.changed", document: revised });
    const before = [...previous.values()].flatMap((version) => (version ? passagesOf(version.block) : []));
    const after = put.flatMap(({ block }) => passagesOf(block));
    if (isLargeDeletion(before, after)) this.markRevision(document, "before-deletion");
    const save = saveOf(this.stores, document, { blockIds, before, after });
    const keys = keysTouchedBy(save);
    for (const follower of this.followers) follower.follow(commit, save, keys);
    return revision;
  }

  /** Keeps a revision for good. */
  markRevision({ id, revision }: Pick<Document, "id" | "revision">, landmark: Landmark): void {
    const kept = this.stores.revisions.get(id, revision);
    if (kept && kept.landmark !== "restored") this.stores.revisions.put({ ...kept, landmark });
  }

  rename(documentId: string, typedName: string): Result<null> {
    const document = this.#untrashed(documentId);
    if (!document) return NO_SUCH_DOCUMENT;
    const title = tidyName(typedName);
    if (!title.ok) return title;
    if (title.value === document.title) return done;
    return this.#change({ ...document, title: title.value, titleMode: "fixed" });
  }

  setDetails(documentId: string, changes: DetailChanges<Document["details"]>): Result<null> {
    const document = this.#untrashed(documentId);
    return document ? this.#change(withDetails(document, changes)) : NO_SUCH_DOCUMENT;
  }

  move(documentId: string, beforeId: string | undefined): Result<null> {
    const document = this.#untrashed(documentId);
    if (!document) return NO_SUCH_DOCUMENT;
    if (beforeId === documentId) return done;
    return this.#change(this.#placed(document, ({ id }) => id === beforeId));
  }

  /** A project always has a page to write on: the next document, the one before, or a new one. */
  trash(documentId: string): Result<{ openDocumentId: string }> {
    const document = this.#untrashed(documentId);
    if (!document) return NO_SUCH_DOCUMENT;
    const { projectId, title: name, position } = document;
    return this.committer.run((commit) => {
      this.stores.trash.add({ id: documentId, kind: "document", projectId, name, trashedAt: commit.at });
      commit.publishRevision(projectId, { type: "document.trashed", documentId });
      // No text changes, but what came here with moved words goes back if they stand there again.
      const save = saveOf(this.stores, document, { blockIds: new Set(), before: [], after: [] });
      const keys = this.stores.blocks.stamps(documentId).map(({ blockId }) => blockId);
      for (const follower of this.followers) follower.follow(commit, save, keys);

      const project = this.stores.projects.get(projectId)!;
      const rest = this.stores.documents.list(projectId);
      const next =
        rest.find(({ id }) => id === project.openDocumentId) ??
        rest.find((each) => each.position > position) ??
        rest.at(-1);
      if (next) this.stores.projects.put({ ...project, openDocumentId: next.id });
      return ok({ openDocumentId: (next ?? this.add(commit, projectId, UNTITLED, [])).id });
    });
  }

  /** Never named, described or written on, so there is nothing in it to keep. */
  isBlankPage(documentId: string): boolean {
    const document = this.stores.documents.get(documentId);
    return (
      document?.title === UNTITLED &&
      document.revision === FIRST_REVISION &&
      Object.keys(document.details).length === 0 &&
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
      commit.publishRevision(projectId, { type: "document.restored", document });
      // A snapshot taken while it was in the trash had none of these.
      for (const suggestion of this.stores.suggestions.list(documentId, "open")) {
        commit.publish(projectId, { type: "suggestion.changed", suggestion });
      }
    });
    return done;
  }

  #write({ at }: Commit, documentId: string, revision: number, put: BlockVersion[], remove: string[]): void {
    this.stores.blocks.commit(documentId, revision, put, remove);
    this.stores.revisions.put({ documentId, revision, savedAt: at, name: null, landmark: null });
  }

  #untrashed(documentId: string): Document | undefined {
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

  #openingOf(documentId: string): Block[] {
    return this.stores.blocks
      .list(documentId, { filter: "all", limit: OPENING_BLOCKS })
      .map(({ block }) => block);
  }

  #markOpen({ id, projectId }: Document): void {
    const project = this.stores.projects.get(projectId);
    if (project && project.openDocumentId !== id)
      this.stores.projects.put({ ...project, openDocumentId: id });
  }
}
