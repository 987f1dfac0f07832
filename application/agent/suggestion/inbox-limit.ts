import type { Limits } from "../../../domain/partner/limits.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { AgentStorage } from "../../contracts/storage.ts";

const QUEUED =
  "As many are open as the writer wants, so this one is kept and will be shown when there is room. " +
  "Go on as usual. Retract a weaker one if this should be seen sooner.";

/**
 * Keeps the inbox short, by queueing what is found beyond its limit. What the writer has just asked for, in a
 * question or a Review all, does not wait.
 */
export class InboxLimit {
  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
    private readonly limits: () => Limits,
    private readonly isAskedFor: () => boolean,
  ) {}

  async admit(create: (isQueued: boolean) => Promise<Result<string>>): Promise<Result<string>> {
    if (this.isAskedFor()) return create(false);
    const open = await this.storage("suggestion.count", { projectId: this.projectId });
    if (!open.ok) return open;
    const isQueued = open.value.againstLimit >= this.limits().openSuggestions;
    const created = await create(isQueued);
    return created.ok && isQueued ? ok(`${created.value} ${QUEUED}`) : created;
  }
}
