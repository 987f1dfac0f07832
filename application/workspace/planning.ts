import type { Result } from "../../domain/result.ts";
import type { Goal, Outline } from "../../domain/workflow/goal.ts";
import { progressOf } from "../../domain/workflow/progress.ts";
import { NO_PLAN, type ActivePhase, type PlanningPhase } from "../../domain/workflow/workflow.ts";
import type { DesktopBridge } from "../contracts/bridge.ts";
import type { PlanState } from "../contracts/planning.ts";
import { Observable } from "../signal.ts";
import type { Alerts } from "./alerts.ts";
import type { Desk } from "./desk.ts";
import type { ProjectFeed } from "./project-feed.ts";

/** The window's copy of the project's plan, and what the writer can do with it. */
export class Planning {
  readonly state = new Observable<PlanState>({ plan: NO_PLAN, isWorking: false });

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly feed: ProjectFeed,
    private readonly desk: Desk,
    private readonly alerts: Alerts,
  ) {
    feed.projectId.subscribe((projectId) => void this.#load(projectId));
    bridge.subscribe((notice) => {
      if (notice.type === "agent.plan" && notice.projectId === feed.projectId.get())
        this.state.set(notice.state);
    });
  }

  /** Saves first, so that the partner plans from what is on the page. */
  async begin(phase: ActivePhase): Promise<void> {
    if (await this.desk.flush()) this.#report(this.bridge.call("workflow.begin", { phase }));
  }

  reply(words: string): void {
    this.#report(this.bridge.call("workflow.reply", { words }));
  }

  resume(): void {
    this.#report(this.bridge.call("workflow.resume", null));
  }

  cancel(): void {
    this.#report(this.bridge.call("workflow.cancel", null));
  }

  /** Resolves to whether the edit is stored. */
  async edit(goal: Goal, isProposal: boolean): Promise<boolean> {
    return this.alerts.unwrap(await this.bridge.call("goal.edit", { goal, isProposal })) === null;
  }

  accept(goal: Goal, next?: PlanningPhase): void {
    this.#report(this.bridge.call("goal.accept", { goal, next }));
  }

  setAside(kind: Goal["kind"]): void {
    this.#report(this.bridge.call("goal.setAside", { kind }));
  }

  /** Only those that the open document lacks, so that doing it twice adds nothing. */
  insertHeadings(outline: Outline): void {
    const open = this.desk.current.get();
    if (!open) return;
    open.autosave.record();
    const onPage = progressOf(outline, open.sections());
    const titles = outline.flatMap(({ title }, index) =>
      onPage[index] || !title.trim() ? [] : [title.trim()],
    );
    if (titles.length > 0) open.draft?.appendHeadings(titles);
  }

  #report(call: Promise<Result<null>>): void {
    void call.then((result) => this.alerts.unwrap(result));
  }

  /** An agent process that is not up yet announces the plan itself when it is. */
  async #load(projectId: string): Promise<void> {
    const state = await this.bridge.call("plan.state", null);
    if (state.ok && projectId === this.feed.projectId.get()) this.state.set(state.value);
  }
}
