import { z } from "zod";
import { MAX_MESSAGE_CHARACTERS } from "../../domain/conversation/message.ts";
import { Goal } from "../../domain/workflow/goal.ts";
import { ActivePhase, Plan, PlanningPhase } from "../../domain/workflow/workflow.ts";
import { Nothing, type Contract } from "./contract.ts";

export const PlanState = z.object({ plan: Plan, isWorking: z.boolean() });
export type PlanState = z.infer<typeof PlanState>;

const fromWindow = <Input extends z.ZodType>(input: Input) =>
  ({ callers: ["renderer"], input, output: Nothing }) as const;

/** The agent process answers these, with or without a model. */
export const planningOperations = {
  "plan.state": { callers: ["renderer"], input: Nothing, output: PlanState },
  "workflow.begin": fromWindow(z.strictObject({ phase: ActivePhase })),
  "workflow.reply": fromWindow(
    z.strictObject({ words: z.string().trim().min(1).max(MAX_MESSAGE_CHARACTERS) }),
  ),
  "workflow.resume": fromWindow(Nothing),
  "workflow.cancel": fromWindow(Nothing),
  "goal.edit": fromWindow(z.strictObject({ goal: Goal, isProposal: z.boolean() })),
  "goal.accept": fromWindow(z.strictObject({ goal: Goal, next: PlanningPhase.optional() })),
  "goal.setAside": fromWindow(z.strictObject({ kind: z.enum(["brief", "outline"]) })),
} as const satisfies Contract;
