import { z } from "zod";
import { clipToTokens } from "../../../domain/manuscript/text/tokens.ts";
import { Brief, Outline, type Goal } from "../../../domain/partner/workflow/goal.ts";
import { WriterQuestion } from "../../../domain/partner/workflow/workflow.ts";
import { ok, refuse, type Result } from "../../../domain/result.ts";
import type { SessionLock } from "../loop/session-lock.ts";
import { tool, type Tool } from "../model/tool.ts";
import type { PlanKeeper } from "./plan-keeper.ts";
import type { Planner } from "./planner.ts";

export const PROPOSE_GOAL = "propose_goal";

const OUTSIDE_WORKFLOW = refuse(
  "no-workflow",
  "That is only for a step of /clarify, /plan or /ultraplan, which the writer starts. Leave a note or answer in words instead.",
);

export const GoalProposal = z.object({ brief: Brief.optional(), outline: Outline.optional() });

export function goalIn({ brief, outline }: z.infer<typeof GoalProposal>): Result<Goal> {
  if (brief && !outline) return ok({ kind: "brief", brief });
  if (outline && !brief) return ok({ kind: "outline", outline });
  return refuse("unclear-goal", "Give either brief or outline, and not both.");
}

/** Neither tool waits for the writer. Each ends the run, so a restart never finds a call left open. */
export function workflowTools(
  planner: Planner,
  keeper: PlanKeeper,
  sessionLock: SessionLock,
  pageTokens: () => number,
): Tool[] {
  const isInStep = () => planner.step?.signal.aborted === false;

  /** A brief is not written over the head of a researcher who is still reading. */
  async function lateFindings(): Promise<string | undefined> {
    await planner.research?.ended;
    const { step } = planner;
    if (!step || step.findings === keeper.workflow.findings) return undefined;
    return (step.findings = keeper.workflow.findings);
  }

  return [
    tool({
      name: "ask_writer",
      description:
        "In a workflow, ask the writer one question, with likely answers as choices. Ends your turn.",
      parameters: WriterQuestion,
      async run(asking) {
        const asked = isInStep() ? await keeper.apply({ type: "ask", asking }) : OUTSIDE_WORKFLOW;
        if (!asked.ok) return asked;
        sessionLock.endRun();
        return ok("Asked. The answer will come as the next message.");
      },
    }),
    tool({
      name: PROPOSE_GOAL,
      description: "In a workflow, hand in the brief or the outline. Ends your turn.",
      parameters: GoalProposal,
      async run(proposal) {
        const goal = goalIn(proposal);
        if (!goal.ok) return goal;
        const findings = isInStep() && (await lateFindings());
        const allowed = isInStep() ? keeper.check({ type: "propose", goal: goal.value }) : OUTSIDE_WORKFLOW;
        if (!allowed.ok) return allowed;
        if (findings) {
          const shown = clipToTokens(findings, pageTokens());
          return refuse(
            "new-findings",
            `The researcher has just reported. Weigh this, then propose again.\n\n${shown}`,
          );
        }
        sessionLock.endRun();
        return ok("Handed in.");
      },
    }),
  ];
}
