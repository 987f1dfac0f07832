import { runAgent } from "../../../support/running-agent.ts";
import { quietReader } from "../../../support/scripts.ts";

describe("the figures for the status strip", () => {
  it("follow the tools at work, the context and the cache, as Pi reports them", async () => {
    const usage = {
      prompt_tokens: 1_000,
      completion_tokens: 0,
      prompt_tokens_details: { cached_tokens: 750 },
    };
    const agent = await runAgent("A whale.", (request) => ({ ...quietReader(request), usage }), {
      model: { contextWindow: 64_000 },
    });
    await agent.start();
    const statuses = agent
      .notices()
      .flatMap(({ type, status }) => (type === "agent.harness" ? [status] : []));
    expect([...new Set(statuses.flatMap(({ activeTools }) => activeTools))]).toEqual([
      "report_page",
      "wait_for_changes",
    ]);
    expect(statuses.at(-1)).toMatchObject({ activeTools: [], cacheHitRate: 0.75, windowTokens: 64_000 });
    expect(statuses.at(-1).contextTokens).toBeGreaterThanOrEqual(1_000);
  });
});
