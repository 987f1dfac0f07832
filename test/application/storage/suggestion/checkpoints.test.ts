import * as fc from "fast-check";
import { takeCheckpoint } from "../../../../application/storage/suggestion/checkpoints.ts";
import { replay } from "../../../../domain/suggestion/replay.ts";
import { openTestStorage } from "../../../support/storage.ts";
import { appendFacts, BOTH_STORES, manySteps } from "../../../support/vault.ts";

describe.each(BOTH_STORES)("checkpoints (%s)", (_name, openStores) => {
  async function open() {
    const storage = openTestStorage({ stores: openStores() });
    return { ...storage, documentId: (await storage.snapshot()).project.openDocumentId };
  }

  it("replay from any of them gives the projection", async () => {
    const batches = fc.array(fc.array(fc.tuple(fc.nat(9), fc.nat(6)), { maxLength: 8 }), {
      maxLength: 16,
      size: "max",
    });
    const property = fc.asyncProperty(batches, async (batchesOfSteps) => {
      const { stores, documentId } = await open();
      for (const steps of batchesOfSteps) {
        takeCheckpoint(stores, documentId);
        appendFacts(stores, documentId, steps);
      }
      const through = batchesOfSteps.flat().length;
      for (const after of [0, ...stores.checkpoints.list(documentId)]) {
        const states = stores.checkpoints.read(documentId, after);
        expect(replay(states, stores.factLog.after(documentId, after), { after, through })).toBeUndefined();
        expect(states).toEqual(stores.factLog.projection(documentId));
      }
      stores.close();
    });
    await fc.assert(property, { numRuns: 60 });
  });

  it("takes one every 500 facts, and keeps the newest ten", async () => {
    const { stores, documentId, must } = await open();
    appendFacts(stores, documentId, manySteps(499));
    expect(stores.checkpoints.list(documentId)).toEqual([]);
    appendFacts(stores, documentId, manySteps(5_600));
    expect(stores.checkpoints.list(documentId)).toEqual(
      Array.from({ length: 10 }, (_, index) => 1_500 + index * 500),
    );
    expect(await must("maintenance.verify", null)).toMatchObject({
      isHealthy: true,
      facts: 6_099,
      checkpoints: 10,
      coveredFacts: 6_000,
    });
  });

  it.each([
    [2_000, []],
    [2_001, [3]],
  ])("after a replay of %i ms there are the checkpoints %j", async (stepMs, expected) => {
    const { stores, documentId, must, clock } = await open();
    appendFacts(stores, documentId, manySteps(3));
    let now = 0;
    clock.now = () => (now += stepMs);
    await must("maintenance.verify", null);
    expect(stores.checkpoints.list(documentId)).toEqual(expected);
  });
});
