import { decide, type PlanCommand } from "../../../domain/partner/workflow/decide.ts";
import { NO_PLAN, type Plan, type Workflow } from "../../../domain/partner/workflow/workflow.ts";
import { done, type Result } from "../../../domain/result.ts";
import { Observable } from "../../async/signal.ts";
import type { AgentStorage } from "../../contracts/storage.ts";

/** The project's plan. Storage has the last word on it, not the model's transcript. */
export class PlanKeeper {
  readonly plan = new Observable<Plan>(NO_PLAN);

  constructor(
    private readonly storage: AgentStorage,
    private readonly projectId: string,
  ) {}

  get workflow(): Workflow {
    return this.plan.get().workflow;
  }

  async load(): Promise<Result<null>> {
    const stored = await this.storage("plan.get", { projectId: this.projectId });
    if (stored.ok) this.plan.set(stored.value);
    return stored.ok ? done : stored;
  }

  /** Whether the command would be taken. */
  check(command: PlanCommand): Result<unknown> {
    return decide(this.plan.get(), command);
  }

  /** Takes effect at once, and resolves when it is stored. */
  async apply(command: PlanCommand): Promise<Result<null>> {
    const plan = decide(this.plan.get(), command);
    if (!plan.ok) return plan;
    this.plan.set(plan.value);
    return this.storage("plan.put", { projectId: this.projectId, plan: plan.value });
  }
}
