import type { Limits } from "../../domain/budget/limits.ts";
import { BUILT_IN } from "../../domain/checks/finding.ts";
import { refuse, type Result } from "../../domain/result.ts";
import type { AgentStorage } from "../contracts/storage.ts";
import type { Review } from "./review.ts";

/** Keeps the inbox short. A Review all was asked to cover everything, so there the limit is for each cycle. */
export class InboxLimit {
  #batch = { progress: undefined as Review["progress"], created: 0 };

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly review: Review,
    private readonly limits: () => Limits,
  ) {}

  async admit(create: () => Promise<Result<string>>): Promise<Result<string>> {
    const snapshot = await this.storage("project.snapshot", { projectId: this.projectId });
    if (!snapshot.ok) return snapshot;
    const { progress } = this.review;
    if (progress !== this.#batch.progress) this.#batch = { progress, created: 0 };
    const own = snapshot.value.suggestions.filter(({ model }) => model !== BUILT_IN);
    const count = progress ? this.#batch.created : own.length;
    if (count >= this.limits().openSuggestions) {
      return refuse(
        "inbox-full",
        `${count} suggestions are open, which is as many as the writer wants. ` +
          "Retract a weaker one to make room, or leave this unsaid.",
      );
    }
    const created = await create();
    if (created.ok) this.#batch.created++;
    return created;
  }
}
