import { z } from "zod";
import { Delivery } from "../../domain/data/delivery/event.ts";
import { CheckerStatus } from "../../domain/evidence/on-device/model-files.ts";
import { Id } from "../../domain/identity.ts";
import { RecognitionJob } from "../../domain/library/scan/recognition.ts";
import { Activity } from "../../domain/partner/activity.ts";
import { Message } from "../../domain/partner/message.ts";
import { Handshake } from "../rpc/handshake.ts";
import { HarnessStatus, PartnerState, PlanState } from "./partner.ts";

/** What one runtime tells another without being asked. */
export const Notice = z.discriminatedUnion("type", [
  z.object({ type: z.literal("transfer.progress"), page: z.int(), of: z.int() }),
  /** The first is under way, and the rest are waiting. */
  z.object({ type: z.literal("recognition.progress"), jobs: z.array(RecognitionJob) }),
  z.object({ type: z.literal("checker.changed"), status: CheckerStatus }),
  z.object({ type: z.literal("child.ready"), handshake: Handshake }),
  z.object({ type: z.literal("child.failed"), code: z.string().optional(), message: z.string() }),
  z.object({ type: z.literal("project.committed"), delivery: Delivery }),
  /** What was built on the delivery stream is out of date. Take a fresh snapshot. */
  z.object({ type: z.literal("project.invalidated") }),
  /** The database is not at its path any more. Storage starts again once it has put that right. */
  z.object({ type: z.literal("storage.displaced"), message: z.string() }),
  z.object({ type: z.literal("host.link"), isUp: z.boolean() }),
  z.object({ type: z.literal("host.alert"), message: z.string() }),
  z.object({ type: z.literal("agent.runtime"), state: PartnerState }),
  z.object({ type: z.literal("agent.activity"), activity: Activity }),
  /** The whole message so far, so that a window which missed a notice loses nothing. */
  z.object({ type: z.literal("agent.message"), projectId: Id, message: Message, isStreaming: z.boolean() }),
  z.object({ type: z.literal("agent.harness"), status: HarnessStatus }),
  z.object({ type: z.literal("agent.plan"), projectId: Id, state: PlanState }),
]);
export type Notice = z.infer<typeof Notice>;
