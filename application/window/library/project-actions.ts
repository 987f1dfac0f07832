import { DEFAULT_PROJECT, type Project } from "../../../domain/library/project.ts";
import type { Result } from "../../../domain/result.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import type { Alerts } from "../alerts.ts";
import type { ActiveDocument } from "../manuscript/active-document.ts";
import type { ProjectFeed } from "./project-feed.ts";

/** Moves between projects. The host then has the window hydrate again, and the page follows. */
export class ProjectActions {
  constructor(
    private readonly bridge: DesktopBridge,
    private readonly feed: ProjectFeed,
    private readonly activeDocument: ActiveDocument,
    private readonly alerts: Alerts,
  ) {}

  /** All but the open one, the most recently used first. */
  async others(): Promise<Project[]> {
    const projects = this.alerts.unwrap(await this.bridge.call("project.list", {})) ?? [];
    return projects.filter(({ id }) => id !== this.feed.projectId.get());
  }

  async open(projectId: string): Promise<void> {
    if (await this.activeDocument.flush())
      this.alerts.unwrap(await this.bridge.call("window.openProject", { projectId }));
  }

  /** A refused name is for the form to show. */
  async create(name: string): Promise<Result<unknown>> {
    const created = await this.bridge.call("project.create", { name });
    if (created.ok) void this.open(created.value.id);
    return created;
  }

  async openSample(): Promise<void> {
    const sample = this.alerts.unwrap(await this.bridge.call("project.addSample", {}));
    if (sample) await this.open(sample.id);
  }

  rename(projectId: string, name: string): Promise<Result<unknown>> {
    return this.bridge.call("project.rename", { projectId, name });
  }

  /** Turns to the project last used, or to a new one if there is no other. */
  async trashOpen(): Promise<void> {
    const project = this.feed.project.get();
    if (!project || !(await this.activeDocument.flush())) return;
    const name = project.name === DEFAULT_PROJECT.name ? "New project" : DEFAULT_PROJECT.name;
    const next =
      (await this.others())[0] ?? this.alerts.unwrap(await this.bridge.call("project.create", { name }));
    if (!next) return;
    const trashed = await this.bridge.call("project.trash", { projectId: project.id });
    if (this.alerts.unwrap(trashed) !== undefined) await this.open(next.id);
  }
}
