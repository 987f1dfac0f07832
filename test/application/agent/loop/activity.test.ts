import { withActivity } from "../../../../domain/partner/activity.ts";
import { heldReply, runAgent } from "../../../support/running-agent.ts";
import { isSummary, quietReader, READ } from "../../../support/scripts.ts";

const ringOf = (agent) =>
  agent
    .notices()
    .flatMap(({ activity }) => activity ?? [])
    .reduce(withActivity, []);

describe("activity, through real Pi", () => {
  it("has one finished entry for each request, thought, message, tool call and failure", async () => {
    const first = { ...READ, reasoning: "Hm.", stream: ["Let ", "me ", "look."] };
    const agent = await runAgent("A whale.", ({ turn }) => [first][turn] ?? { status: 401 });
    await agent.start();
    expect(ringOf(agent)).toMatchObject([
      { kind: "provider", state: "done" },
      { kind: "reasoning", state: "done", detail: "Hm." },
      { kind: "message", state: "done", detail: "Let me look." },
      { kind: "tool", state: "done", detail: { result: expect.stringContaining("A whale.") } },
      { kind: "error", state: "failed" },
    ]);
  });

  it.each([
    ["a request", () => true],
    ["a summary", isSummary],
  ])("leaves nothing running or failed when Stop comes during %s", async (_what, isHeld) => {
    const reply = heldReply();
    const crowded = { text: "So. ".repeat(12_000), usage: { prompt_tokens: 40_000, completion_tokens: 1 } };
    const agent = await runAgent("A whale.", (request) =>
      isHeld(request) ? reply.hold() : { ...quietReader(request), ...crowded },
    );
    void agent.start();
    await reply.asked;
    await agent.call("partner.stop");
    expect(ringOf(agent).filter(({ state }) => state !== "done")).toEqual([]);
  });
});
