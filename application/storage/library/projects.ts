import { DEFAULT_PROJECT } from "../../../domain/library/project.ts";
import { UNTITLED } from "../../../domain/manuscript/document/document.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import type { ProjectSnapshot } from "../../contracts/storage.ts";
import type { Committer } from "../committer.ts";
import { ifWritable } from "../data/unwritable.ts";
import type { Documents } from "../manuscript/documents.ts";
import type { Stores, WorkspaceFiles } from "../ports.ts";
import { NO_SUCH_PROJECT } from "../refusals.ts";

export class Projects {
  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly documents: Documents,
    private readonly files: WorkspaceFiles,
  ) {}

  /** Gives a new data folder its first project, with an empty page to write on. */
  bootstrap(): void {
    if (this.stores.projects.list().length > 0) return;
    this.committer.run((commit) => {
      this.stores.projects.put({ ...DEFAULT_PROJECT, revision: 0, openDocumentId: "" });
      this.documents.add(commit, DEFAULT_PROJECT.id, UNTITLED, []);
    });
  }

  /** Opens the named project, or the one last open. */
  open(name: string | undefined) {
    const projects = this.stores.projects.list();
    const project = projects.find((each) => name === undefined || each.name === name || each.id === name);
    if (!project) {
      const names = projects.map((each) => `"${each.name}"`).join(", ");
      return refuse("no-such-project", `There is no project named "${name}". This folder has ${names}.`);
    }
    ifWritable(() => this.committer.run(({ at }) => this.stores.projects.markOpened(project.id, at)));
    return ok({ project, workspace: this.files.prepare(project.id) });
  }

  snapshot(projectId: string): Result<ProjectSnapshot> {
    const project = this.stores.projects.get(projectId);
    if (!project) return NO_SUCH_PROJECT;
    const documents = this.stores.documents.list(projectId);
    const open = documents.flatMap(({ id }) => this.stores.suggestions.list(id, "open"));
    return ok({
      sequence: this.stores.deliveries.lastSequence(),
      project,
      documents,
      sources: this.stores.sources.list(projectId),
      suggestions: open.filter(({ isQueued }) => !isQueued),
      queued: open.filter(({ isQueued }) => isQueued),
    });
  }
}
