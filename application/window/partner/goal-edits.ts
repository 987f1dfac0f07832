import { z } from "zod";
import { GoalEdit, isChanged, targetOf, tidyGoal } from "../../../domain/partner/workflow/goal-edit.ts";
import type { Goal } from "../../../domain/partner/workflow/goal.ts";
import { revisionOf, type Plan } from "../../../domain/partner/workflow/workflow.ts";
import { Observable } from "../../async/signal.ts";
import type { Core } from "../core.ts";

export const isEditOf = (edit: GoalEdit, { kind }: Goal, isProposal: boolean): boolean =>
  edit.goal.kind === kind && edit.isProposal === isProposal;

/** The open project's briefs and outlines that are being edited. Nothing is stored until the writer is done. */
export class GoalEdits {
  readonly open: Observable<GoalEdit[]>;

  constructor(
    private readonly core: Core<"host" | "alerts" | "drafts">,
    private readonly shown: () => { projectId: string; plan: Plan },
  ) {
    this.open = core.drafts.keep("goal-edits", z.array(GoalEdit), new Observable<GoalEdit[]>([]));
  }

  begin(goal: Goal, isProposal: boolean): void {
    this.update({ isProposal, base: goal, goal });
  }

  update(edit: GoalEdit): void {
    this.open.set([...this.#otherThan(edit), edit]);
  }

  cancel(edit: GoalEdit): void {
    this.open.set(this.#otherThan(edit));
    if (!isChanged(edit)) return;
    const message = `Discarded your changes to the ${edit.goal.kind}.`;
    this.core.alerts.offer({ message, label: "Undo", run: () => this.update(edit) });
  }

  /** Does nothing if the goal has changed since the edit began. The form then offers `overwrite`. */
  async finish(edit: GoalEdit): Promise<void> {
    if (!targetOf(edit, this.shown().plan).isStale) await this.overwrite(edit);
  }

  /** Replaces what the window shows now. The form stays open if that is refused, or if typing went on. */
  async overwrite(edit: GoalEdit): Promise<void> {
    if (!this.open.get().includes(edit)) return;
    const { projectId, plan } = this.shown();
    const [goal, { isProposal }] = [tidyGoal(edit.goal), targetOf(edit, plan)];
    const request = { projectId, baseRevision: revisionOf(plan), goal, isProposal };
    const stored = await this.core.host.attempt("goal.edit", request);
    const now = this.open.get().find((each) => isEditOf(each, goal, edit.isProposal));
    if (!now || projectId !== this.shown().projectId) return;
    if (!stored.ok) this.core.alerts.raise(`Your ${goal.kind} is not stored yet. ${stored.message}`);
    else if (now === edit) this.open.set(this.#otherThan(edit));
    else this.update({ ...now, base: goal });
  }

  #otherThan({ goal, isProposal }: GoalEdit): GoalEdit[] {
    return this.open.get().filter((each) => !isEditOf(each, goal, isProposal));
  }
}
