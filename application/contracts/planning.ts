import { z } from "zod";
import { Id, Revision } from "../../domain/identity.ts";
import { MAX_MESSAGE_CHARACTERS } from "../../domain/partner/message.ts";
import { Goal } from "../../domain/partner/workflow/goal.ts";
import { ActivePhase, Plan, PlanningPhase } from "../../domain/partner/workflow/workflow.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

export const PlanState = z.object({ plan: Plan, isWorking: z.boolean() });
export type PlanState = z.infer<typeof PlanState>;

const InProject = z.strictObject({ projectId: Id });
const OnRevision = InProject.extend({ baseRevision: Revision });

const fromWindow = <Input extends z.ZodType>(input: Input) =>
  ({ callers: ["renderer"], input, output: Nothing }) as const;

/** The agent process answers these, with or without a model. */
export const planningOperations = {
  "plan.state": { callers: ["renderer"], input: Nothing, output: PlanState },
  "workflow.begin": fromWindow(z.strictObject({ phase: ActivePhase })),
  "workflow.reply": fromWindow(
    InProject.extend({ question: z.string(), words: z.string().trim().min(1).max(MAX_MESSAGE_CHARACTERS) }),
  ),
  "workflow.resume": fromWindow(Nothing),
  "workflow.cancel": fromWindow(Nothing),
  "goal.edit": fromWindow(OnRevision.extend({ goal: Goal, isProposal: z.boolean() })),
  "goal.accept": fromWindow(OnRevision.extend({ goal: Goal, next: PlanningPhase.optional() })),
  "goal.setAside": fromWindow(OnRevision.extend({ kind: z.enum(["brief", "outline"]) })),
} as const satisfies Contract;
