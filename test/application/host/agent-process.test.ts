import { done, ok } from "../../../domain/result.ts";
import { settle } from "../../fakes/fake-clock.ts";
import { openTestHost } from "../../support/host.ts";

const namesOf = ({ calls }) => calls.map(([name]) => name);

describe("the agent process", () => {
  it("is not asked a question while it closes: that waits for the next project's", async () => {
    const closed = Promise.withResolvers();
    const answerAsAgent = (name) => (name === "agent.close" ? closed.promise : done);
    const { host, storage, latest, openWindow } = await openTestHost(undefined, { answerAsAgent });
    const { features } = await openWindow();
    storage.stores.projects.put({ ...(await storage.snapshot()).project, id: "next", name: "Next" });
    await storage.must("document.create", { projectId: "next" });
    const closing = latest("agent");

    const switched = host.openProject("next");
    await settle();
    features.partner.chat.text.set("Well?");
    const sent = features.partner.chat.send();
    await settle();
    closed.resolve(done);
    await Promise.all([switched, sent]);
    expect(namesOf(closing).at(-1)).toBe("agent.close");
    expect(namesOf(latest("agent"))).toContain("conversation.ask");
  });

  it("loads Pi once, after the first window has its document, and starts no cycle", async () => {
    const { latest, openWindow } = await openTestHost();
    const held = [];
    const holdDocument = (frame, deliver) =>
      frame.result?.value?.blocksJson ? held.push(() => deliver(frame)) : deliver(frame);
    await openWindow(holdDocument);
    expect(namesOf(latest("agent"))).not.toContain("agent.assign");

    held[0]();
    await settle();
    expect(namesOf(latest("agent")).at(-1)).toBe("agent.assign");
    await openWindow();
    expect(namesOf(latest("agent")).filter((name) => /^(agent|partner)\./.test(name))).toEqual([
      "agent.assign",
    ]);
  });

  it("runs in the project's workspace", async () => {
    const { host, latest } = await openTestHost();
    expect(latest("agent").cwd).toBe(host.project.workspace);
  });

  it("leaves nothing shown as running when it dies", async () => {
    const { host, latest, openWindow } = await openTestHost();
    const { features } = await openWindow();
    const { peer, exit } = latest("agent");
    const activity = { id: "a", at: 0, kind: "tool", state: "running", summary: "Read" };
    const status = { ...features.partner.harness.status.get(), activeTools: ["read"] };
    peer.notify({ type: "agent.runtime", state: { status: "working", cycles: 0, model: "a/b" } });
    peer.notify({ type: "agent.activity", activity });
    peer.notify({ type: "agent.harness", status });
    await settle();
    exit();
    await settle();
    expect(host.activity.entries.slice(-2)).toMatchObject([
      { id: "a", state: "failed" },
      { kind: "error", summary: expect.stringContaining("ended unexpectedly") },
    ]);
    expect(features.partner.harness.status.get().activeTools).toEqual([]);
  });

  it("gets the prompts that were read at launch, after a crash and in another project", async () => {
    let cycle = "At launch.";
    const { host, clock, latest, children } = await openTestHost(undefined, {
      loadPrompts: () => ok({ cycle }),
    });
    cycle = "Edited since.";
    await host.loadPi();
    latest("agent").exit();
    await clock.advance(100);
    await host.openProject(host.project.projectId);
    const agents = children.filter(({ child }) => child === "agent");
    expect(agents.map(({ calls }) => calls[0][1].prompts.cycle)).toEqual(Array(3).fill("At launch."));
  });
});
