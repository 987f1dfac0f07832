import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { planner } from "../../support/planning.ts";
import { runAgent } from "../../support/running-agent.ts";

describe("the partner in a second project", () => {
  it("knows nothing of the first one's text, talk or workflow, which are there on its return", async () => {
    const agent = await runAgent("A narwhal.", planner);
    const { storage, pi } = agent;
    const first = { ...pi.assignment };
    const { sessionId } = await agent.start();
    await agent.call("conversation.ask", { text: "/clarify narwhals", documentId: agent.draft.documentId });
    await agent.until(() => !agent.latest("agent.plan").state.isWorking);

    const second = { projectId: "second", workspace: join(pi.root, "second") };
    mkdirSync(second.workspace);
    storage.stores.projects.put({ ...(await storage.snapshot()).project, id: "second", name: "Second" });
    await storage.must("document.import", {
      projectId: "second",
      file: storage.file("Other.md", "A squid."),
    });
    Object.assign(pi.assignment, second);
    expect((await agent.launch()).sessionId).not.toBe(sessionId);
    const sent = agent.requests.length;
    await agent.start({ type: "all" });
    const told = JSON.stringify(agent.requests.slice(sent));
    expect(told).toContain("A squid.");
    expect(told).not.toMatch(/narwhal|Now: clarifying/);

    Object.assign(pi.assignment, first);
    expect(await agent.launch()).toMatchObject({ sessionId });
    expect(agent.latest("agent.plan").state.plan.workflow.asking.question).toBe("Who is it for?");
  });

  it("takes no question about a document of the first", async () => {
    const agent = await runAgent("A narwhal.", planner);
    const { storage, pi, draft } = agent;
    storage.stores.projects.put({ ...(await storage.snapshot()).project, id: "second", name: "Second" });
    Object.assign(pi.assignment, { projectId: "second" });
    await agent.launch();
    const asked = await agent.call("conversation.ask", { text: "Well?", documentId: draft.documentId });
    expect([asked.code, agent.requests]).toEqual(["no-such-document", []]);
  });
});

describe("a partner that is closing", () => {
  it("sends nothing for a question that crosses the close", async () => {
    const agent = await runAgent("A narwhal.", () => ({ text: "Fine." }));
    const question = { text: "Well?", documentId: agent.draft.documentId };
    await Promise.all([agent.call("conversation.ask", question), agent.call("agent.close")]);
    await agent.until(() => agent.latest("agent.message").isStreaming === false);
    expect([agent.latest("agent.message").message.problem, agent.requests]).toEqual(["Stopped.", []]);
    expect((await agent.call("conversation.ask", question)).code).toBe("unassigned");
  });
});
