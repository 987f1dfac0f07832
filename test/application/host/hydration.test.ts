import { settle } from "../../fakes/fake-clock.ts";
import { openTestHost } from "../../support/host.ts";
import { projectId } from "../../support/storage.ts";

describe("a reloaded window", () => {
  it("is a new consumer, and finds this launch's activity and the partner's state", async () => {
    const { latest, openWindow } = await openTestHost();
    const consumerIds = [];
    function carry(frame, deliver) {
      if (frame.result?.value?.consumerId) consumerIds.push(frame.result.value.consumerId);
      deliver(frame);
    }
    (await openWindow(carry)).disconnect();
    const state = { status: "working", cycles: 1 };
    latest("agent").peer.notify({ type: "agent.runtime", state });
    await settle();

    const { features } = await openWindow(carry);
    features.partner.activity.follow();
    await settle();
    expect(new Set(consumerIds).size).toBe(2);
    expect(features.feed.partner.get()).toEqual(state);
    expect(features.partner.activity.entries.get()).toMatchObject([{ kind: "loop" }]);
  });
});

describe("the agent process", () => {
  it("runs in the project's folder, and hears of a source as of a save", async () => {
    const { latest, storage } = await openTestHost();
    const { cwd, peer } = latest("agent");
    const heard = [];
    peer.notices.subscribe(({ delivery }) => heard.push(delivery.event));
    await storage.must("source.import", { projectId, file: storage.file("log.markdown", "Notes.") });
    await settle();
    expect(cwd).toBe(`/projects/${projectId}`);
    expect(heard).toMatchObject([
      { type: "source.imported", source: { name: "log.markdown" }, projectRevision: 2 },
    ]);
  });
});
