import { readdirSync } from "node:fs";
import { join } from "node:path";
import { SUBAGENT_TOOLS } from "../../../../domain/partner/delegation/agent.ts";
import { put, putPiFile } from "../../../support/pi-files.ts";
import { heldReply, runAgent } from "../../../support/running-agent.ts";
import { tokensIn } from "../../../support/scripts.ts";

const WAIT = { calls: [["wait_for_changes"]] };
const tasksFor = (count) =>
  Array.from({ length: count }, (_, index) => ({ agent: "researcher", task: `Task ${index + 1}` }));

/** The partner makes one call of `subagent`; `reply` plays every subagent. */
async function delegating(request, reply, options) {
  const script = (heard) =>
    heard.agent ? reply(heard) : ([{ calls: [["subagent", request]] }][heard.turn] ?? WAIT);
  const agent = await runAgent("A whale.", script, options);
  return {
    ...agent,
    subagentRequests: () => agent.requests.filter((each) => each.agent),
    async result() {
      await agent.start();
      return agent.requests.at(-1).results[0];
    },
  };
}

const defineAgent = (agent, name, fields = "tools: subagent") =>
  putPiFile(
    agent.pi,
    `agents/${name}.md`,
    `---\nname: ${name}\ndescription: Mine.\n${fields}\n---\nI am ${name}.`,
  );

describe("subagents, through Pi", () => {
  it("make at most four requests at once for eight tasks, and report in order", async () => {
    const held = [];
    let [open, peak] = [0, 0];
    const agent = await delegating({ tasks: tasksFor(8) }, async ({ message }) => {
      peak = Math.max(peak, ++open);
      await new Promise(
        (resolve) =>
          held.push(resolve) === 4 &&
          held
            .splice(0)
            .toReversed()
            .forEach((release) => release()),
      );
      open--;
      return message === "Task 3" ? { status: 401 } : { text: `Did ${message}` };
    });
    const result = await agent.result();
    expect(
      agent
        .subagentRequests()[0]
        .body.tools.map((tool) => tool.function.name)
        .toSorted(),
    ).toEqual(SUBAGENT_TOOLS.toSorted());
    expect(peak).toBe(4);
    expect(result).toMatch(/^7 of 8 succeeded.*Did Task 2.*3\. researcher failed.*Did Task 4.*Did Task 8$/s);
    const working = agent
      .notices()
      .map(({ status }) => status?.branches.filter(({ state }) => state === "working").length ?? 0);
    expect(Math.max(...working)).toBe(4);
    expect(agent.state().spentToday.tokens).toBe(9 * 110);
  });

  it("are refused a ninth task before any starts", async () => {
    const agent = await delegating({ tasks: tasksFor(9) }, () => ({}));
    expect(await agent.result()).toContain("at most 8 can run side by side. Merge some");
    expect(agent.subagentRequests()).toEqual([]);
  });

  it.each([
    [
      "a fourth level",
      { a: "b", b: "c", c: "d" },
      "only 3 levels deep, and you are at the last. Do this work yourself.",
    ],
    ["a cycle", { a: "b", b: "a" }, "in a circle: a → b → a. Choose from"],
  ])("are refused %s, with a reason to act on", async (_what, next, reason) => {
    const agent = await delegating({ agent: "a", task: "Go" }, ({ agent: name, results }) =>
      results[0] ? { text: results[0] } : { calls: [["subagent", { agent: next[name], task: "Go" }]] },
    );
    for (const name of "abcd") defineAgent(agent, name);
    expect(await agent.result()).toContain(reason);
    expect(agent.subagentRequests()).toHaveLength(2 * Object.keys(next).length);
  });

  it("can read the draft, cannot suggest or leave the project, and leave no transcript", async () => {
    const calls = [
      ["read_document"],
      ["read", { path: "../decoy.md" }],
      ["create_suggestion"],
      ["ask_writer"],
    ];
    const agent = await delegating({ agent: "line-editor", task: "Look" }, ({ turn }) =>
      turn ? { text: "Seen." } : { calls },
    );
    put(join(agent.pi.root, "decoy.md"), "SECRET");
    await agent.result();
    const { body, results } = agent.subagentRequests().at(-1);
    expect(body.tools.map((tool) => tool.function.name).toSorted()).toEqual(["read", "read_document"]);
    expect(body.messages[0].content).toMatch(
      /^You are a line editor.*<name>line-editing.*Nobody can answer/s,
    );
    expect(results).toEqual(
      ["A whale.", "no such file", "not found", "not found"].map((text) => expect.stringContaining(text)),
    );
    expect(readdirSync(join(agent.pi.assignment.workspace, ".pi", "sessions"))).toHaveLength(1);
  });

  it("all end at Stop, with those that were queued never started", async () => {
    const reply = heldReply();
    const agent = await delegating({ agent: "a", task: "Go" }, ({ agent: name }) => {
      if (name === "a") return { calls: [["subagent", { tasks: tasksFor(8) }]] };
      return agent.subagentRequests().length === 5 ? reply.hold() : new Promise(() => undefined);
    });
    defineAgent(agent, "a");
    await agent.call("partner.start", { type: "caret", documentId: agent.draft.documentId });
    await reply.asked;
    await agent.call("partner.stop");
    expect(agent.latest("agent.harness").status).toMatchObject({ branches: [], activeTools: [] });
    expect([agent.requests.length, agent.storage.clock.timers.size]).toEqual([6, 0]);
  });

  it("in a chain get as much of the last report as an 8k model can hold", async () => {
    const chain = Array(2).fill({ agent: "researcher", task: "Check {previous} against {previous}" });
    const wordy = () => ({ text: "A long report. ".repeat(3_000) });
    const agent = await delegating({ chain }, wordy, { model: { contextWindow: 8_192 } });
    await agent.result();
    const second = agent.subagentRequests().at(-1);
    expect(second.message).toMatch(/^Check A long.*cut to fit\) against A long.*cut to fit\)$/);
    expect(tokensIn(second)).toBeLessThan(5_000);
  });

  it("stop when the day's budget is spent", async () => {
    const costly = () => ({ text: "Done.", usage: { prompt_tokens: 600, completion_tokens: 0 } });
    const agent = await delegating({ chain: tasksFor(20) }, costly, { limits: { dailyTokens: 1_000 } });
    expect(await agent.start()).toMatchObject({
      status: "capped",
      diagnostic: expect.stringContaining("budget"),
    });
    expect(agent.subagentRequests()).toHaveLength(2);
  });

  it.each([
    ["pass the budget by one request at most", 600, 2],
    ["all report if they prove cheap enough", 10, 8],
  ])("side by side, near the day's limit, %s", async (_what, tokens, requests) => {
    const reply = () => ({ text: "Done.", usage: { prompt_tokens: tokens, completion_tokens: 0 } });
    const agent = await delegating({ tasks: tasksFor(8) }, reply, { limits: { dailyTokens: 1_000 } });
    await agent.start();
    expect(agent.subagentRequests()).toHaveLength(requests);
  });

  it("include the writer's own, which may name another model, and an invalid one is reported", async () => {
    const agent = await delegating({ tasks: [...tasksFor(1), { agent: "lost", task: "Go" }] }, () => ({
      text: "Done.",
    }));
    defineAgent(agent, "researcher", "model: reader");
    defineAgent(agent, "lost", "model: absent");
    defineAgent(agent, "vandal", "tools: bash");
    expect(await agent.result()).toContain("lost names the model absent, which scripted does not have");
    expect(agent.subagentRequests()[0].body.messages[0].content).toMatch(/^I am researcher\./);
    expect(agent.requests[0].body.messages[0].content).toMatch(/depth 0 of 3.*- researcher: Mine\./s);
    expect(agent.latest("agent.harness").status.agentFaults).toEqual([
      expect.stringMatching(/vandal\.md is not used: tools must be among/),
    ]);
  });
});
