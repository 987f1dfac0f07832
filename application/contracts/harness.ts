import { z } from "zod";
import { Branch } from "../../domain/partner/delegation/tree.ts";
import { Nothing, type Contract } from "../rpc/contract.ts";

/** What the harness is doing now. Each report is whole, so a window that missed one loses nothing. */
export const HarnessStatus = z.object({
  activeTools: z.array(z.string()),
  contextTokens: z.number().optional(),
  windowTokens: z.number().optional(),
  cacheHitRate: z.number().optional(),
  /** Empty unless a subagent is at work. */
  branches: z.array(Branch),
  agentFaults: z.array(z.string()),
});
export type HarnessStatus = z.infer<typeof HarnessStatus>;

export const IDLE_HARNESS: HarnessStatus = { activeTools: [], branches: [], agentFaults: [] };

export const harnessOperations = {
  "harness.status": { callers: ["renderer"], input: Nothing, output: HarnessStatus },
} as const satisfies Contract;

export const HarnessNotice = z.object({ type: z.literal("agent.harness"), status: HarnessStatus });
