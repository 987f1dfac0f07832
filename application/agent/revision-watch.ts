import { arrivalOf } from "../../domain/delivery/order.ts";
import type { Notice } from "../contracts/notice.ts";
import type { AgentStorage } from "../contracts/storage.ts";
import { Turns } from "../turns.ts";

/**
 * Follows the project's revision. Only the latest one matters to the partner, so a gap in the stream is
 * closed by asking for that, and nothing is replayed.
 */
export class RevisionWatch {
  readonly #turns = new Turns();
  #sequence = 0;
  #revision: number | undefined;

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly announce: (revision: number) => void,
  ) {}

  hear(notice: Notice): Promise<void> {
    return this.#turns.take(async () => {
      if (notice.type === "project.invalidated") await this.refresh();
      if (notice.type !== "project.committed") return;
      const { sequence, projectId, event } = notice.delivery;
      const arrival = arrivalOf(this.#sequence, notice.delivery);
      if (arrival === "gap") await this.refresh();
      if (arrival !== "next") return;
      this.#sequence = sequence;
      if (projectId === this.projectId && "projectRevision" in event) this.#note(event.projectRevision);
    });
  }

  async refresh(): Promise<void> {
    const snapshot = await this.storage("project.snapshot", { projectId: this.projectId });
    if (!snapshot.ok) return;
    this.#sequence = snapshot.value.sequence;
    this.#note(snapshot.value.project.revision);
  }

  #note(revision: number): void {
    if (revision !== this.#revision) this.announce(revision);
    this.#revision = revision;
  }
}
