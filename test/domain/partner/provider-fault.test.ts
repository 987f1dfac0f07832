import { explainFault } from "../../../domain/partner/provider-fault.ts";
import { waitAskedFor } from "../../../domain/partner/rate-limit.ts";
import { windowOverrun } from "../../../domain/partner/truncation.ts";

const NOW = Date.UTC(2026, 0, 1);
const gemini = (quotaId, limit = 10) =>
  `{"error":{"code":429,"message":"Check your plan and billing details. limit: ${limit}","status":"RESOURCE_EXHAUSTED","details":[{"quotaId":"${quotaId}"},{"retryDelay":"23s"}]}}`;

describe("the wait that a provider asks for", () => {
  it.each([
    [gemini("GenerateRequestsPerMinutePerProject"), {}, 23_000],
    [gemini("GenerateRequestsPerDayPerProject"), {}, undefined],
    [gemini("GenerateRequestsPerMinutePerProject", 0), {}, undefined],
    ["429 Rate limit reached. Please try again in 1m2.5s. Upgrade at /settings/billing", {}, 62_500],
    ["429 Rate limit reached. Please try again in 250ms. See more.", {}, 250],
    ["429 Please retry after 20 seconds.", {}, 20_000],
    ["429 Too many requests per minute. See billing.", {}, 60_000],
    ["429 Slow down.", { "retry-after": "7" }, 7_000],
    ["429 Slow down.", { "retry-after": new Date(NOW + 9_000).toUTCString() }, 9_000],
    ["429 Slow down.", {}, undefined],
    ["429 insufficient_quota", { "retry-after": "7" }, undefined],
    ["400 Try again in 5s.", {}, undefined],
  ])("in %s, with %j, is %s", (reported, headers, waitMs) => {
    expect(waitAskedFor(reported, headers, NOW)).toBe(waitMs);
  });
});

describe("a fault", () => {
  it.each([
    [gemini("GenerateRequestsPerMinutePerProject"), "is limiting your requests"],
    [gemini("GenerateRequestsPerDayPerProject"), "today's allowance"],
    ["429 You exceeded your current quota, please check your plan and billing details.", "out of credit"],
    ["402 This request requires more credits, or fewer max_tokens.", "out of credit"],
    ["404 No endpoints found that support tool use.", "cannot call tools"],
    ["500 tools param requires --jinja flag", "cannot call tools"],
  ])("reported as %s is told as: %s", (reported, told) => {
    expect(explainFault("It", reported).split(" (")[0]).toContain(told);
  });
});

describe("a request", () => {
  it.each([
    ["that fits a known window is whole", 4_096, 3_000, 2_600, undefined],
    ["that lost its older messages is truncated", 4_096, 6_000, 2_600, 4_096],
    ["whose reply overfilled the window is truncated", 4_096, 4_000, 4_000, 4_096],
    ["counted at a round size far below its own is truncated", undefined, 9_000, 4_095, 4_096],
    ["that happens to be of a round size is whole", undefined, 4_600, 4_096, undefined],
    ["that the server did not count is whole", undefined, 9_000, 0, undefined],
  ])("%s", (_what, windowTokens, sentTokens, takenTokens, overrun) => {
    expect(windowOverrun({ windowTokens, sentTokens, takenTokens, replyTokens: 200 })).toBe(overrun);
  });
});
