import { refuse } from "../../../../domain/result.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../../domain/time.ts";
import { openTestStorage } from "../../../support/storage.ts";

async function open() {
  const warnings = [];
  const storage = openTestStorage({ warn: (message) => warnings.push(message) });
  const { rewrite } = await storage.importDraft("One.");
  const write = async (afterMs) => {
    await storage.clock.advance(afterMs);
    await rewrite(0, storage.newId());
  };
  const times = async () =>
    (await storage.must("backup.list", null)).backups.map(({ createdAt }) => createdAt);
  return { ...storage, write, times, warnings };
}

describe("automatic backups", () => {
  it("follow writing once an hour, and leave no timer behind", async () => {
    const { write, times, clock } = await open();
    for (let step = 0; step < 7; step++) await write(20 * MINUTE_MS);
    await clock.advance(DAY_MS);
    expect([await times(), clock.timers.size]).toEqual([[2 * HOUR_MS, HOUR_MS, 0], 0]);
  });

  it("go on under their true times after a run with the clock a year ahead", async () => {
    const { write, times, backupStore } = await open();
    await write(MINUTE_MS);
    await backupStore.create("automatic", 365 * DAY_MS);
    for (let day = 0; day < 6; day++) await write(DAY_MS);
    const days = (await times()).map((at) => Math.floor(at / DAY_MS));
    expect(days).toEqual([6, 5, 4, 3, 2, 1, 365, 0]);
  });

  it("are made at closing only if something has changed", async () => {
    const untouched = openTestStorage();
    await untouched.must("storage.close", null);
    expect(await untouched.backupStore.list()).toEqual([]);

    const { write, must, times } = await open();
    await write(MINUTE_MS);
    await must("storage.close", null);
    expect(await times()).toEqual([MINUTE_MS, 0]);
  });

  it("hold up no save", async () => {
    const { write, backupStore, stores, snapshot } = await open();
    backupStore.create = () => new Promise(() => undefined);
    await write(2 * HOUR_MS);
    await write(1);
    expect(stores.documents.get((await snapshot()).project.openDocumentId).revision).toBe(3);
  });

  it("rotate, but not after a failure, which is reported", async () => {
    const { write, times, backupStore, must, warnings } = await open();
    for (let hour = 0; hour < 10; hour++) await write(HOUR_MS);
    const kept = await times();
    expect(kept).toEqual([10, 9, 8, 7, 6].map((hour) => hour * HOUR_MS));
    backupStore.create = async () => refuse("backup-failed", "No room.");
    await write(HOUR_MS);
    expect([await times(), (await must("backup.list", null)).failure]).toEqual([kept, "No room."]);
    expect(warnings).toEqual([expect.stringContaining("No room.")]);
  });

  it("succeed although an old one is held open, which goes the next time", async () => {
    const { write, times, backupStore, warnings } = await open();
    const remove = backupStore.remove.bind(backupStore);
    backupStore.remove = () => Promise.reject(new Error("EBUSY"));
    for (let hour = 0; hour < 7; hour++) await write(HOUR_MS);
    expect([(await times()).length, warnings]).toEqual([8, []]);
    backupStore.remove = remove;
    await write(HOUR_MS);
    expect(await times()).toHaveLength(5);
  });
});
