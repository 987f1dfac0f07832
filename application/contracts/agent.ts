import { z } from "zod";
import { Id, Revision } from "../../domain/identity.ts";
import { Spend } from "../../domain/partner/budget.ts";
import { LoopStatus } from "../../domain/partner/loop.ts";
import { Question } from "../../domain/partner/message.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";
import { harnessOperations } from "./harness.ts";
import { modelOperations } from "./models.ts";
import { planningOperations } from "./planning.ts";

const Prompt = z.string().trim().min(1);

export const PromptSet = z.strictObject({
  instructions: Prompt,
  cycle: Prompt,
  clarify: Prompt,
  plan: Prompt,
  ultraplan: Prompt,
  goal: Prompt,
  summary: Prompt,
});
export type PromptSet = z.infer<typeof PromptSet>;

/** All that an agent process knows of the world. */
export const Assignment = z.strictObject({
  projectId: Id,
  workspace: z.string(),
  piFolder: z.string(),
  prompts: PromptSet,
});
export type Assignment = z.infer<typeof Assignment>;

export const PartnerState = z.object({
  status: LoopStatus,
  sessionId: z.string().optional(),
  model: z.string().optional(),
  activeRevision: Revision.optional(),
  cycles: z.int(),
  diagnostic: z.string().optional(),
  /** Cycles are giving way to the writer's question or workflow. */
  isHeld: z.boolean().optional(),
  spentToday: Spend.optional(),
  review: z.object({ readWords: z.int(), totalWords: z.int() }).optional(),
});
export type PartnerState = z.infer<typeof PartnerState>;

export const ReadingScope = z.discriminatedUnion("type", [
  z.strictObject({ type: z.literal("caret"), documentId: Id, blockId: Id.optional() }),
  /** `budget` is the estimate that the writer confirmed. */
  z.strictObject({ type: z.literal("all"), budget: Spend.optional() }),
]);
export type ReadingScope = z.infer<typeof ReadingScope>;

export const ReviewEstimate = z.object({ words: z.int(), budget: Spend });
export type ReviewEstimate = z.infer<typeof ReviewEstimate>;

export const agentContract = {
  ...planningOperations,
  "agent.assign": { callers: [], input: Assignment, output: Nothing },
  "partner.start": { callers: ["renderer"], input: ReadingScope, output: PartnerState },
  "partner.stop": { callers: ["renderer"], input: Nothing, output: PartnerState },
  "review.estimate": { callers: ["renderer"], input: Nothing, output: ReviewEstimate },
  "conversation.ask": { callers: ["renderer"], input: Question, output: Nothing },
  "conversation.cancel": { callers: ["renderer"], input: Nothing, output: Nothing },
  ...modelOperations,
  ...harnessOperations,
  "agent.close": { callers: [], input: Nothing, output: Nothing },
} as const satisfies Contract;

export type AgentContract = typeof agentContract;
