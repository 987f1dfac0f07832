import * as fc from "fast-check";
import { advance } from "../../../domain/partner/advance.ts";
import { initialLoop, MAX_CYCLES } from "../../../domain/partner/loop.ts";

const constant = (type) => fc.constant(() => ({ type }));
const outcome = fc.oneof(
  { weight: 5, arbitrary: fc.constant({ type: "unfinished" }) },
  fc.boolean().map((hasMoreToRead) => ({ type: "yielded", hasMoreToRead })),
  fc.constant({ type: "failed", diagnostic: "The model did not answer." }),
);
/** Each move makes an event from the state, so that most reports are about the cycle that is running. */
const moves = fc.array(
  fc.oneof(
    ...["stopped", "typingPaused", "held", "released", "released"].map(constant),
    fc.boolean().map((hasRequestedWork) => () => ({ type: "started", hasRequestedWork })),
    fc
      .integer({ min: -1, max: 2 })
      .map((step) => (loop) => ({ type: "revised", revision: loop.latestRevision + step })),
    fc
      .constantFrom("Spent.", undefined, undefined)
      .map((refusal) => () => ({ type: "budgetChecked", refusal })),
    fc.constantFrom(
      () => ({ type: "configured", yieldedRevision: undefined }),
      (loop) => ({ type: "configured", yieldedRevision: loop.latestRevision }),
      () => ({ type: "unconfigured", diagnostic: "No model." }),
    ),
    {
      weight: 8,
      arbitrary: fc.tuple(outcome, fc.constantFrom(0, 0, 0, 1)).map(([ending, age]) => (loop) => ({
        type: "cycleEnded",
        cycleId: loop.cycleId - age,
        outcome: ending,
      })),
    },
  ),
  { maxLength: 120, size: "max" },
);

/** Checks a rule at every step of many random histories. */
const always = (rule) =>
  fc.assert(
    fc.property(moves, (history) => {
      let [before] = advance(initialLoop, { type: "configured", yieldedRevision: undefined });
      const memory = {};
      for (const move of history) {
        const event = move(before);
        const [after, effects] = advance(before, event);
        const did = (type) => effects.some((effect) => effect.type === type);
        if (!rule({ before, event, after, did, memory })) return false;
        before = after;
      }
      return true;
    }),
    { numRuns: 400 },
  );

describe("in any order of events, the loop", () => {
  it("leaves stopped only when the writer starts it", () =>
    always(({ before, event, after }) => {
      const isOff = ({ status }) => status === "stopped" || status === "offline";
      return !isOff(before) || isOff(after) || (event.type === "started" && before.status === "stopped");
    }));

  it("runs one cycle at a time, and only while it says that it is working", () =>
    always(({ before, event, after, did, memory }) => {
      if (did("abortCycle") || (event.type === "cycleEnded" && event.cycleId === before.cycleId)) {
        memory.isRunning = false;
      }
      if (did("startCycle") && memory.isRunning) return false;
      memory.isRunning ||= did("startCycle");
      return memory.isRunning === (after.status === "working");
    }));

  it("starts a cycle on the latest revision, and never while held or over budget", () =>
    always(
      ({ after, did }) =>
        !did("startCycle") ||
        (after.activeRevision === after.latestRevision && !after.isHeld && !after.budgetRefusal),
    ));

  it("waits for a pause before it reads new typing, unless the writer starts it", () =>
    always(
      ({ before, event, after, did }) =>
        !did("startCycle") ||
        after.activeRevision === before.activeRevision ||
        ["started", "typingPaused"].includes(event.type),
    ));

  it("does not count a cancelled cycle", () =>
    always(({ before, event, after }) => {
      const isLate =
        event.type === "cycleEnded" && (before.status !== "working" || event.cycleId !== before.cycleId);
      return !isLate || after === before;
    }));

  it("goes round at most five times with no yield, revision or word from the writer", () =>
    always(({ before, event, did, memory }) => {
      const isNews = event.type === "revised" && event.revision > before.latestRevision;
      const isRound = event.type === "cycleEnded" && event.outcome.type === "unfinished";
      if (isNews || (did("startCycle") && !isRound)) memory.rounds = 0;
      if (did("startCycle")) memory.rounds++;
      return (memory.rounds ?? 0) <= MAX_CYCLES;
    }));

  it("spends nothing on a revision that it has finished with", () =>
    always(
      ({ before, event, did }) =>
        !did("startCycle") ||
        before.yieldedRevision !== before.latestRevision ||
        event.hasRequestedWork === true,
    ));

  it("never waits on unread work without a timer or a hold that will wake it", () =>
    always(({ event, after, did, memory }) => {
      memory.hasTimer =
        did("awaitPause") || (memory.hasTimer && !["typingPaused", "stopped"].includes(event.type));
      const isBehind = after.status === "waiting" && after.yieldedRevision !== after.latestRevision;
      return !isBehind || memory.hasTimer || after.isHeld;
    }));

  it("gives a reason whenever it is capped or in error", () =>
    always(({ after }) => !["capped", "error"].includes(after.status) || Boolean(after.diagnostic)));
});
