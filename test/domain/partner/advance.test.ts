import { advance } from "../../../domain/partner/advance.ts";
import { initialLoop } from "../../../domain/partner/loop.ts";

const START = { type: "started", hasRequestedWork: false };
const revised = (revision) => ({ type: "revised", revision });
const ended = (cycleId, type) => ({ type: "cycleEnded", cycleId, outcome: { type, hasMoreToRead: false } });

function play(...events) {
  const setUp = [revised(1), { type: "configured", yieldedRevision: undefined }];
  const [loop, effects] = [...setUp, ...events].reduce(
    ([state], event) => advance(state, event),
    [initialLoop, []],
  );
  return { ...loop, effects: effects.map(({ type }) => type) };
}

describe("the loop", () => {
  it("stays quiet until it is started, then works on the latest revision", () => {
    expect(play(revised(2), revised(3))).toMatchObject({ status: "stopped", effects: [] });
    expect(play(revised(3), START)).toMatchObject({
      status: "working",
      activeRevision: 3,
      effects: ["startCycle"],
    });
  });

  it("does not count a cancelled cycle, or follow it with another", () => {
    expect(play(START, { type: "stopped" }, ended(1, "unfinished"))).toMatchObject({
      status: "stopped",
      cycles: 0,
      effects: [],
    });
  });

  it("starts no cycle for a revision that it has yielded on", () => {
    expect(play(START, ended(1, "yielded"), { type: "stopped" }, START)).toMatchObject({
      status: "waiting",
      effects: [],
    });
  });

  it("is capped after five cycles with no yield, until the next revision", () => {
    const five = [1, 2, 3, 4, 5].map((cycleId) => ended(cycleId, "unfinished"));
    expect(play(START, ...five)).toMatchObject({ status: "capped", effects: [] });
    expect(play(START, ...five, revised(2))).toMatchObject({
      status: "waiting",
      cycles: 0,
      effects: ["awaitPause"],
    });
  });

  it("waits for a pause when the writer typed during a cycle", () => {
    const events = [START, revised(2), ended(1, "unfinished")];
    expect(play(...events).effects).toEqual(["awaitPause"]);
    expect(play(...events, { type: "typingPaused" })).toMatchObject({ status: "working", activeRevision: 2 });
  });
});
