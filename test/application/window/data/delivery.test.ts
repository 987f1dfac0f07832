import * as fc from "fast-check";
import { MAX_BEHIND } from "../../../../domain/data/delivery/outbox.ts";
import { settle } from "../../../fakes/fake-clock.ts";
import { openTestHost } from "../../../support/host.ts";
import { projectId } from "../../../support/storage.ts";

const isDelivery = (frame) => frame.notice?.type === "project.committed";
const titles = (documents) => documents.map(({ id }) => id);

/** As pruning does: nothing up to now can be replayed any more. */
function prune({ stores: { deliveries } }) {
  const [after, floor] = [deliveries.after, deliveries.lastSequence()];
  deliveries.after = (sequence, limit) => after(Math.max(sequence, floor), limit);
}

describe("delivery to a window", () => {
  const steps = [
    "sent",
    "sent",
    "dropped",
    "doubled",
    "late",
    "release",
    "reload",
    "reconnect",
    "crash",
    "prune",
  ];

  it("converges on storage after any mix of doubled, late and dropped events, reloads and crashes", async () => {
    const script = fc.array(fc.tuple(fc.constantFrom(...steps), fc.boolean()), {
      maxLength: 30,
      size: "max",
    });
    await fc.assert(
      fc.asyncProperty(script, async (script) => {
        const { storage, clock, latest, openWindow } = await openTestHost();
        const [fates, late] = [new Map(), []];
        function carry(frame, deliver) {
          const fate = isDelivery(frame) && fates.get(frame.notice.delivery.sequence);
          if (fate === "late") late.push(() => deliver(frame));
          else if (fate !== "dropped") deliver(frame);
          if (fate === "doubled") deliver(frame);
        }
        const commit = (fate) => {
          fates.set(storage.stores.deliveries.lastSequence() + 1, fate);
          return storage.must("document.create", { projectId });
        };
        let window = await openWindow(carry);
        let opening;
        for (const [step, pause] of script) {
          if (step === "release") late.pop()?.();
          else if (step === "prune") prune(storage);
          else if (step === "crash") latest("storage").exit();
          else if (step === "reload" || step === "reconnect") {
            window = (await opening) ?? window;
            window.disconnect();
            // Not awaited, so that later commits race with the snapshot.
            if (step === "reload") opening = openWindow(carry);
            else window.connect();
          } else await commit(step);
          if (pause) await clock.advance(100);
        }
        window = (await opening) ?? window;
        await clock.advance(60_000);
        // A dropped event shows only as a gap before a later one.
        await commit("sent");
        await settle();
        expect(titles(window.features.feed.documents.get())).toEqual(
          titles((await storage.snapshot()).documents),
        );
      }),
    );
  });

  it("closes a gap by replay, and by a snapshot only when that history is gone", async () => {
    const { storage, latest, openWindow } = await openTestHost();
    const window = await openWindow(
      (frame, deliver) => frame.notice?.delivery?.sequence % 2 === 0 || deliver(frame),
    );
    async function callsAfterGap(between) {
      latest("storage").calls.length = 0;
      await storage.must("document.create", { projectId });
      between?.(storage);
      await storage.must("document.create", { projectId });
      await settle();
      return latest("storage").calls.map(([name]) => name);
    }
    expect(await callsAfterGap()).toEqual(["delivery.replay"]);
    expect((await callsAfterGap(prune)).slice(0, 2)).toEqual(["delivery.replay", "project.snapshot"]);
    expect(window.features.feed.documents.get()).toHaveLength(5);
  });

  it("stops sending to a window that acknowledges nothing, which then takes a snapshot", async () => {
    const { storage, openWindow } = await openTestHost();
    const draft = await storage.importDraft("0");
    const [window, queued] = [await openWindow(), []];
    window.carry = (frame, deliver) => queued.push({ frame, deliver });
    for (let count = 1; count <= MAX_BEHIND + 50; count++) await draft.rewrite(0, String(count));
    await settle();
    expect(queued.filter(({ frame }) => isDelivery(frame))).toHaveLength(MAX_BEHIND);

    window.carry = (frame, deliver) => deliver(frame);
    for (const { frame, deliver } of queued) deliver(frame);
    await settle();
    expect(window.text()).toEqual([String(MAX_BEHIND + 50)]);
  });
});
