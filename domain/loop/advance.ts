import {
  isCurrentCycle,
  MAX_CYCLES,
  type CycleOutcome,
  type Loop,
  type LoopEffect,
  type LoopEvent,
} from "./loop.ts";

type Step = [Loop, LoopEffect[]];

/** The whole loop: what happens next, given what just happened. */
export function advance(loop: Loop, event: LoopEvent): Step {
  switch (event.type) {
    case "configured":
      return halt({ ...loop, yieldedRevision: event.yieldedRevision }, "stopped");
    case "unconfigured":
      return halt(loop, "offline", event.diagnostic);
    case "started":
      return onStarted(loop, event.hasRequestedWork);
    case "stopped":
      return loop.status === "offline" ? [loop, []] : halt(loop, "stopped");
    case "revised":
      return onRevised(loop, event.revision);
    case "typingPaused":
      return loop.status === "waiting" && !isCaughtUp(loop) ? startCycle(loop) : [loop, []];
    case "cycleEnded":
      // An aborted cycle can report after its replacement has started.
      return isCurrentCycle(loop, event.cycleId) ? onCycleEnded(loop, event.outcome) : [loop, []];
  }
}

const isCaughtUp = (loop: Loop): boolean => loop.yieldedRevision === loop.latestRevision;

const halt = (loop: Loop, status: "stopped" | "offline", diagnostic?: string): Step => [
  { ...loop, status, diagnostic },
  loop.status === "working" ? [{ type: "abortCycle" }] : [],
];

const awaitPause = (loop: Loop): Step => [
  { ...loop, status: "waiting", cycles: 0, diagnostic: undefined },
  [{ type: "awaitPause" }],
];

function startCycle(loop: Loop): Step {
  const cycleId = loop.cycleId + 1;
  return [
    { ...loop, status: "working", cycleId, activeRevision: loop.latestRevision, diagnostic: undefined },
    [{ type: "startCycle", cycleId }],
  ];
}

function onStarted(loop: Loop, hasRequestedWork: boolean): Step {
  if (loop.status === "offline" || loop.status === "working") return [loop, []];
  const fresh = { ...loop, cycles: 0, diagnostic: undefined };
  return isCaughtUp(loop) && !hasRequestedWork ? [{ ...fresh, status: "waiting" }, []] : startCycle(fresh);
}

function onRevised(loop: Loop, revision: number): Step {
  if (revision <= loop.latestRevision) return [loop, []];
  const revised = { ...loop, latestRevision: revision, cycles: 0 };
  const isAsleep = loop.status === "waiting" || loop.status === "capped" || loop.status === "error";
  return isAsleep ? awaitPause(revised) : [revised, []];
}

function onCycleEnded(loop: Loop, outcome: CycleOutcome): Step {
  if (outcome.type === "failed") return [{ ...loop, status: "error", diagnostic: outcome.diagnostic }, []];
  const ended =
    outcome.type === "yielded" ? { ...loop, yieldedRevision: loop.activeRevision, cycles: 0 } : loop;
  if (loop.activeRevision !== loop.latestRevision) return awaitPause(ended);
  if (outcome.type === "yielded") {
    return outcome.hasMoreToRead ? startCycle(ended) : [{ ...ended, status: "waiting" }, []];
  }
  const cycles = loop.cycles + 1;
  if (cycles < MAX_CYCLES) return startCycle({ ...loop, cycles });
  const diagnostic = `The partner went round ${MAX_CYCLES} times without finishing. It will try again when you next write.`;
  return [{ ...loop, cycles, status: "capped", diagnostic }, []];
}
