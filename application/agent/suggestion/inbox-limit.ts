import type { Limits } from "../../../domain/partner/limits.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { AgentStorage } from "../../contracts/storage.ts";
import type { ReviewAll } from "../reading/review-all.ts";

const QUEUED =
  "As many are open as the writer wants, so this one is kept and will be shown when there is room. " +
  "Go on as usual. Retract a weaker one if this should be seen sooner.";

/**
 * Keeps the inbox short, by queueing what is found beyond its limit. A Review all was asked to cover
 * everything, so there the limit is for each cycle.
 */
export class InboxLimit {
  #batch = { progress: undefined as ReviewAll["progress"], created: 0 };

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly review: ReviewAll,
    private readonly limits: () => Limits,
    private readonly isAnswering: () => boolean,
  ) {}

  async admit(create: (isQueued: boolean) => Promise<Result<string>>): Promise<Result<string>> {
    // Wording that the writer has just asked for does not wait.
    if (this.isAnswering()) return create(false);
    const open = await this.storage("suggestion.count", { projectId: this.projectId });
    if (!open.ok) return open;
    const { progress } = this.review;
    if (progress !== this.#batch.progress) this.#batch = { progress, created: 0 };
    const count = progress ? this.#batch.created : open.value.againstLimit;
    const isQueued = count >= this.limits().openSuggestions;
    const created = await create(isQueued);
    if (created.ok) this.#batch.created++;
    return created.ok && isQueued ? ok(`${created.value} ${QUEUED}`) : created;
  }
}
