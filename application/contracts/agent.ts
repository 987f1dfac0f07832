import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";
import { partnerOperations } from "./partner.ts";

const Prompt = z.string().trim().min(1);

export const PromptSet = z.strictObject({
  instructions: Prompt,
  cycle: Prompt,
  clarify: Prompt,
  plan: Prompt,
  ultraplan: Prompt,
  goal: Prompt,
  summary: Prompt,
  review: Prompt,
  "second-look": Prompt,
  compare: Prompt,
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

export const agentContract = {
  ...partnerOperations,
  "agent.assign": { callers: [], input: Assignment, output: Nothing },
  "agent.close": { callers: [], input: Nothing, output: Nothing },
} as const satisfies Contract;

export type AgentContract = typeof agentContract;
