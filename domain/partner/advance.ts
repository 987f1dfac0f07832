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
      return hasWorkWaiting(loop) ? startCycle(loop) : [loop, []];
    case "cycleEnded":
      // An aborted cycle can report after its replacement has started.
      return isCurrentCycle(loop, event.cycleId) ? onCycleEnded(loop, event.outcome) : [loop, []];
    case "held":
      return loop.status === "working"
        ? halt({ ...loop, isHeld: true }, "waiting")
        : [{ ...loop, isHeld: true }, []];
    case "released":
      return [{ ...loop, isHeld: false }, hasWorkWaiting(loop) ? [{ type: "awaitPause" }] : []];
    case "budgetChecked":
      return onBudgetChecked(loop, event.refusal);
  }
}

const isCaughtUp = (loop: Loop): boolean => loop.yieldedRevision === loop.latestRevision;

const hasWorkWaiting = (loop: Loop): boolean => loop.status === "waiting" && !isCaughtUp(loop);

const halt = (loop: Loop, status: Loop["status"], diagnostic?: string): Step => [
  { ...loop, status, diagnostic },
  loop.status === "working" ? [{ type: "abortCycle" }] : [],
];

const rest = (loop: Loop, status: Loop["status"], diagnostic?: string): Step => [
  { ...loop, status, diagnostic },
  [],
];

function awaitPause(loop: Loop): Step {
  if (loop.budgetRefusal) return rest(loop, "capped", loop.budgetRefusal);
  return [{ ...loop, status: "waiting", cycles: 0, diagnostic: undefined }, [{ type: "awaitPause" }]];
}

function startCycle(before: Loop): Step {
  // Work has been called for, so a later Start must not take this revision for finished.
  const loop = { ...before, yieldedRevision: undefined };
  if (loop.budgetRefusal) return rest(loop, "capped", loop.budgetRefusal);
  if (loop.isHeld) return rest(loop, "waiting");
  const cycleId = loop.cycleId + 1;
  return [
    { ...loop, status: "working", cycleId, activeRevision: loop.latestRevision, diagnostic: undefined },
    [{ type: "startCycle", cycleId }],
  ];
}

function onStarted(loop: Loop, hasRequestedWork: boolean): Step {
  if (loop.status === "offline" || (loop.status === "working" && !hasRequestedWork)) return [loop, []];
  const [fresh, aborts] = halt({ ...loop, cycles: 0 }, "waiting");
  if (isCaughtUp(loop) && !hasRequestedWork) return [fresh, []];
  const [started, effects] = startCycle(fresh);
  return [started, [...aborts, ...effects]];
}

function onRevised(loop: Loop, revision: number): Step {
  if (revision <= loop.latestRevision) return [loop, []];
  const revised = { ...loop, latestRevision: revision, cycles: 0 };
  const isAsleep = loop.status === "waiting" || loop.status === "capped" || loop.status === "error";
  return isAsleep ? awaitPause(revised) : [revised, []];
}

function onBudgetChecked(loop: Loop, budgetRefusal: string | undefined): Step {
  const checked = { ...loop, budgetRefusal };
  const wasCappedByBudget = loop.status === "capped" && loop.diagnostic === loop.budgetRefusal;
  return wasCappedByBudget ? awaitPause(checked) : [checked, []];
}

function onCycleEnded(loop: Loop, outcome: CycleOutcome): Step {
  const hasNewerRevision = loop.activeRevision !== loop.latestRevision;
  if (outcome.type === "failed") {
    return loop.budgetRefusal
      ? rest(loop, "capped", loop.budgetRefusal)
      : rest(loop, "error", outcome.diagnostic);
  }
  if (hasNewerRevision) return awaitPause(loop);
  if (outcome.type === "yielded") {
    const ended = { ...loop, cycles: 0 };
    return outcome.hasMoreToRead
      ? startCycle(ended)
      : rest({ ...ended, yieldedRevision: loop.activeRevision }, "waiting");
  }
  const counted = { ...loop, cycles: loop.cycles + 1 };
  if (counted.cycles < MAX_CYCLES) return startCycle(counted);
  const diagnostic =
    `The partner went round ${MAX_CYCLES} times without finishing. It will try again when you next write. ` +
    "If this goes on, the model may not be calling tools: use Test connection in Settings, or choose another.";
  return rest(counted, "capped", diagnostic);
}
