import { valueOf } from "../../../support/blocks.ts";
import {
  ask,
  BRIEF,
  newsIn,
  OUTLINE,
  planner,
  propose,
  REVISED,
  subagentOf,
} from "../../../support/planning.ts";
import { heldReply, runAgent } from "../../../support/running-agent.ts";
import { isSummary, tokensIn, WAIT, withUsage } from "../../../support/scripts.ts";
import { projectId } from "../../../support/storage.ts";

const REVIEWERS = ["continuity", "evidence", "readers-advocate", "sceptic", "structure"];

async function planWith(script, options) {
  const agent = await runAgent("A whale.", script, options);
  await agent.storage.must("source.import", { projectId, file: agent.storage.file("log.md", "We sailed.") });
  const plan = () => agent.latest("agent.plan").state.plan;
  async function settled() {
    await agent.until(() => !agent.latest("agent.plan").state.isWorking);
    return plan().workflow;
  }
  const send = (text) => agent.call("conversation.ask", { text, documentId: agent.draft.documentId });
  const act = async (name, input) => valueOf(await agent.call(name, input)) ?? settled();
  const say = async (text) => valueOf(await send(text)) ?? settled();
  const accept = (goal) => act("goal.accept", { projectId, baseRevision: plan().revision, goal });
  const asked = (name) => agent.requests.filter((request) => subagentOf(request) === name);
  return { ...agent, plan, settled, send, say, act, accept, asked };
}

const overriding = (replies) => (request) => replies[subagentOf(request)]?.(request) ?? planner(request);

describe("what the writer sends from the Plan tab", () => {
  it("is refused if it was made in another project, on another revision or for another question", async () => {
    const agent = await planWith(planner);
    await agent.accept((await agent.say("/plan")).proposal);
    await agent.say("/clarify");
    const { revision } = agent.plan();
    const edit = {
      projectId,
      baseRevision: revision,
      goal: { kind: "outline", outline: REVISED },
      isProposal: false,
    };
    const reply = { projectId, question: "Who is it for?", words: "Sailors" };
    const refused = await Promise.all([
      agent.call("goal.edit", { ...edit, projectId: "other" }),
      agent.call("goal.edit", { ...edit, baseRevision: revision - 1 }),
      agent.call("goal.setAside", { projectId, baseRevision: revision - 1, kind: "outline" }),
      agent.call("workflow.reply", { ...reply, projectId: "other" }),
      agent.call("workflow.reply", { ...reply, question: "An earlier one?" }),
    ]);
    expect(refused.map(({ code }) => code)).toEqual([
      "other-project",
      "stale-revision",
      "stale-revision",
      "other-project",
      "not-asked",
    ]);
    expect((await agent.storage.must("plan.get", { projectId })).outline).toEqual(OUTLINE);

    await agent.act("goal.edit", edit);
    expect(await agent.storage.must("plan.get", { projectId })).toMatchObject({
      outline: REVISED,
      revision: revision + 1,
    });
  });
});

describe("/clarify", () => {
  it("asks one question at a time, pauses the cycles, and ends in the brief as the writer edited it", async () => {
    const agent = await planWith(planner);
    await agent.start();
    expect((await agent.say("/clarify the voyage")).asking).toEqual({
      question: "Who is it for?",
      choices: ["Sailors", "Students"],
    });
    await agent.until(() => agent.plan().workflow.findings);
    const sent = agent.requests.length;
    expect(await agent.write(0, "A grey whale.")).toMatchObject({
      status: "waiting",
      isHeld: true,
      cycles: 0,
    });
    expect(agent.requests).toHaveLength(sent);

    await agent.act("workflow.reply", { projectId, question: "Who is it for?", words: "Sailors" });
    expect(JSON.stringify(agent.requests.at(-1).body).match(/Report from researcher/g)).toHaveLength(1);
    expect((await agent.say("That luck is slow.")).proposal).toEqual({ kind: "brief", brief: BRIEF });
    expect(agent.plan().brief).toBeUndefined();

    const brief = { ...BRIEF, thesis: "Luck is slow." };
    expect(await agent.accept({ kind: "brief", brief })).toMatchObject({
      phase: "idle",
    });
    await agent.write(0, "A blue whale.");
    expect(newsIn(agent.requests.at(-1))).toContain("Thesis: Luck is slow.");
    await agent.launch();
    await agent.start();
    await agent.write(0, "A fin whale.");
    expect(JSON.stringify(agent.requests.at(-1).body).match(/Thesis: Luck is slow/g)).toHaveLength(1);
  });

  it("refuses a second question, and a brief that has not weighed the researcher's findings", async () => {
    const research = heldReply();
    const script = (request) => {
      if (subagentOf(request)) return research.hold();
      if (newsIn(request).includes("started")) return { calls: [...ask("Who?").calls, ...ask("Why?").calls] };
      research.release({ text: "The log stops in May." });
      return propose({ brief: BRIEF });
    };
    const agent = await planWith(script);
    expect((await agent.say("/clarify")).asking.question).toBe("Who?");
    expect((await agent.say("Anyone.")).proposal).toBeDefined();
    expect(JSON.stringify(agent.requests.at(-1).body)).toContain("One thing at a time");
    expect(agent.requests.at(-1).results).toEqual([expect.stringContaining("The log stops in May.")]);
  });

  it.each(["workflow.cancel", "partner.stop"])(
    "and its researcher are both ended by %s",
    async (operation) => {
      const [root, research] = [heldReply(), heldReply()];
      const agent = await planWith((request) => (subagentOf(request) ? research : root).hold());
      await agent.send("/clarify");
      await Promise.all([root.asked, research.asked]);
      await agent.call(operation);
      const { phase } = await agent.settled();
      await agent.until(() => agent.latest("agent.harness").status.branches.length === 0);
      expect(phase).toBe(operation === "partner.stop" ? "clarifying" : "idle");
      expect([agent.state().status, agent.requests.length]).toEqual(["stopped", 2]);
    },
  );

  it("stays quiet after a restart, and resumes where it was", async () => {
    let isDown = false;
    const agent = await planWith((request) => (isDown ? { status: 401 } : planner(request)));
    await agent.say("/clarify");
    await agent.until(() => agent.plan().workflow.findings);
    isDown = true;
    expect((await agent.say("Sailors")).problem).toEqual(expect.any(String));

    const sent = agent.requests.length;
    isDown = false;
    await agent.launch();
    expect([(await agent.settled()).phase, agent.requests.length]).toEqual(["clarifying", sent]);
    expect((await agent.act("workflow.resume")).asking.question).toBe("What should they believe?");
    expect(agent.state().status).toBe("stopped");
  });
});

describe("the workflow tools", () => {
  it("do nothing in a cycle", async () => {
    const calls = [...ask("Who?").calls, ...propose({ brief: BRIEF }).calls];
    const agent = await planWith(({ turn }) => (turn ? WAIT : { calls }));
    await agent.start();
    expect(agent.requests[1].results).toEqual(
      Array(2).fill(expect.stringContaining("which the writer starts")),
    );
    expect(agent.plan()).toEqual({ workflow: expect.objectContaining({ phase: "idle" }) });
  });

  it("say what is wanted when the goal is of the wrong kind, and a model that insists is stopped", async () => {
    const agent = await planWith(() => propose({ brief: BRIEF }), { limits: { turnsPerCycle: 3 } });
    expect(await agent.say("/plan")).toMatchObject({ phase: "planning", problem: expect.any(String) });
    expect(agent.requests.map(({ results }) => results.at(-1))).toEqual([
      undefined,
      ...Array(2).fill(expect.stringContaining("ends in the outline")),
    ]);
    expect(await agent.send("/clarify")).toMatchObject({ code: "busy" });
  });
});

describe("/ultraplan", () => {
  it("has five blind reviewers examine the outline, and the synthesiser read them all", async () => {
    const agent = await planWith(planner);
    const { proposal, critique } = await agent.say("/ultraplan");
    expect([proposal.outline, critique]).toEqual([
      REVISED,
      { synthesis: "Report from synthesiser.", missing: [] },
    ]);
    for (const name of REVIEWERS) {
      expect(agent.asked(name).map(({ message }) => message)).toEqual([
        expect.stringContaining(OUTLINE[1].job),
      ]);
      expect(JSON.stringify(agent.asked(name))).not.toContain("Report from");
      expect(agent.asked("synthesiser")[0].message).toContain(`Report from ${name}.`);
    }
    await agent.accept(proposal);
    expect(await agent.storage.must("plan.get", { projectId })).toMatchObject({ outline: REVISED, critique });
  });

  it("retries a reviewer once, and names those who are still missing", async () => {
    let tries = 0;
    const fail = () => ({ status: 400 });
    const agent = await planWith(
      overriding({ sceptic: fail, evidence: fail, structure: () => (tries++ ? undefined : fail()) }),
    );
    expect((await agent.say("/ultraplan")).critique.missing).toEqual(["evidence", "sceptic"]);
    expect(REVIEWERS.map((name) => agent.asked(name).length)).toEqual([1, 2, 1, 2, 2]);
    expect(agent.asked("synthesiser")[0].message).toContain("No report came from: evidence, sceptic.");
  });

  it("goes no further with two reports, and on resuming asks only the other three", async () => {
    let isDown = true;
    const flaky = () => (isDown ? { status: 400 } : undefined);
    const agent = await planWith(overriding({ sceptic: flaky, evidence: flaky, structure: flaky }));
    const stalled = await agent.say("/ultraplan");
    expect(stalled.problem).toMatch(/Only 2 of the five.*evidence, structure, sceptic/);
    expect([stalled.proposal, agent.asked("synthesiser")]).toEqual([undefined, []]);

    isDown = false;
    await agent.launch();
    expect((await agent.act("workflow.resume")).proposal.outline).toEqual(REVISED);
    expect(REVIEWERS.map((name) => agent.asked(name).length)).toEqual([1, 3, 1, 3, 3]);
  });

  it("spends from the daily budget", async () => {
    const agent = await planWith(withUsage(planner), { limits: { dailyTokens: 1_000 } });
    expect((await agent.say("/ultraplan")).problem).toContain("Today's budget");
    expect(agent.requests).toHaveLength(1);
  });

  it("fits a model with 8k tokens, however much the reviewers write", async () => {
    const wordy = (request) =>
      subagentOf(request) ? { text: "A long report. ".repeat(2_000) } : planner(request);
    const agent = await planWith(withUsage(wordy), { model: { contextWindow: 8_192 } });
    expect((await agent.say("/ultraplan")).proposal).toBeDefined();
    expect(Math.max(...agent.requests.map(tokensIn))).toBeLessThan(8_192 - 500);
  });
});

describe("a summary", () => {
  const crowded = (script) => (request) =>
    isSummary(request) || subagentOf(request)
      ? script(request)
      : {
          ...script(request),
          text: "So. ".repeat(12_000),
          usage: { prompt_tokens: 40_000, completion_tokens: 1 },
        };
  const isOurs = (request) =>
    isSummary(request) && JSON.stringify(request.body).includes("notes of an editor");

  it("in a workflow keeps the phase and the writer's words, whatever the model writes", async () => {
    const agent = await planWith(crowded(planner));
    await agent.say("/clarify my grandmother's voyage");
    await agent.say("Sailors");
    await agent.say("That luck is slow.");
    const view = JSON.stringify(agent.requests.findLast((request) => !isSummary(request)).body.messages);
    expect(agent.requests.some(isOurs)).toBe(true);
    expect(agent.requests.find(isOurs).body.model).toBe("reader");
    expect(view.match(/Now: clarifying/g)).toHaveLength(1);
    expect(view).not.toContain("has started /clarify");
    expect(view).toMatch(
      /Notes on the conversation.*Phase: clarifying.*grandmother's voyage.*Sailors.*Now: clarifying/,
    );
  });

  it("is Scribe's own in an idle project with no goal", async () => {
    const agent = await planWith(crowded(planner));
    await agent.start();
    await agent.write(0, "A grey whale.");
    expect(new Set(agent.requests.filter(isSummary).map(isOurs))).toEqual(new Set([true]));
  });

  it("that fails is put off, so that the goal never leaves the model's view", async () => {
    const agent = await planWith(
      crowded((request) => (isOurs(request) ? { status: 400 } : planner(request))),
    );
    await agent.accept((await agent.say("/plan")).proposal);
    await agent.start();
    await agent.write(0, "A grey whale.");
    expect(new Set(agent.requests.filter(isSummary).map(isOurs))).toEqual(new Set([true]));
    for (const request of agent.requests.slice(1).filter((each) => !isSummary(each))) {
      expect(JSON.stringify(request.body.messages)).toContain("The islands (1000 words)");
    }
  });
});
