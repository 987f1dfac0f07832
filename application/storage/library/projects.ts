import { withDetails, type DetailChanges } from "../../../domain/library/details.ts";
import { tidyName } from "../../../domain/library/name.ts";
import { DEFAULT_PROJECT, type Project } from "../../../domain/library/project.ts";
import { UNTITLED } from "../../../domain/manuscript/document/document.ts";
import { done, ok, refuse, type Result } from "../../../domain/result.ts";
import type { NewId } from "../../async/clock.ts";
import { Signal } from "../../async/signal.ts";
import type { ProjectSnapshot } from "../../contracts/library.ts";
import type { Committer } from "../committer.ts";
import { ifWritable } from "../data/unwritable.ts";
import type { Documents } from "../manuscript/documents.ts";
import type { Stores } from "../ports.ts";
import { NO_SUCH_PROJECT } from "../refusals.ts";
import { openSuggestionsIn } from "../suggestion/open-suggestions.ts";
import type { FirstDocument, WorkspaceFiles } from "./ports.ts";

/** A data folder always keeps one project. */
export class Projects {
  readonly opened = new Signal<string>();

  constructor(
    private readonly stores: Stores,
    private readonly committer: Committer,
    private readonly documents: Documents,
    private readonly files: WorkspaceFiles,
    private readonly newId: NewId,
  ) {}

  /** Gives a new data folder its first project, with an empty page to write on. */
  bootstrap(): void {
    if (this.stores.projects.list().length > 0) return;
    this.#add(DEFAULT_PROJECT);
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
    const workspace = this.files.prepare(project.id);
    this.opened.emit(project.id);
    return ok({ project, workspace });
  }

  contents(projectId: string) {
    const { projects, documents, sources, deliveries } = this.stores;
    const project = projects.get(projectId);
    if (!project) return NO_SUCH_PROJECT;
    const sequence = deliveries.lastSequence();
    return ok({ sequence, project, documents: documents.list(projectId), sources: sources.list(projectId) });
  }

  snapshot(projectId: string): Result<ProjectSnapshot> {
    const contents = this.contents(projectId);
    return contents.ok ? ok({ ...contents.value, ...openSuggestionsIn(this.stores, projectId) }) : contents;
  }

  create(typedName: string, first?: FirstDocument): Result<Project> {
    const id = this.newId();
    const name = this.#freeName(id, typedName);
    if (!name.ok) return name;
    this.files.prepare(id);
    return ok(this.#add({ id, name: name.value }, first));
  }

  rename(projectId: string, typedName: string): Result<null> {
    const before = this.stores.projects.get(projectId);
    if (!before) return NO_SUCH_PROJECT;
    const name = this.#freeName(projectId, typedName);
    if (!name.ok) return name;
    return this.#change({ ...before, name: name.value });
  }

  setDetails(projectId: string, changes: DetailChanges<Project["details"]>): Result<null> {
    const project = this.stores.projects.get(projectId);
    return project ? this.#change(withDetails(project, changes)) : NO_SUCH_PROJECT;
  }

  trash(projectId: string): Result<null> {
    const projects = this.stores.projects.list();
    const project = projects.find(({ id }) => id === projectId);
    if (!project) return NO_SUCH_PROJECT;
    if (projects.length === 1) {
      return refuse(
        "only-project",
        "This is your only project. Create another before you move it to the trash.",
      );
    }
    this.committer.run(({ at }) =>
      this.stores.trash.add({ id: projectId, kind: "project", projectId, name: project.name, trashedAt: at }),
    );
    return done;
  }

  restore(projectId: string): Result<null> {
    const project = this.stores.projects.get(projectId);
    if (!project) return NO_SUCH_PROJECT;
    let { name } = project;
    for (let copy = 2; this.#isTaken(projectId, name); copy++) name = `${project.name} (${copy})`;
    this.committer.run(() => {
      this.stores.trash.remove(projectId);
      this.stores.projects.put({ ...project, name });
    });
    return done;
  }

  #add({ id, name }: Pick<Project, "id" | "name">, first?: FirstDocument): Project {
    return this.committer.run((commit) => {
      this.stores.projects.put({ id, name, revision: 0, openDocumentId: "", details: {} });
      this.documents.add(commit, id, first?.title ?? UNTITLED, first?.blocks ?? []);
      return this.stores.projects.get(id)!;
    });
  }

  #change(project: Project): Result<null> {
    this.committer.run((commit) => {
      this.stores.projects.put(project);
      commit.publish(project.id, { type: "project.changed", project });
    });
    return done;
  }

  #freeName(projectId: string, typedName: string): Result<string> {
    const name = tidyName(typedName);
    if (!name.ok || !this.#isTaken(projectId, name.value)) return name;
    return refuse("name-taken", `There is already a project named "${name.value}". Choose another name.`);
  }

  /** Names are unique because the command line chooses a project by name. */
  #isTaken(projectId: string, name: string): boolean {
    return this.stores.projects.list().some((each) => each.id !== projectId && each.name === name);
  }
}
