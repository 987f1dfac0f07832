import type { Delivery } from "../../../domain/data/delivery/event.ts";
import type { SessionText } from "../../../domain/data/displacement.ts";
import type { BlockChanges, PlacedBlock } from "../../../domain/manuscript/document/changes.ts";
import type { Document } from "../../../domain/manuscript/document/document.ts";
import type { Save } from "../../contracts/manuscript.ts";
import type { Stores } from "../ports.ts";

interface Entry extends Omit<SessionText, "blocks"> {
  /** Its blocks when it was first seen. Parsed only if they are ever needed. */
  blocksJson: string;
  /** Since then, by block id. A removed block is undefined. */
  changes: Map<string, PlacedBlock | undefined>;
}

/**
 * The text of each document that this session has opened or changed. It is in memory because a database that
 * is overwritten in place cannot be read back. A save costs it as much as the change.
 */
export class SessionTexts {
  readonly #entries = new Map<string, Entry>();
  #saving: Save | undefined;

  constructor(private readonly stores: Stores) {}

  /** Given the blocks that were read for a window, it need not read them again. */
  follow(documentId: string, blocksJson?: string): void {
    const { documents, projects, revisions, blocks } = this.stores;
    const document = this.#entries.has(documentId) ? undefined : documents.get(documentId);
    if (!document) return;
    this.#entries.set(documentId, {
      document,
      projectName: projects.get(document.projectId)!.name,
      savedAts: revisions.list(documentId).map(({ savedAt }) => savedAt),
      blocksJson: blocksJson ?? blocks.listAsJson(documentId),
      changes: new Map(),
    });
  }

  /** Runs a save, whose changes then need not be read back. */
  during<T>(save: Save, apply: () => T): T {
    this.#saving = save;
    try {
      return apply();
    } finally {
      this.#saving = undefined;
    }
  }

  hear({ event }: Delivery): void {
    if (event.type === "document.trashed") this.#entries.delete(event.documentId);
    if (event.type === "document.saved") this.#noteSave(event.documentId, event.revision);
    if (event.type === "document.created" || event.type === "document.restored")
      this.follow(event.document.id);
    if (event.type !== "document.changed") return;
    const entry = this.#entries.get(event.document.id);
    if (entry) entry.document = { ...event.document, revision: entry.document.revision };
  }

  /** Reads nothing from the stores. */
  all(): SessionText[] {
    return Array.from(this.#entries.values(), ({ blocksJson, changes, ...text }) => {
      const first = (JSON.parse(blocksJson) as PlacedBlock[]).filter(({ block }) => !changes.has(block.id));
      return { ...text, blocks: [...first, ...changes.values().filter((placed) => placed !== undefined)] };
    });
  }

  #noteSave(documentId: string, revision: number): void {
    const entry = this.#entries.get(documentId);
    if (!entry) return this.follow(documentId);
    if (revision <= entry.document.revision) return;
    const { put, remove } = this.#changesTo(entry.document, revision);
    for (const blockId of remove) entry.changes.set(blockId, undefined);
    for (const placed of put) entry.changes.set(placed.block.id, placed);
    entry.savedAts.push(this.stores.revisions.get(documentId, revision)!.savedAt);
    entry.document = { ...entry.document, revision };
  }

  #changesTo({ id, revision: from }: Document, to: number): BlockChanges {
    const save = this.#saving;
    if (save?.documentId === id && save.baseRevision === from && to === from + 1) return save.changes;
    const { before, after } = this.stores.revisions.between(id, from, to);
    return { put: after, remove: before.map(({ block }) => block.id) };
  }
}
