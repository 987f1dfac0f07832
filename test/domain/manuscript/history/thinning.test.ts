import * as fc from "fast-check";
import { expendable, timeline } from "../../../../domain/manuscript/history/thinning.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../../domain/time.ts";

const savedAt = (times) =>
  times.map((at, index) => ({ revision: index + 1, savedAt: at, name: null, landmark: null }));

function thinned(revisions, now) {
  const gone = new Set(expendable(revisions, now));
  return revisions.filter((revision) => !gone.has(revision));
}

describe("thinning", () => {
  it("leaves a few hundred revisions of a year of daily writing", () => {
    const times = Array.from(
      { length: 365 * 180 },
      (_, index) => Math.floor(index / 180) * DAY_MS + (index % 180) * MINUTE_MS,
    );
    expect(thinned(savedAt(times), times.at(-1)).length).toBeLessThan(250);
  });

  it("keeps the ends and the last hour, and ends the same however often it has run", async () => {
    const gaps = fc.array(fc.oneof(fc.nat(MINUTE_MS), fc.nat(HOUR_MS), fc.nat(6 * DAY_MS)), {
      minLength: 1,
      maxLength: 60,
      size: "max",
    });
    await fc.assert(
      fc.property(gaps, (steps) => {
        let now = 0;
        const revisions = savedAt(steps.map((gap) => (now += gap)));
        const once = thinned(revisions, now);
        expect(once).toEqual(
          expect.arrayContaining([
            revisions[0],
            ...revisions.filter((each) => now - each.savedAt <= HOUR_MS),
          ]),
        );
        expect(revisions.reduce((kept, each) => thinned([...kept, each], each.savedAt), [])).toEqual(once);
      }),
    );
  });

  it("lets nothing more go for a clock that is far ahead or behind, then or afterwards", async () => {
    const gaps = fc.array(fc.oneof(fc.nat(MINUTE_MS), fc.nat(HOUR_MS), fc.nat(DAY_MS)), { minLength: 1 });
    const error = fc.integer({ min: 30, max: 20_000 }).chain((days) => fc.constantFrom(days, -days));
    await fc.assert(
      fc.property(gaps, gaps, error, (before, during, errorDays) => {
        let now = 0;
        const step = (gap) => (now += gap);
        const times = [...before.map(step), ...during.map(step)];
        const shown = times.map((at, index) => (index < before.length ? at : at + errorDays * DAY_MS));
        const gone = (all, at) => expendable(savedAt(all), at).map(({ revision }) => revision);
        for (const at of [now + errorDays * DAY_MS, now])
          expect(gone(times, now)).toEqual(expect.arrayContaining(gone(shown, at)));
      }),
    );
  });

  it("lists unbroken typing once a minute, and where it paused", () => {
    const listed = timeline(savedAt([0, 500, 1_000, 59_000, 59_500, 60_000, 60_500]), 61_000);
    expect(listed.map((each) => each.savedAt)).toEqual([60_500, 59_500, 1_000, 0]);
  });
});
