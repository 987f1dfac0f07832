import { arrivalOf } from "../../../domain/data/delivery/order.ts";
import type { Preferences } from "../../../domain/data/preferences.ts";
import { SerialQueue } from "../../async/serial-queue.ts";
import type { Notice } from "../../contracts/notice.ts";
import type { AgentStorage } from "../../contracts/storage.ts";

interface News {
  revision?: number;
  preferences?: Preferences;
}

/**
 * The agent's place in the delivery stream. Only the latest state matters to the partner, so a gap is closed
 * by asking storage for that. Nothing is replayed, and a revision that it already knows starts no work.
 */
export class ProjectWatch {
  readonly #queue = new SerialQueue();
  #sequence: number | undefined;

  constructor(private readonly storage: AgentStorage) {}

  newsIn(notice: Notice, projectId: string): Promise<News> {
    return this.#queue.run((): News | Promise<News> => {
      if (notice.type === "project.invalidated") return this.#refresh(projectId);
      if (notice.type !== "project.committed") return {};
      const { delivery } = notice;
      const arrival = this.#sequence === undefined ? "next" : arrivalOf(this.#sequence, delivery);
      if (arrival !== "next") return arrival === "gap" ? this.#refresh(projectId) : {};

      const { sequence, event } = delivery;
      this.#sequence = sequence;
      if (event.type === "preferences.changed") return { preferences: event.preferences };
      return delivery.projectId === projectId && "projectRevision" in event
        ? { revision: event.projectRevision }
        : {};
    });
  }

  async #refresh(projectId: string): Promise<News> {
    const contents = await this.storage("project.contents", { projectId });
    const preferences = await this.storage("preferences.get", null);
    if (!contents.ok || !preferences.ok) return {};
    this.#sequence = contents.value.sequence;
    return { revision: contents.value.project.revision, preferences: preferences.value };
  }
}
