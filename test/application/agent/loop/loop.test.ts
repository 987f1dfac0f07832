import { rmSync } from "node:fs";
import { join } from "node:path";
import { heldReply, runAgent } from "../../../support/running-agent.ts";
import { quietReader, READ, WAIT } from "../../../support/scripts.ts";

const DRAFT = "The whale was white.\n\nThe sea was calm.";
const note = (quote) => ({ calls: [["create_suggestion", { kind: "note", title: "Look", quote }]] });

describe("the loop, through real Pi", () => {
  it("is offline with no model, and cannot be started", async () => {
    const agent = await runAgent(DRAFT, quietReader);
    rmSync(join(agent.pi.assignment.piFolder, "models.json"));
    await agent.launch();
    expect(await agent.start()).toMatchObject({ status: "offline", diagnostic: expect.any(String) });
  });

  it("sends nothing while stopped, then reads every revision that it missed in one cycle", async () => {
    const agent = await runAgent(DRAFT, quietReader);
    await agent.write(0, "The whale was grey.");
    expect(await agent.write(1, "The sea was rough.")).toMatchObject({ status: "stopped" });
    expect(agent.requests).toEqual([]);

    const { project } = await agent.storage.snapshot();
    const state = {
      status: "waiting",
      activeRevision: project.revision,
      cycles: 0,
      sessionId: expect.any(String),
    };
    expect(await agent.start()).toMatchObject(state);
    expect(agent.requests.map(({ message }) => message)).toEqual([expect.stringMatching(/grey.*rough/s)]);
  });

  it("makes no request for a revision that it has yielded on, also after a restart", async () => {
    const agent = await runAgent(DRAFT, quietReader);
    await agent.start();
    expect(await agent.launch()).toMatchObject({ status: "stopped" });
    expect(await agent.start()).toMatchObject({ status: "waiting" });
    expect(agent.requests).toHaveLength(1);
  });

  it("offers exactly the read-only tools and Scribe's own, after Pi's prompt and Scribe's", async () => {
    const agent = await runAgent(DRAFT, quietReader);
    await agent.start();
    const { tools, messages } = agent.requests[0].body;
    expect(
      tools
        .map((tool) => tool.function.name)
        .toSorted()
        .join(" "),
    ).toBe(
      "ask_writer create_suggestion find grep list_suggestions ls propose_goal read read_document " +
        "report_page retract_suggestion search_sources subagent update_suggestion wait_for_changes",
    );
    expect(messages[0].content).toMatch(/running inside pi.*Your job in Scribe/s);
    expect(messages[0].content).not.toContain("The whale was white");
  });

  it("asks no more after a wait that came in one batch with a suggestion", async () => {
    const last = { calls: [...note("whale").calls, ...WAIT.calls] };
    const agent = await runAgent(DRAFT, () => last);
    expect((await agent.start()).status).toBe("waiting");
    expect([agent.requests.length, (await agent.storage.snapshot()).suggestions.length]).toEqual([1, 1]);
  });

  it("tries capped work again at the next start", async () => {
    let yields = false;
    const agent = await runAgent(DRAFT, (request) => (yields ? quietReader(request) : { text: "Done." }));
    expect((await agent.start()).status).toBe("capped");
    await agent.call("partner.stop");
    yields = true;
    expect(await agent.start()).toMatchObject({ status: "waiting", cycles: 0 });
    expect(agent.requests.at(-1).message).toContain("The whale was white.");
  });

  it("waits for the pause that the writer chose, on one timer, and keeps none while idle", async () => {
    const agent = await runAgent(DRAFT, quietReader, { limits: { typingPauseSeconds: 20 } });
    const { clock } = agent.storage;
    await agent.start();
    for (const text of ["The", "The whale", "The whale swam."]) {
      await agent.draft.rewrite(0, text);
      await clock.advance(19_000);
    }
    expect([agent.state().status, agent.requests.length, clock.timers.size]).toEqual(["waiting", 1, 1]);
    await clock.advance(1_000);
    await agent.rested();
    await clock.advance(5_000);
    expect([agent.requests.length, clock.timers.size]).toEqual([2, 0]);
  });

  it("stops in mid-cycle, keeps what was committed, and retries the work at the next start", async () => {
    const reply = heldReply();
    const agent = await runAgent(DRAFT, ({ turn }) => [READ, note("whale")][turn] ?? reply.hold());
    const started = agent.start();
    await reply.asked;
    expect(await agent.call("partner.stop")).toMatchObject({ value: { status: "stopped", cycles: 0 } });
    await started;
    await agent.storage.clock.advance(60_000);
    expect(agent.requests).toHaveLength(3);
    expect((await agent.storage.snapshot()).suggestions).toHaveLength(1);

    reply.release(WAIT);
    await agent.start();
    expect(agent.requests[3].message).toContain("The whale was white.");
  });

  it("rejects a stale suggestion and a late wait, then reads only what is new after a pause", async () => {
    const reply = heldReply();
    const turns = [() => READ, () => reply.hold()];
    const agent = await runAgent(DRAFT, ({ turn }) => turns[turn]?.() ?? WAIT);
    const started = agent.start();
    await reply.asked;
    await agent.draft.rewrite(1, "The sea was rough.");
    reply.release({ calls: [...note("calm").calls, ...note("whale").calls] });
    await started;
    expect(agent.requests.at(-1).results.slice(1)).toEqual([
      expect.stringContaining("has changed that passage"),
      expect.stringContaining("Created"),
    ]);
    expect(agent.requests).toHaveLength(3);

    turns.pop();
    await agent.storage.clock.advance(3_000);
    await agent.rested();
    expect(JSON.stringify(agent.requests[3].body)).toContain("changed the text meanwhile");
    expect(agent.requests[3].message).toMatch(/\(context\) The whale was white\.\s+\[s1\] The sea was rough/);
  });

  it("sleeps in error until a new revision or a new start", async () => {
    let isDown = true;
    const agent = await runAgent(DRAFT, (request) => (isDown ? { status: 401 } : quietReader(request)));
    expect(await agent.start()).toMatchObject({ status: "error", diagnostic: expect.any(String) });
    expect(await agent.start()).toMatchObject({ status: "error" });
    isDown = false;
    expect(await agent.write(0, "The whale was grey.")).toMatchObject({
      status: "waiting",
      diagnostic: undefined,
    });
    expect(agent.requests).toHaveLength(4);
  });

  it.each([
    ["never yields", { text: "All done." }, 5],
    ["loops on tools", READ, 20],
    ["sends malformed arguments", { calls: [["create_suggestion", '{"kind": 7, "quote']] }, 20],
    ["invents quotes", note("a giant squid"), 20],
    ["calls a tool that it does not have", { calls: [["write", { path: "draft.md", content: "" }]] }, 20],
  ])("is capped, with the draft untouched, by a model that %s", async (_name, reply, requests) => {
    const agent = await runAgent(DRAFT, () => reply, { limits: { turnsPerCycle: 4 } });
    const before = await agent.storage.snapshot();
    expect(await agent.start()).toMatchObject({ status: "capped", cycles: 5 });
    expect(agent.requests).toHaveLength(requests);
    expect(await agent.storage.snapshot()).toEqual(before);

    await agent.write(0, "The whale was grey.");
    expect(agent.requests).toHaveLength(2 * requests);
  });

  it("keeps the inbox to the writer's limit, and says that the rest is kept", async () => {
    const notes = { calls: ["whale", "white", "calm"].flatMap((quote) => note(quote).calls) };
    const agent = await runAgent(DRAFT, ({ turn }) => [READ, notes][turn] ?? WAIT, {
      limits: { openSuggestions: 2 },
    });
    await agent.start();
    expect((await agent.storage.snapshot()).suggestions).toHaveLength(2);
    expect(agent.requests.at(-1).results.at(-1)).toMatch(
      /will be shown when there is room.*Retract a weaker one/,
    );
  });
});
