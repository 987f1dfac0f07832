import { settle } from "../../fakes/fake-clock.ts";
import { openTestHost } from "../../support/host.ts";

describe("the host's children", () => {
  it("are restarted ever more slowly, and quickly again after a steady spell", async () => {
    const { clock, latest } = await openTestHost();
    async function delayAfterDeath() {
      const [dead, diedAt] = [latest("storage"), clock.now()];
      dead.exit();
      while (latest("storage") === dead) await clock.advance(100);
      return latest("storage").at - diedAt;
    }
    const delays = [await delayAfterDeath(), await delayAfterDeath(), await delayAfterDeath()];
    await clock.advance(30_000);
    expect([...delays, await delayAfterDeath()]).toEqual([100, 200, 400, 100]);
  });

  it("fail a pending call when they die, and stay dead once the host has stopped", async () => {
    const { host, clock, latest, children } = await openTestHost();
    const pending = host.storage.call("preferences.get", null);
    latest("storage").exit();
    expect((await pending).code).toBe("unavailable");
    await host.stop();
    await clock.advance(60_000);
    expect([children.length, clock.timers.size]).toEqual([2, 0]);
  });

  it("include an agent that starts again with storage only if it was not running", async () => {
    const { host, clock, latest } = await openTestHost();
    async function restartsWithStorage(status) {
      const agent = latest("agent");
      host.partner.set({ status, cycles: 0 });
      latest("storage").exit();
      await clock.advance(1_000);
      return latest("agent") !== agent;
    }
    expect([await restartsWithStorage("working"), await restartsWithStorage("offline")]).toEqual([
      false,
      true,
    ]);
  });

  it("include an agent that is given its project again, unstarted, and the writer is told", async () => {
    const { host, clock, latest, openWindow } = await openTestHost();
    const { features } = await openWindow();
    host.partner.set({ status: "working", cycles: 1 });
    latest("agent").exit();
    await clock.advance(100);
    expect(latest("agent").calls.map(([name]) => name)).toEqual(["agent.assign"]);
    expect(features.alerts.messages.get()).toEqual([expect.stringContaining("Start Agent")]);
  });
});

describe("Host.openProject", () => {
  it("moves the agent and the window to the project, saving what was typed in the last", async () => {
    const { host, storage, latest, openWindow, clock } = await openTestHost();
    const draft = await storage.importDraft("Old.");
    const window = await openWindow();
    storage.stores.projects.put({ ...(await storage.snapshot()).project, id: "next", name: "Next" });
    const { id } = await storage.must("document.create", { projectId: "next" });

    window.type(0, "Typed.");
    await host.openProject("next");
    await settle();
    expect(latest("agent").calls[0][1].projectId).toBe("next");
    expect([window.features.feed.project.get().id, window.open().document.id]).toEqual(["next", id]);
    expect(storage.stores.documents.get(draft.documentId).revision).toBe(2);
    await clock.advance(60_000);
    expect(clock.timers.size).toBe(0);
  });
});
