import type { Delivery, ProjectEvent } from "../../domain/data/delivery/event.ts";
import { ok, type Result } from "../../domain/result.ts";
import type { Clock } from "../async/clock.ts";
import { Signal } from "../async/signal.ts";
import type { Stores } from "./ports.ts";

/** An event that carries the project's revision, before it has one. */
type Unnumbered<Event> = Event extends { projectRevision: number } ? Omit<Event, "projectRevision"> : never;

/** What a use case can do inside a transaction besides writing to the stores. */
export interface Commit {
  at: number;
  publish(projectId: string, event: ProjectEvent): void;
  /** Raises the project's revision, and publishes the event with it. */
  publishRevision(projectId: string, event: Unnumbered<ProjectEvent>): void;
}

/** Runs each change as one transaction, and lets its events out only once that has committed. */
export class Committer {
  readonly committed = new Signal<Delivery>();

  constructor(
    private readonly stores: Stores,
    private readonly clock: Clock,
  ) {}

  /** Work that refuses must do so before it writes. */
  run<T>(work: (commit: Commit) => T): T {
    const { projects, deliveries } = this.stores;
    const published: Delivery[] = [];
    const publish: Commit["publish"] = (projectId, event) =>
      published.push(deliveries.append(projectId, event));
    const publishRevision: Commit["publishRevision"] = (projectId, event) => {
      const project = projects.get(projectId);
      if (!project) throw new Error(`There is no project "${projectId}".`);
      projects.put({ ...project, revision: project.revision + 1 });
      publish(projectId, { ...event, projectRevision: project.revision + 1 });
    };
    const result = this.stores.transaction(() => work({ at: this.clock.now(), publish, publishRevision }));
    for (const delivery of published) this.committed.emit(delivery);
    return result;
  }

  /** A command that has succeeded is never applied again: repeating it returns its first receipt. */
  once<T>(commandId: string, work: (commit: Commit) => Result<T>): Result<T> {
    const receipt = this.stores.receipts.get(commandId);
    if (receipt) return ok(receipt.value as T);
    return this.run((commit) => {
      const result = work(commit);
      if (result.ok) this.stores.receipts.add(commandId, result.value, commit.at);
      return result;
    });
  }
}
