import { z } from "zod";
import type { Goal, Outline } from "../../../domain/partner/workflow/goal.ts";
import { progressOf } from "../../../domain/partner/workflow/progress.ts";
import {
  NO_PLAN,
  revisionOf,
  type ActivePhase,
  type PlanningPhase,
} from "../../../domain/partner/workflow/workflow.ts";
import type { Result } from "../../../domain/result.ts";
import { Observable } from "../../async/signal.ts";
import type { DesktopBridge } from "../../contracts/bridge.ts";
import type { PlanState } from "../../contracts/partner.ts";
import type { Alerts } from "../alerts.ts";
import type { FormDrafts } from "../form-drafts.ts";
import type { ProjectFeed } from "../library/project-feed.ts";
import type { ActiveDocument } from "../manuscript/active-document.ts";
import { GoalEdits } from "./goal-edits.ts";

/** Stands until the open project's plan has arrived. */
export const LOADING: PlanState = { plan: NO_PLAN, isWorking: false };

/** The window's copy of the project's plan, and what the writer can do with it. */
export class Planning {
  readonly state = new Observable(LOADING);
  readonly edits: GoalEdits;
  /** The writer's own answer to the question, as far as it is typed. */
  readonly answer: Observable<string>;

  constructor(
    private readonly bridge: DesktopBridge,
    private readonly feed: ProjectFeed,
    private readonly activeDocument: ActiveDocument,
    private readonly alerts: Alerts,
    drafts: FormDrafts,
  ) {
    this.edits = new GoalEdits(bridge, alerts, drafts, () => ({
      projectId: feed.projectId.get(),
      plan: this.state.get().plan,
    }));
    this.answer = drafts.keep("answer", z.string(), new Observable(""));
    feed.projectId.subscribe((projectId) => void this.#load(projectId));
    bridge.subscribe((notice) => {
      if (notice.type === "agent.plan" && notice.projectId === feed.projectId.get())
        this.state.set(notice.state);
    });
  }

  /** Saves first, so that the partner plans from what is on the page. */
  async begin(phase: ActivePhase): Promise<void> {
    if (await this.activeDocument.flush()) this.#report(this.bridge.call("workflow.begin", { phase }));
  }

  async reply(question: string, words: string): Promise<void> {
    const projectId = this.feed.projectId.get();
    const replied = this.alerts.unwrap(
      await this.bridge.call("workflow.reply", { projectId, question, words }),
    );
    if (replied === null && projectId === this.feed.projectId.get()) this.answer.set("");
  }

  resume(): void {
    this.#report(this.bridge.call("workflow.resume", null));
  }

  cancel(): void {
    this.#report(this.bridge.call("workflow.cancel", null));
  }

  accept(goal: Goal, next?: PlanningPhase): void {
    this.#report(this.bridge.call("goal.accept", { ...this.#shown(), goal, next }));
  }

  setAside(kind: Goal["kind"]): void {
    this.#report(this.bridge.call("goal.setAside", { ...this.#shown(), kind }));
  }

  /** Only those that the open document lacks, so that doing it twice adds nothing. */
  insertHeadings(outline: Outline): void {
    const open = this.activeDocument.current.get();
    if (!open) return;
    open.autosave.record();
    const onPage = progressOf(outline, open.sections());
    const titles = outline.flatMap(({ title }, index) =>
      onPage[index] || !title.trim() ? [] : [title.trim()],
    );
    if (titles.length > 0) open.draft?.appendHeadings(titles);
  }

  #shown() {
    return { projectId: this.feed.projectId.get(), baseRevision: revisionOf(this.state.get().plan) };
  }

  #report(call: Promise<Result<null>>): void {
    void call.then((result) => this.alerts.unwrap(result));
  }

  /** An agent process that is not up yet announces the plan itself when it is. */
  async #load(projectId: string): Promise<void> {
    this.state.set(LOADING);
    const state = await this.bridge.call("plan.state", null);
    if (state.ok && projectId === this.feed.projectId.get()) this.state.set(state.value);
  }
}
