import { heldReply, runAgent } from "../../../support/running-agent.ts";
import { isSummary, quietReader, READ } from "../../../support/scripts.ts";

const CROWDED = { text: "So. ".repeat(12_000), usage: { prompt_tokens: 40_000, completion_tokens: 10 } };
const DELEGATE = { calls: [["subagent", { agent: "researcher", task: "Look." }]] };

describe("Stop", () => {
  it("is not followed by a request when it comes during a summary", async () => {
    const reply = heldReply();
    const agent = await runAgent("A whale.", (request) =>
      isSummary(request) ? reply.hold() : { ...quietReader(request), ...CROWDED },
    );
    const started = agent.start();
    await reply.asked;
    const sent = agent.requests.length;
    await agent.call("partner.stop");
    await started;
    expect(agent.requests).toHaveLength(sent);
  });

  it("is not followed by a summary that fell due during a tool call", async () => {
    const reply = heldReply();
    const agent = await runAgent("A whale.", (request) => {
      if (request.agent) return reply.hold();
      return isSummary(request) ? quietReader(request) : [READ, { ...DELEGATE, ...CROWDED }][request.turn];
    });
    const started = agent.start();
    await reply.asked;
    await agent.call("partner.stop");
    await started;
    expect(agent.requests.map(isSummary)).toEqual([false, false, false]);
  });

  it("is not followed by a retry of a request that failed", async () => {
    const agent = await runAgent("A whale.", () => ({ status: 500 }));
    const started = agent.start();
    await agent.until(() => agent.latest("agent.activity")?.activity.summary.startsWith("Trying again"));
    const sent = agent.requests.length;
    await agent.call("partner.stop");
    expect([(await started).status, agent.requests.length]).toEqual(["stopped", sent]);
  });
});
