import { Refresh } from "../../../application/async/refresh.ts";
import { FakeClock } from "../../fakes/fake-clock.ts";

describe("a refresh", () => {
  it("waits for quiet, runs once more for what came during a run, and leaves no timer", async () => {
    const clock = new FakeClock();
    const startedAt = [];
    const refresh = new Refresh(clock, () => {
      startedAt.push(clock.now());
      return new Promise((resolve) => clock.after(100, resolve));
    });
    for (const gapMs of [5, 5, 20, 20, 500]) {
      refresh.after(10);
      await clock.advance(gapMs);
    }
    expect([startedAt, clock.timers.size]).toEqual([[20, 120], 0]);
  });
});
