import { DEFAULT_PROJECT, type Project } from "../../../domain/library/project.ts";
import type { Result } from "../../../domain/result.ts";
import type { Core } from "../core.ts";

/** Moves between projects. The host then has the window hydrate again, and the page follows. */
export class ProjectActions {
  constructor(private readonly core: Core<"host" | "feed" | "activeDocument">) {}

  /** All but the open one, the most recently used first. */
  async others(): Promise<Project[]> {
    const projects = (await this.core.host.ask("project.list", {})) ?? [];
    return projects.filter(({ id }) => id !== this.core.feed.projectId.get());
  }

  async open(projectId: string): Promise<void> {
    await this.core.host.ask("window.openProject", { projectId });
  }

  /** A refused name is for the form to show. */
  async create(name: string): Promise<Result<unknown>> {
    const created = await this.core.host.attempt("project.create", { name });
    if (created.ok) void this.open(created.value.id);
    return created;
  }

  async openSample(): Promise<void> {
    const sample = await this.core.host.ask("project.addSample", {});
    if (sample) await this.open(sample.id);
  }

  /** Turns to the project last used, or to a new one if there is no other. */
  async trashOpen(): Promise<void> {
    const project = this.core.feed.project.get();
    // Saved before a project is made to turn to, so that a refusal leaves none behind.
    if (!project || !(await this.core.activeDocument.flush())) return;
    const name = project.name === DEFAULT_PROJECT.name ? "New project" : DEFAULT_PROJECT.name;
    const next = (await this.others())[0] ?? (await this.core.host.ask("project.create", { name }));
    if (next && (await this.core.host.ask("project.trash", { projectId: project.id })) === null)
      await this.open(next.id);
  }
}
