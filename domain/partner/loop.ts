import { z } from "zod";

export const MAX_CYCLES = 5;

export const LoopStatus = z.enum(["offline", "stopped", "working", "waiting", "capped", "error"]);
export type LoopStatus = z.infer<typeof LoopStatus>;

export interface Loop {
  status: LoopStatus;
  latestRevision: number;
  /** The revision that the current or last cycle worked on. */
  activeRevision: number | undefined;
  /** The last revision that the partner finished with. */
  yieldedRevision: number | undefined;
  /** Cycles in a row that ended with neither a yield nor a new revision. */
  cycles: number;
  cycleId: number;
  diagnostic: string | undefined;
  /** The writer's own question or workflow has the session, so no cycle may run. */
  isHeld: boolean;
  /** Why nothing more may be spent, while that is so. */
  budgetRefusal: string | undefined;
}

export type CycleOutcome =
  | { type: "yielded"; hasMoreToRead: boolean }
  | { type: "unfinished" }
  | { type: "failed"; diagnostic: string };

export type LoopEvent =
  | { type: "configured"; yieldedRevision: number | undefined }
  | { type: "unconfigured"; diagnostic: string }
  | { type: "started"; hasRequestedWork: boolean }
  | { type: "stopped" }
  | { type: "revised"; revision: number }
  | { type: "typingPaused" }
  | { type: "held" }
  | { type: "released" }
  | { type: "budgetChecked"; refusal: string | undefined }
  | { type: "cycleEnded"; cycleId: number; outcome: CycleOutcome };

export type LoopEffect =
  { type: "startCycle"; cycleId: number } | { type: "abortCycle" } | { type: "awaitPause" };

export const initialLoop: Loop = {
  status: "offline",
  latestRevision: 0,
  activeRevision: undefined,
  yieldedRevision: undefined,
  cycles: 0,
  cycleId: 0,
  diagnostic: undefined,
  isHeld: false,
  budgetRefusal: undefined,
};

export const isCurrentCycle = (loop: Loop, cycleId: number): boolean =>
  loop.status === "working" && loop.cycleId === cycleId;

export const mayYield = (loop: Loop, cycleId: number): boolean =>
  isCurrentCycle(loop, cycleId) && loop.activeRevision === loop.latestRevision;
