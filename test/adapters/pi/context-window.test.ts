import { shareWindow } from "../../../domain/partner/reading/window.ts";
import { valueOf } from "../../support/blocks.ts";
import { putPiFile } from "../../support/pi-files.ts";
import { realPi } from "../../support/pi.ts";
import { isSummary } from "../../support/scripts.ts";

/** Two runs, in which the server counts the conversation at `tokens`. */
async function requestsAt(tokens, contextWindow, settings = {}) {
  const usage = { prompt_tokens: tokens, completion_tokens: 0 };
  const pi = await realPi(() => ({ text: "So. ".repeat(6_000), usage }));
  pi.server.configure(pi.root, { contextWindow });
  putPiFile(pi, "settings.json", settings);
  const session = valueOf(await pi.openSession());
  for (const message of ["go", "go on"]) valueOf(await session.run(message, () => false));
  return pi.server.requests;
}

describe("a conversation that the provider finds too long", () => {
  it("is summarised, and the request sent again", async () => {
    const replies = [
      { text: "So. ".repeat(12_000) },
      { text: "So. ".repeat(12_000) },
      { status: 400, error: "prompt is too long" },
    ];
    const pi = await realPi((request) => (!isSummary(request) && replies.shift()) || { text: "In short." });
    const session = valueOf(await pi.openSession());
    for (const message of ["one", "two", "three"]) valueOf(await session.run(message, () => false));
    expect(JSON.stringify(pi.server.requests.at(-1).body.messages)).toMatch(/In short.*three/);
  });
});

describe("a conversation that is nearly due for a summary", () => {
  it.each([8_192, 20_000, 32_768])("leaves a model of %i tokens room to reply", async (windowTokens) => {
    const requests = await requestsAt(shareWindow(windowTokens).compactAtTokens - 10, windowTokens);
    expect(requests[1].body.max_tokens).toBeGreaterThan(windowTokens / 11);
    expect(requests[1].body.max_tokens).toBeLessThan(windowTokens / 8);
  });

  it("gets one when it is due, whatever settings.json says", async () => {
    const compaction = { enabled: false, modelOverrides: { "scripted/reader": { reserveTokens: 0 } } };
    expect((await requestsAt(33_000, 128_000, { compaction })).some(isSummary)).toBe(true);
  });
});
