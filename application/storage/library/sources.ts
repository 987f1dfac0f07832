import type { FileHighlight } from "../../../domain/evidence/highlights/highlight.ts";
import { withDetails, type DetailChanges } from "../../../domain/library/details.ts";
import { tidyName } from "../../../domain/library/name.ts";
import { freeFileName, splitFileName } from "../../../domain/library/source/file-name.ts";
import { originalsOf, OWN_FILE, titleOf, type Source } from "../../../domain/library/source/source.ts";
import type { Attachment } from "../../../domain/library/transfer/image.ts";
import { done, ok, type Result } from "../../../domain/result.ts";
import type { NewId } from "../../async/clock.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import type { Commit, Committer } from "../committer.ts";
import { sha256Of } from "../data/checksum.ts";
import { takeFileHighlights } from "../evidence/highlights.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_SOURCE, NOT_IN_TRASH } from "../refusals.ts";
import { originalPathFor } from "./originals.ts";
import type { WorkspaceFiles } from "./ports.ts";
import { projectAddress, TRASH_FOLDER, trashAddress, type FileAddress } from "./stored-sources.ts";

type Name = Pick<Source, "projectId" | "name">;

interface Original {
  name: string;
  bytes: Uint8Array;
  highlights?: FileHighlight[] | undefined;
}

/** What reading a source's original again has given. With no `text`, its file stays as it is. */
export interface Reading {
  text?: Uint8Array | undefined;
  details: DetailChanges<Source["details"]>;
  highlights?: FileHighlight[] | undefined;
  checksums?: { path: string; sha256: string }[];
}

export class Sources {
  /** One change at a time, so that each finds the source where the last one left it. */
  readonly #changes = new SerialQueue();
  /** So that an import, a rename and a restore never choose the same one. */
  readonly #reservedNames = new Set<Name>();

  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly files: WorkspaceFiles,
    private readonly newId: NewId,
  ) {}

  /** The file, its original, its record, the new project revision and the event all exist afterwards, or none does. */
  add(
    projectId: string,
    wantedName: string,
    bytes: Uint8Array,
    original?: Original,
    details: Source["details"] = {},
  ): Promise<Result<Source>> {
    return this.#reserveName({ projectId, name: wantedName }, (name) =>
      this.#write(projectId, name, bytes, details, original),
    );
  }

  rename(sourceId: string, typedName: string): Promise<Result<null>> {
    return this.#changes.run(async () => {
      const before = this.#untrashed(sourceId);
      if (!before) return NO_SUCH_SOURCE;
      const stem = tidyName(typedName);
      if (!stem.ok) return stem;
      const wanted = `${stem.value}.${splitFileName(before.name).extension}`;
      const renameTo = (name: string) => {
        const source = withDetails({ ...before, name }, { title: stem.value });
        return this.#move(projectAddress(before), projectAddress(source), (commit) =>
          this.#change(commit, source),
        );
      };
      return this.#reserveName({ ...before, name: wanted }, renameTo, before.name);
    });
  }

  setDetails(sourceId: string, changes: DetailChanges<Source["details"]>): Promise<Result<null>> {
    return this.#changes.run(() => {
      const source = this.#untrashed(sourceId);
      if (source) this.committer.run((commit) => this.#change(commit, withDetails(source, changes)));
      return source ? done : NO_SUCH_SOURCE;
    });
  }

  /**
   * `readingFor` is asked once no other change is under way, and may decline. The text is written before its
   * record, and the source counts as present all along, so that no verdict is reopened.
   */
  takeReading(
    sourceId: string,
    readingFor: (source: Source) => Promise<Reading | undefined>,
  ): Promise<boolean> {
    return this.#changes.run(async () => {
      const before = this.stores.sources.get(sourceId);
      const reading = before && (await readingFor(before));
      if (!reading) return false;
      const { text, details, checksums = [] } = reading;
      const isTrashed = !this.#untrashed(sourceId);
      if (text) await this.files.writeSource(...(isTrashed ? trashAddress : projectAddress)(before), text);
      const written = text ? [{ path: OWN_FILE, sha256: await sha256Of(text) }] : [];
      const source = withDetails({ ...before, bytes: text?.length ?? before.bytes }, details);
      this.committer.run((commit) => {
        for (const { path, sha256 } of [...checksums, ...written])
          this.stores.checksums.put(sourceId, path, sha256);
        this.stores.sources.put(source);
        if (!isTrashed) commit.publishRevision(source.projectId, { type: "source.reread", source });
        takeFileHighlights(this.stores.highlights, commit, source, reading.highlights);
      });
      return true;
    });
  }

  /** Writes a file beside a source's original, unless they have gone to the trash. */
  attach(sourceId: string, attachment: Attachment): Promise<void> {
    return this.#changes.run(async () => {
      const source = this.#untrashed(sourceId);
      if (source) await this.files.writeAttachment(source.projectId, attachment);
    });
  }

  trash(sourceId: string): Promise<Result<null>> {
    return this.#changes.run(async () => {
      const source = this.#untrashed(sourceId);
      if (!source) return NO_SUCH_SOURCE;
      const [{ projectId }, name] = [source, titleOf(source)];
      this.files.prepare(TRASH_FOLDER);
      return this.#move(projectAddress(source), trashAddress(source), (commit) => {
        this.stores.trash.add({ id: sourceId, kind: "source", projectId, name, trashedAt: commit.at });
        commit.publishRevision(projectId, { type: "source.trashed", sourceId });
        this.files.moveAttachments(projectId, originalsOf(sourceId), TRASH_FOLDER);
      });
    });
  }

  restore(sourceId: string): Promise<Result<null>> {
    return this.#changes.run(async () => {
      const item = this.stores.trash.get(sourceId);
      const trashed = this.stores.sources.get(sourceId);
      if (!item || !trashed) return done;
      return this.#reserveName(trashed, (name) =>
        this.#move(trashAddress(trashed), projectAddress({ ...trashed, name }), (commit) => {
          const absences = [...trashed.absences, { from: item.trashedAt, to: commit.at }];
          const source = { ...trashed, name, absences };
          this.stores.trash.remove(sourceId);
          this.stores.sources.put(source);
          commit.publishRevision(source.projectId, { type: "source.restored", source });
          this.files.moveAttachments(TRASH_FOLDER, originalsOf(sourceId), source.projectId);
        }),
      );
    });
  }

  /** The record goes first: a crash can leave a spare file, but never a record without one. */
  erase(sourceId: string): Promise<Result<null>> {
    return this.#changes.run(async () => {
      const item = this.stores.trash.get(sourceId);
      if (!item) return NOT_IN_TRASH;
      this.committer.run(() => this.stores.trash.erase(item));
      await this.files.removeSource(...trashAddress(item));
      await this.files.removeAttachment(TRASH_FOLDER, originalsOf(sourceId));
      return done;
    });
  }

  async #write(
    projectId: string,
    name: string,
    bytes: Uint8Array,
    details: Source["details"],
    original?: Original,
  ) {
    const id = this.newId();
    const kept = original && { path: originalPathFor(id, original.name), bytes: original.bytes };
    try {
      if (kept) await this.files.writeAttachment(projectId, kept);
      await this.files.writeSource(projectId, name, bytes);
      const [own, ofOriginal] = [await sha256Of(bytes), kept && (await sha256Of(kept.bytes))];
      return this.committer.run((commit) => {
        this.stores.checksums.put(id, OWN_FILE, own);
        if (kept && ofOriginal) this.stores.checksums.put(id, kept.path, ofOriginal);
        const source = {
          id,
          projectId,
          name,
          bytes: bytes.length,
          importedAt: commit.at,
          absences: [],
          details,
        };
        commit.publishRevision(projectId, { type: "source.imported", source });
        this.stores.sources.put(source);
        takeFileHighlights(this.stores.highlights, commit, source, original?.highlights);
        return ok(source);
      });
    } catch (error) {
      await this.files.removeSource(projectId, name);
      if (kept) await this.files.removeAttachment(projectId, kept.path);
      throw error;
    }
  }

  /** Keeps a free name while `write` makes its file and record. A source that is renamed gives its `own`. */
  async #reserveName<T>(
    { projectId, name: wanted }: Name,
    write: (name: string) => Promise<T>,
    own?: string,
  ): Promise<T> {
    const taken = [...this.stores.sources.list(projectId), ...this.#reservedNames]
      .filter((each) => each.projectId === projectId)
      .map(({ name }) => name)
      .concat(this.files.sourceNames(projectId))
      .filter((name) => name !== own);
    const reservation = { projectId, name: freeFileName(wanted, taken) };
    this.#reservedNames.add(reservation);
    try {
      return await write(reservation.name);
    } finally {
      this.#reservedNames.delete(reservation);
    }
  }

  #change(commit: Commit, source: Source): void {
    this.stores.sources.put(source);
    commit.publish(source.projectId, { type: "source.changed", source });
  }

  #untrashed(sourceId: string): Source | undefined {
    return this.stores.trash.get(sourceId) ? undefined : this.stores.sources.get(sourceId);
  }

  /** Copies, commits, and only then removes: a crash can leave a spare file, but never a record without one. */
  async #move(from: FileAddress, to: FileAddress, record: (commit: Commit) => void): Promise<Result<null>> {
    // A file that was deleted by hand leaves only its record to move.
    if (!this.files.hasSource(...from)) {
      this.committer.run(record);
      return done;
    }
    // Where case is ignored, two names that differ only in case are one file.
    const mayBeOneFile = from.join("/").toLowerCase() === to.join("/").toLowerCase();
    if (mayBeOneFile) this.files.renameSource(...from, to[1]);
    else await this.files.writeSource(...to, await this.files.readSource(...from));
    this.committer.run(record);
    if (!mayBeOneFile) await this.files.removeSource(...from);
    return done;
  }
}
