import { z } from "zod";

/** One subagent's task, as the writer sees it. */
export const Branch = z.object({
  id: z.int(),
  parentId: z.int().optional(),
  agent: z.string(),
  task: z.string(),
  state: z.enum(["queued", "working", "delegating", "done", "failed"]),
  /** What it last did, or why it failed. */
  step: z.string().optional(),
  seconds: z.int(),
});
export type Branch = z.infer<typeof Branch>;

export const hasEnded = ({ state }: Branch): boolean => state === "done" || state === "failed";
