import { runAgent } from "../../../support/running-agent.ts";
import { bookOf, isSummary, quietReader, READ, tokensIn } from "../../../support/scripts.ts";
import { projectId } from "../../../support/storage.ts";

const DAY_MS = 24 * 60 * 60 * 1_000;
const costing = (tokens, script) => (request) => ({
  ...script(request),
  usage: { prompt_tokens: tokens, completion_tokens: 0 },
});
const OVER_BUDGET = { status: "capped", diagnostic: expect.stringContaining("Today's budget") };

describe("the daily budget", () => {
  it("stops a cycle between requests, and neither typing, starting, asking nor a restart renews it", async () => {
    const agent = await runAgent(
      "A whale.",
      costing(2_000, () => READ),
      { limits: { dailyTokens: 5_000 } },
    );
    expect(await agent.start()).toMatchObject({ ...OVER_BUDGET, spentToday: { tokens: 6_000 } });
    expect(await agent.write(0, "A grey whale.")).toMatchObject(OVER_BUDGET);
    await agent.launch();
    expect(await agent.start()).toMatchObject(OVER_BUDGET);
    await agent.call("conversation.ask", { text: "Well?", documentId: agent.draft.documentId });
    await agent.until(() => agent.latest("agent.message").message.problem);
    expect(agent.latest("agent.message").message.problem).toContain("Today's budget");
    expect(agent.requests).toHaveLength(3);
  });

  it("renews the next day, or when the writer raises it", async () => {
    const agent = await runAgent("A whale.", costing(6_000, quietReader), { limits: { dailyTokens: 5_000 } });
    await agent.start();
    expect(await agent.write(0, "A grey whale.")).toMatchObject(OVER_BUDGET);
    await agent.storage.clock.advance(DAY_MS);
    expect(await agent.write(0, "A blue whale.")).toMatchObject({
      status: "waiting",
      spentToday: { tokens: 6_000 },
    });

    expect(await agent.write(0, "A fin whale.")).toMatchObject(OVER_BUDGET);
    await agent.storage.must("preferences.update", { dailyTokens: 50_000 });
    await agent.storage.clock.advance(10_000);
    await agent.rested();
    expect(agent.requests.at(-1).message).toContain("A fin whale.");
  });

  it("counts money where the price is known", async () => {
    const model = { cost: { input: 100, output: 100, cacheRead: 0, cacheWrite: 0 } };
    const agent = await runAgent(
      "A whale.",
      costing(10_000, () => READ),
      { model, limits: { dailyUsd: 1.5 } },
    );
    expect((await agent.start()).diagnostic).toContain("$1.50");
    expect(agent.requests).toHaveLength(2);
  });

  it("is charged, and the answer kept, for a request that ended while storage was away", async () => {
    const agent = await runAgent("A whale.", () => {
      agent.isStorageAway = true;
      return { text: "Fine." };
    });
    await agent.call("conversation.ask", { text: "Well?", documentId: agent.draft.documentId });
    await agent.until(() => agent.latest("agent.message").isStreaming === false);
    agent.isStorageAway = false;
    await agent.hear({ type: "project.invalidated" });
    expect((await agent.storage.must("conversation.list", { projectId })).at(-1).text).toBe("Fine.");
    expect((await agent.launch()).spentToday.tokens).toBe(110);
  });

  it("is not charged for a request that the provider refused", async () => {
    const agent = await runAgent("A whale.", () => ({ status: 401 }));
    expect((await agent.start()).spentToday.tokens).toBe(0);
  });

  it("still summarises and still runs out, summaries included, when the server reports no tokens", async () => {
    const agent = await runAgent(bookOf(5), costing(0, quietReader), { model: { contextWindow: 16_384 } });
    await agent.start();
    for (let cycle = 0; cycle < 200; cycle++)
      await agent.write(1, `Draft ${cycle}. ${"More words. ".repeat(40)}`);
    const sent = agent.requests.reduce((total, request) => total + tokensIn(request), 0);
    expect(agent.requests.filter(isSummary).length).toBeGreaterThan(2);
    expect(Math.max(...agent.requests.map(tokensIn))).toBeLessThan(16_384);
    expect(agent.state().spentToday.tokens).toBeGreaterThan(sent);

    await agent.storage.must("preferences.update", { dailyTokens: sent });
    expect(await agent.write(1, "One more.")).toMatchObject(OVER_BUDGET);
  }, 180_000);
});
