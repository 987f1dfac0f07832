import { z } from "zod";
import type { Goal, Outline } from "../../../domain/partner/workflow/goal.ts";
import { progressOf } from "../../../domain/partner/workflow/progress.ts";
import { NO_PLAN, revisionOf, type PlanningPhase } from "../../../domain/partner/workflow/workflow.ts";
import { Observable } from "../../async/signal.ts";
import type { PlanState } from "../../contracts/partner.ts";
import type { Core } from "../core.ts";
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
    private readonly core: Core<"host" | "feed" | "projectId" | "activeDocument" | "alerts" | "drafts">,
  ) {
    const { host, feed, drafts } = core;
    this.edits = new GoalEdits(core, () => ({
      projectId: feed.projectId.get(),
      plan: this.state.get().plan,
    }));
    this.answer = drafts.keep("answer", z.string(), new Observable(""));
    feed.projectId.subscribe((projectId) => void this.#load(projectId));
    host.subscribe((notice) => {
      if (notice.type === "agent.plan" && notice.projectId === feed.projectId.get())
        this.state.set(notice.state);
    });
  }

  async reply(question: string, words: string): Promise<void> {
    const projectId = this.core.projectId();
    const replied = await this.core.host.ask("workflow.reply", { projectId, question, words });
    if (replied === null && projectId === this.core.projectId()) this.answer.set("");
  }

  accept(goal: Goal, next?: PlanningPhase): void {
    void this.core.host.ask("goal.accept", { ...this.#shown(), goal, next });
  }

  setAside(kind: Goal["kind"]): void {
    void this.core.host.ask("goal.setAside", { ...this.#shown(), kind });
  }

  /** Only those that the open document lacks, so that doing it twice adds nothing. */
  insertHeadings(outline: Outline): void {
    const open = this.core.activeDocument.current.get();
    if (!open) return;
    open.autosave.record();
    const onPage = progressOf(outline, open.sections());
    const titles = outline.flatMap(({ title }, index) =>
      onPage[index] || !title.trim() ? [] : [title.trim()],
    );
    if (titles.length > 0) open.draft?.appendHeadings(titles);
  }

  #shown() {
    return { projectId: this.core.projectId(), baseRevision: revisionOf(this.state.get().plan) };
  }

  /** An agent process that is not up yet announces the plan itself when it is. */
  async #load(projectId: string): Promise<void> {
    this.state.set(LOADING);
    const state = await this.core.host.attempt("plan.state", null);
    if (state.ok && projectId === this.core.projectId()) this.state.set(state.value);
  }
}
