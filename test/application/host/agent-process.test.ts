import { done, ok } from "../../../domain/result.ts";
import { settle } from "../../fakes/fake-clock.ts";
import { openTestHost } from "../../support/host.ts";

const namesOf = ({ calls }) => calls.map(([name]) => name);

describe("the agent process", () => {
  it("is not asked a question while it closes: that waits for the next project's", async () => {
    const closed = Promise.withResolvers();
    const answerAsAgent = (name) => (name === "agent.close" ? closed.promise : done);
    const { host, storage, latest, openWindow } = await openTestHost(undefined, { answerAsAgent });
    const { workspace } = await openWindow();
    storage.stores.projects.put({ ...(await storage.snapshot()).project, id: "next", name: "Next" });
    await storage.must("document.create", { projectId: "next" });
    const closing = latest("agent");

    const switched = host.openProject("next");
    await settle();
    workspace.chat.text.set("Well?");
    const sent = workspace.chat.send();
    await settle();
    closed.resolve(done);
    await Promise.all([switched, sent]);
    expect(namesOf(closing).at(-1)).toBe("agent.close");
    expect(namesOf(latest("agent"))).toContain("conversation.ask");
  });

  it("runs in the project's workspace", async () => {
    const { host, latest } = await openTestHost();
    expect(latest("agent").cwd).toBe(host.project.workspace);
  });

  it("leaves nothing shown as running when it dies", async () => {
    const { host, latest, openWindow } = await openTestHost();
    const { workspace } = await openWindow();
    const { peer, exit } = latest("agent");
    const activity = { id: "a", at: 0, kind: "tool", state: "running", summary: "Read" };
    const status = { ...workspace.harness.status.get(), activeTools: ["read"] };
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
    expect(workspace.harness.status.get().activeTools).toEqual([]);
  });

  it("gets the prompts that were read at launch, after a crash and in another project", async () => {
    let cycle = "At launch.";
    const { host, clock, latest, children } = await openTestHost(undefined, {
      loadPrompts: () => ok({ cycle }),
    });
    cycle = "Edited since.";
    latest("agent").exit();
    await clock.advance(100);
    await host.openProject(host.project.projectId);
    const agents = children.filter(({ child }) => child === "agent");
    expect(agents.map(({ calls }) => calls[0][1].prompts.cycle)).toEqual(Array(3).fill("At launch."));
  });
});
