import { z } from "zod";
import { Id, Revision } from "../../domain/identity.ts";
import { ReviewProgress } from "../../domain/library/project.ts";
import { DaySpending, Purse, Spend } from "../../domain/partner/budget.ts";
import { Branch } from "../../domain/partner/delegation/tree.ts";
import { UnreadText } from "../../domain/partner/judging/estimate.ts";
import { LoopStatus } from "../../domain/partner/loop.ts";
import { MAX_MESSAGE_CHARACTERS, Message, Question } from "../../domain/partner/message.ts";
import { ModelChoice, Server } from "../../domain/partner/model-choice.ts";
import { ReadingScope } from "../../domain/partner/reading/agenda.ts";
import { Page, PageRequest } from "../../domain/partner/reading/page.ts";
import { Goal } from "../../domain/partner/workflow/goal.ts";
import { ActivePhase, Plan, PlanningPhase } from "../../domain/partner/workflow/workflow.ts";
import { Nothing, windowCommand, type Contract } from "../rpc/contract.ts";
import { InProject } from "./library.ts";
import { InDocument } from "./manuscript.ts";

export const PartnerState = z.object({
  status: LoopStatus,
  sessionId: z.string().optional(),
  model: z.string().optional(),
  activeRevision: Revision.optional(),
  cycles: z.int(),
  diagnostic: z.string().optional(),
  /** Cycles are giving way to the writer's question or workflow. */
  isHeld: z.boolean().optional(),
  /** In all, and without Review all, which the daily limits do not cover. */
  spentToday: Spend.extend({ daily: Spend }).optional(),
  review: ReviewProgress.optional(),
});
export type PartnerState = z.infer<typeof PartnerState>;

/** `facts` is how many wait to be compared, which is work even where no words are unread. */
export const ReviewEstimate = z.object({ words: z.int(), facts: z.int(), budget: Spend });
export type ReviewEstimate = z.infer<typeof ReviewEstimate>;

export const PlanState = z.object({ plan: Plan, isWorking: z.boolean() });
export type PlanState = z.infer<typeof PlanState>;

/** What the harness is doing now. Each report is whole, so a window that missed one loses nothing. */
export const HarnessStatus = z.object({
  activeTools: z.array(z.string()),
  contextTokens: z.number().optional(),
  windowTokens: z.number().optional(),
  cacheHitRate: z.number().optional(),
  /** Empty unless a subagent is at work. */
  branches: z.array(Branch),
  agentFaults: z.array(z.string()),
  /** Why a request is taking long, while one is. */
  delay: z.string().optional(),
});
export type HarnessStatus = z.infer<typeof HarnessStatus>;

export const IDLE_HARNESS: HarnessStatus = { activeTools: [], branches: [], agentFaults: [] };

export const ModelSummary = z.object({
  id: z.string(),
  name: z.string(),
  contextTokens: z.number().optional(),
  /** Dollars for a million tokens, where the price is known. */
  price: z.object({ input: z.number(), output: z.number() }).optional(),
});
export type ModelSummary = z.infer<typeof ModelSummary>;

/** Says where a key comes from, and has no field that could hold one. */
export const ProviderSummary = z.object({
  id: z.string(),
  name: z.string(),
  address: z.string(),
  credential: z.enum(["none", "saved", "environment", "file"]),
  takesKey: z.boolean(),
  models: z.array(ModelSummary),
});
export type ProviderSummary = z.infer<typeof ProviderSummary>;

/** The window that the server really runs the model with, if it says. */
export const TestOutcome = z.object({ contextTokens: z.number().optional() });
export type TestOutcome = z.infer<typeof TestOutcome>;

export const ModelCatalogue = z.object({ folder: z.string(), providers: z.array(ProviderSummary) });
export type ModelCatalogue = z.infer<typeof ModelCatalogue>;

const OnDay = z.strictObject({ day: z.iso.date() });
const OnRevision = InProject.extend({ baseRevision: Revision });

/** The half that storage answers: what the partner keeps besides suggestions. */
export const partnerRecordOperations = {
  "reading.backlog": {
    callers: ["agent"],
    input: InProject,
    output: z.object({ edited: z.array(Id), unread: z.array(Id) }),
  },
  "reading.page": { callers: ["agent"], input: PageRequest, output: Page },
  "reading.markReviewed": {
    callers: ["agent"],
    input: z.strictObject({
      marks: z.array(InDocument.extend({ blockId: Id, revision: Revision })),
    }),
    output: Nothing,
  },
  "reading.unread": {
    callers: ["agent"],
    input: InProject,
    output: UnreadText,
  },
  "spending.get": { callers: ["agent"], input: OnDay, output: DaySpending },
  "spending.add": {
    callers: ["agent"],
    input: OnDay.extend({ purse: Purse, spend: Spend }),
    output: Nothing,
  },
  "conversation.list": { callers: ["renderer"], input: InProject, output: z.array(Message) },
  "conversation.add": { callers: ["agent"], input: InProject.extend({ message: Message }), output: Nothing },
  "plan.get": { callers: ["agent"], input: InProject, output: Plan },
  "plan.put": { callers: ["agent"], input: InProject.extend({ plan: Plan }), output: Nothing },
} as const satisfies Contract;

/** The half that the agent process answers. Of `models`, only `list` and `test` contact anything. */
export const partnerOperations = {
  "partner.start": { callers: ["renderer"], needsSavedText: true, input: ReadingScope, output: PartnerState },
  "partner.stop": { callers: ["renderer"], input: Nothing, output: PartnerState },
  "review.estimate": { callers: ["renderer"], needsSavedText: true, input: Nothing, output: ReviewEstimate },
  "conversation.ask": { callers: ["renderer"], needsSavedText: true, input: Question, output: Nothing },
  "conversation.cancel": windowCommand(Nothing),
  "plan.state": { callers: ["renderer"], input: Nothing, output: PlanState },
  "workflow.begin": {
    callers: ["renderer"],
    needsSavedText: true,
    input: z.strictObject({ phase: ActivePhase }),
    output: Nothing,
  },
  "workflow.reply": windowCommand(
    InProject.extend({
      question: z.string(),
      words: z.string().trim().min(1).max(MAX_MESSAGE_CHARACTERS),
    }),
  ),
  "workflow.resume": windowCommand(Nothing),
  "workflow.cancel": windowCommand(Nothing),
  "goal.edit": windowCommand(OnRevision.extend({ goal: Goal, isProposal: z.boolean() })),
  "goal.accept": windowCommand(OnRevision.extend({ goal: Goal, next: PlanningPhase.optional() })),
  "goal.setAside": windowCommand(OnRevision.extend({ kind: z.enum(["brief", "outline"]) })),
  "harness.status": { callers: ["renderer"], input: Nothing, output: HarnessStatus },
  "models.catalogue": { callers: ["renderer"], input: Nothing, output: ModelCatalogue },
  "models.list": { callers: ["renderer"], input: Server, output: z.array(ModelSummary) },
  "models.test": { callers: ["renderer"], input: ModelChoice, output: TestOutcome },
  "models.cancelTest": windowCommand(Nothing),
  "models.choose": windowCommand(ModelChoice),
  "models.forgetKey": windowCommand(z.strictObject({ provider: z.string() })),
  "models.reload": windowCommand(Nothing),
} as const satisfies Contract;
