import * as fc from "fast-check";
import { byPosition } from "../../../../domain/manuscript/document/position.ts";
import { DAY_MS, HOUR_MS, MINUTE_MS } from "../../../../domain/time.ts";
import { paragraph } from "../../../support/blocks.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";
import { BOTH_STORES } from "../../../support/vault.ts";

describe.each(BOTH_STORES)("history (%s)", (_name, openStores) => {
  async function open(markdown = "One.\n\nTwo.") {
    const storage = openTestStorage({ stores: openStores() });
    const draft = await storage.importDraft(markdown);
    const { documentId } = draft;
    return {
      ...storage,
      ...draft,
      kept: () => storage.stores.revisions.list(documentId).map(({ revision }) => revision),
      compare: async (from, to) =>
        (await storage.must("history.compare", { documentId, from, to, limit: 99 })).changes,
      restore: (revision, commandId = storage.newId()) =>
        storage.must("history.restore", { commandId, documentId, revision }),
      current: async () => JSON.parse((await storage.must("document.open", { documentId })).blocksJson),
    };
  }

  it("rebuilds and restores every kept revision, after any saves and any thinning", async () => {
    const edit = fc.record({ block: fc.nat(5), place: fc.nat(9), text: fc.option(fc.string(), { freq: 4 }) });
    const step = fc.record({
      edits: fc.uniqueArray(edit, { minLength: 1, maxLength: 3, selector: ({ block }) => block }),
      waitMs: fc.constantFrom(0, 500, MINUTE_MS, HOUR_MS, DAY_MS, 100 * DAY_MS),
    });
    const property = fc.asyncProperty(fc.array(step, { maxLength: 25, size: "max" }), async (steps) => {
      const { blocks, documentId, save, clock, stores, kept, restore, current } = await open();
      const model = new Map(blocks.map(({ position, block }) => [block.id, { position, block }]));
      const snapshot = () => [...model.values()].toSorted(byPosition);
      const texts = new Map([[1, snapshot()]]);
      for (const { edits, waitMs } of steps) {
        const remove = edits.filter(({ text }) => text === null).map(({ block }) => `b${block}`);
        const put = edits
          .filter(({ text }) => text !== null)
          .map(({ block, place, text }) => ({
            position: `a${place}${block + 1}`,
            block: paragraph(`b${block}`, text),
          }));
        for (const id of remove) model.delete(id);
        for (const placed of put) model.set(placed.block.id, placed);
        texts.set((await save({ put, remove })).revision, snapshot());
        await clock.advance(waitMs);
      }
      // Upkeep follows a commit, so one more brings it up to date.
      texts.set((await save({ remove: ["absent"] })).revision, snapshot());
      await clock.advance(0);
      for (const revision of kept()) {
        expect(stores.revisions.between(documentId, 0, revision).after).toEqual(texts.get(revision));
        await restore(revision);
        expect(await current()).toEqual(texts.get(revision));
      }
      stores.close();
    });
    await fc.assert(property, { numRuns: 40 });
  });

  it("says what was reworded, added, moved and removed, in order", async () => {
    const { save, reworded, blocks, compare } = await open("One.\n\nTwo.\n\nThree.\n\nFour.");
    await save({
      put: [
        reworded(0, "Once."),
        { position: "a0V", block: paragraph("new", "New.") },
        { ...blocks[1], position: "a9" },
      ],
      remove: [blocks[2].block.id],
    });
    expect((await compare(1, 2)).map(({ kind, before, after }) => [kind, before, after])).toEqual([
      ["reworded", "One.", "Once."],
      ["added", "", "New."],
      ["removed", "Three.", ""],
      ["moved", "Two.", "Two."],
    ]);
  });

  it("says under which heading a change lies", async () => {
    const { rewrite, compare } = await open("# Ashore\n\nOne.\n\n# Afloat\n\nTwo.");
    await rewrite(3, "Twice.");
    expect(await compare(1, 2)).toMatchObject([{ section: "Afloat", after: "Twice." }]);
  });

  it("restores as a new revision, once, and keeps what it replaced", async () => {
    const { rewrite, restore, compare, must, documentId } = await open();
    await rewrite(0, "Changed.");
    expect([await restore(1, "same"), await restore(1, "same")]).toEqual([{ revision: 3 }, { revision: 3 }]);
    expect(await compare(1, 3)).toEqual([]);
    expect(await compare(2, 3)).toMatchObject([{ before: "Changed.", after: "One." }]);
    const timeline = await must("history.timeline", { documentId });
    expect(timeline.map(({ landmark }) => landmark)).toEqual(["restored", "before-restore", null]);
  });

  it("thins autosaves, but not a named version or the text before a large cut", async () => {
    const { rewrite, must, call, documentId, clock, kept } = await open();
    for (const text of ["a", "b", "c", "long ".repeat(200), "cut", "d", "e"]) await rewrite(0, text);
    await must("history.name", { documentId, revision: 3, name: " Sent to Ada " });
    await clock.advance(2 * HOUR_MS);
    await rewrite(0, "later");
    await clock.advance(1);
    expect(kept()).toEqual([1, 3, 5, 8, 9]);
    expect((await must("history.timeline", { documentId })).at(-2).name).toBe("Sent to Ada");
    expect(await call("history.restore", { commandId: "c", documentId, revision: 2 })).toMatchObject({
      code: "no-such-revision",
    });
  });

  it("keeps the latest receipts and versions through a run with the clock a year ahead", async () => {
    const { rewrite, clock, stores, documentId } = await open();
    stores.receipts.add("recent", null, 0);
    for (const text of ["a", "b", "c"]) await rewrite(0, text);
    const kept = stores.revisions.list(documentId);
    await clock.advance(365 * DAY_MS);
    await rewrite(0, "later");
    await clock.advance(1);
    expect(stores.receipts.get("recent")).toEqual({ value: null });
    expect(stores.revisions.list(documentId).slice(0, -1)).toEqual(kept);
  });

  it("forgets a receipt after a day, and never reuses a pruned sequence", async () => {
    const { rewrite, clock, stores } = await open();
    stores.receipts.add("old", null, 0);
    stores.receipts.add("recent", null, HOUR_MS);
    await clock.advance(DAY_MS + 1);
    await rewrite(0, "later");
    await clock.advance(1);
    expect([stores.receipts.get("old"), stores.receipts.get("recent")]).toEqual([undefined, { value: null }]);

    const last = stores.deliveries.lastSequence();
    stores.admin.prune({ deliveriesThrough: last, receiptsBefore: 0, keptReceipts: 0 });
    expect(stores.deliveries.append(projectId, { type: "document.saved" }).sequence).toBe(last + 1);
  });
});
