import { Observable } from "../../async/signal.ts";
import { IDLE_HARNESS } from "../../contracts/partner.ts";
import type { Core } from "../core.ts";

/** What the status strip and the tree of subagents show. */
export class HarnessFeed {
  readonly status = new Observable(IDLE_HARNESS);
  /** The project's revision, as last committed. */
  readonly revision = new Observable(0);

  constructor(private readonly core: Core<"host" | "feed">) {
    const { host, feed } = core;
    host.subscribe((notice) => notice.type === "agent.harness" && this.status.set(notice.status));
    // An agent process that has died cannot say that its work has ended.
    feed.partner.subscribe(
      (partner) =>
        partner?.model || this.status.set({ ...IDLE_HARNESS, agentFaults: this.status.get().agentFaults }),
    );
    feed.stream.snapshots.subscribe(({ project }) => {
      this.revision.set(project.revision);
      void this.#load();
    });
    feed.stream.deliveries.subscribe(({ projectId, event }) => {
      if (projectId === feed.projectId.get() && "projectRevision" in event)
        this.revision.set(event.projectRevision);
    });
  }

  async #load(): Promise<void> {
    const status = await this.core.host.attempt("harness.status", null);
    if (status.ok) this.status.set(status.value);
  }
}
