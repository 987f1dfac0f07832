import { z } from "zod";
import { Id } from "../../domain/identity.ts";
import { Message } from "../../domain/partner/message.ts";
import { HarnessNotice } from "./harness.ts";
import { PlanState } from "./planning.ts";

export const partnerNotices = [
  /** The whole message so far, so that a window which missed a notice loses nothing. */
  z.object({ type: z.literal("agent.message"), projectId: Id, message: Message, isStreaming: z.boolean() }),
  HarnessNotice,
  z.object({ type: z.literal("agent.plan"), projectId: Id, state: PlanState }),
] as const;
