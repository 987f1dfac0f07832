import * as fc from "fast-check";
import { redact, REDACTED, redactText } from "../../../domain/partner/redact.ts";

describe("redact", () => {
  it("hides a credential or header field at any depth", async () => {
    const names = fc.constantFrom(
      "apiKey",
      "x-api-key",
      "Authorization",
      "headers",
      "access_token",
      "Set-Cookie",
    );
    const wrappers = fc.array(
      fc.constantFrom(
        (inner) => [1, inner],
        (inner) => ({ inner }),
      ),
      { maxLength: 60 },
    );
    await fc.assert(
      fc.property(names, wrappers, (name, wraps) => {
        const nested = wraps.reduce((inner, wrap) => wrap(inner), { [name]: "hunter2" });
        expect(JSON.stringify(redact(nested))).not.toContain("hunter2");
      }),
    );
  });

  it("keeps counts of tokens, and prose about keys", () => {
    const harmless = {
      usage: { totalTokens: 12, input: 3 },
      keyword: "author",
      text: "The key, a token of a risk-management-minded Bearer Extraordinaire, is in https://example.com/a:b.",
    };
    expect(redact(harmless)).toEqual(harmless);
  });

  it.each([
    ["Authorization: Bearer abc123def456ghi", `Authorization: Bearer ${REDACTED}`],
    ["Incorrect key: sk-proj-****************abcd.", `Incorrect key: ${REDACTED}.`],
    [
      "https://ann:pass@example.com/v1?key=abc&alt=sse",
      `https://${REDACTED}@example.com/v1?key=${REDACTED}&alt=sse`,
    ],
    ['400 {"api_key":"abc"}', `400 {"api_key":"${REDACTED}"}`],
    ["Bad key my.own$key", `Bad key ${REDACTED}`],
  ])("hides the secret in %s", (text, expected) => {
    expect(redactText(text, ["my.own$key", "key"])).toBe(expected);
  });
});
