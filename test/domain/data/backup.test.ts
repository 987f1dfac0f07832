import * as fc from "fast-check";
import { outlived } from "../../../domain/data/backup-rotation.ts";
import { DAY_MS, HOUR_MS, WEEK_MS } from "../../../domain/time.ts";

/** What is left once each has been made in turn. */
function rotated(made, backups = []) {
  for (const backup of made) {
    const gone = outlived((backups = [backup, ...backups]));
    backups = backups.filter((each) => !gone.includes(each));
  }
  return backups;
}

/** Two a day, under a clock that is out by `errorDays`. */
const sittings = (firstDay, days, errorDays = 0) =>
  Array.from({ length: days * 2 }, (_, index) => ({
    createdAt: (firstDay + errorDays + index / 2) * DAY_MS,
    reason: "automatic",
  }));

const lastOfEach = (made, periodMs, count) =>
  [...Map.groupBy(made, ({ createdAt }) => Math.floor(createdAt / periodMs)).values()]
    .map((period) => period.at(-1))
    .slice(-count);
const promised = (made) => [...lastOfEach(made, DAY_MS, 7), ...lastOfEach(made, WEEK_MS, 8)];

const eitherWay = (min, max) => fc.integer({ min, max }).chain((days) => fc.constantFrom(days, -days));
const REAL = sittings(0, 100);
const BACKUP_STORE = rotated(REAL);

describe("backup rotation", () => {
  it("reaches back seven weeks with few backups, and spares one that was asked for", () => {
    const backups = rotated(
      Array.from({ length: 24 * 200 }, (_, hour) => ({
        createdAt: hour * HOUR_MS,
        reason: hour === 5 ? "requested" : "automatic",
      })),
    );
    expect(backups.length).toBeLessThanOrEqual(20);
    expect(backups.at(-1).reason).toBe("requested");
    expect(backups[0].createdAt - backups.at(-2).createdAt).toBeGreaterThan(42 * DAY_MS);
  });

  it("keeps every daily and weekly backup through a day under any wrong clock", async () => {
    await fc.assert(
      fc.property(eitherWay(1, 20_000), (errorDays) => {
        expect(rotated(sittings(100, 1, errorDays), BACKUP_STORE)).toEqual(
          expect.arrayContaining(promised(REAL)),
        );
      }),
    );
  });

  it("keeps them through weeks under clocks that are far out, and keeps the new ones too", async () => {
    const spells = fc.array(fc.tuple(fc.integer({ min: 1, max: 5 }), eitherWay(200, 20_000)), {
      minLength: 1,
      maxLength: 6,
    });
    await fc.assert(
      fc.property(spells, (wrong) => {
        const made = wrong.flatMap(([days, errorDays], index) => sittings(100 + index * 5, days, errorDays));
        expect(rotated(made, BACKUP_STORE)).toEqual(
          expect.arrayContaining([...promised(REAL), ...made.slice(-5)]),
        );
      }),
    );
  });

  it("keeps the days and weeks that follow a wrong clock, and in the end lets the wrong dates go", async () => {
    const lengths = fc.integer({ min: 1, max: 30 });
    await fc.assert(
      fc.property(eitherWay(1, 20_000), lengths, lengths, (errorDays, wrongDays, rightDays) => {
        const right = sittings(100 + wrongDays, rightDays);
        const backupStore = rotated([...sittings(100, wrongDays, errorDays), ...right], BACKUP_STORE);
        expect(backupStore).toEqual(expect.arrayContaining(promised(right)));
        expect(rotated(sittings(100 + wrongDays + rightDays, 90), backupStore).length).toBeLessThanOrEqual(
          20,
        );
      }),
    );
  });
});
