import { jest } from "@jest/globals";
import { MAX_REPLY_TOKENS } from "../../../domain/partner/budget.ts";
import { valueOf } from "../../support/blocks.ts";
import { putPiFile } from "../../support/pi-files.ts";
import { asMistral, asOllama, startFront } from "../../support/provider-front.ts";
import { heldReply, runAgent } from "../../support/running-agent.ts";
import { bookOf, isSummary, quietReader, report, tokensIn } from "../../support/scripts.ts";

const fronts = [];
afterEach(() => {
  for (const front of fronts.splice(0)) front.close();
  for (const name of ["HTTP_PROXY", "HTTPS_PROXY"]) delete process.env[name];
});

/** The agent with real Pi, whose provider behaves as `handle` says. */
async function behind(handle, { draft = "A whale.", script = quietReader, model, provider, limits } = {}) {
  const agent = await runAgent(draft, script, { limits });
  const front = await startFront(agent.pi.server, handle);
  fronts.push(front);
  const local = { baseUrl: front.baseUrl, api: "openai-completions", apiKey: "none", ...provider };
  putPiFile(agent.pi, "models.json", {
    providers: { local: { ...local, models: [{ id: "reader", ...model }] } },
  });
  putPiFile(agent.pi, "settings.json", { retry: { baseDelayMs: 1 } });
  await agent.launch();
  const server = { provider: "ollama", address: front.baseUrl, key: "" };
  return Object.assign(agent, {
    front,
    server,
    test: () =>
      agent.call("models.test", { type: "server", ...server, model: "reader", contextTokens: 8_192 }),
    unreadWords: async () => valueOf(await agent.call("review.estimate")).words,
    delays: () => agent.notices().flatMap(({ status }) => status?.delay ?? []),
    async ask() {
      await agent.call("conversation.ask", { text: "Well?", documentId: agent.draft.documentId });
      await agent.until(
        () =>
          agent.latest("agent.message").message.author === "partner" &&
          !agent.latest("agent.message").isStreaming,
      );
      return agent.latest("agent.message").message;
    },
  });
}

const refusal = (status, message, headers) => ({ status, headers, json: { error: { message } } });

describe("Ollama", () => {
  it.each(["all", "caret"])(
    "leaves unread the text that it dropped (%s), until its window is raised",
    async (type) => {
      let windowTokens = 2_048;
      const agent = await behind(
        asOllama(() => windowTokens),
        { draft: bookOf(24) },
      );
      const start = () => agent.start(type === "all" ? { type } : undefined);
      const words = await agent.unreadWords();
      expect(await start()).toMatchObject({
        status: "error",
        diagnostic: expect.stringMatching(/dropped.*only 2,048 tokens.*OLLAMA_CONTEXT_LENGTH/),
      });
      expect(await agent.unreadWords()).toBe(words);

      windowTokens = 32_768;
      expect((await start()).status).toBe("waiting");
      // The text around the caret is sized before a reply tells of the new window.
      expect(await agent.unreadWords()).toBeLessThan(type === "all" ? 1 : words);
    },
  );

  it("is sent pages that fit its real window, though a larger one was set", async () => {
    const agent = await behind(
      asOllama(() => 8_192),
      { draft: bookOf(50) },
    );
    await agent.ask();
    agent.requests.length = 0;
    expect((await agent.start({ type: "all" })).status).toBe("waiting");
    expect(Math.max(...agent.requests.map(tokensIn))).toBeLessThan(3_000);
  });

  it("tells the form its real window, and fails the test with one that is too small", async () => {
    let windowTokens = 4_096;
    const agent = await behind(
      asOllama(() => windowTokens),
      { script: () => report() },
    );
    expect(valueOf(await agent.call("models.list", agent.server))[0].contextTokens).toBe(4_096);
    expect((await agent.test()).message).toMatch(/only 4,096 tokens.*OLLAMA_CONTEXT_LENGTH/);
    windowTokens = 16_384;
    expect(valueOf(await agent.test())).toEqual({ contextTokens: 16_384 });
    expect(agent.requests.at(-1).body.max_tokens).toBeGreaterThan(0);
  });
});

describe("a Mistral template", () => {
  it("takes a second cycle, and one that follows a failure", async () => {
    let isDown = false;
    const agent = await behind((request) => (isDown ? refusal(401, "No.") : asMistral(request)));
    await agent.start();
    expect((await agent.write(0, "A grey whale.")).status).toBe("waiting");
    isDown = true;
    expect((await agent.write(0, "A blue whale.")).status).toBe("error");
    isDown = false;
    expect((await agent.write(0, "A fin whale.")).status).toBe("waiting");
  });

  it("is obeyed on Mistral's own API too", async () => {
    const agent = await behind(asMistral, { provider: { api: "mistral-conversations" } });
    await agent.start();
    expect((await agent.write(0, "A grey whale.")).diagnostic).toBeUndefined();
  });
});

describe("a limit on requests", () => {
  const BILLING = "You exceeded your current quota, please check your plan and billing details.";

  it.each([
    ["words", refusal(429, `${BILLING} Please retry in 0.01s.`)],
    ["a header", refusal(429, BILLING, { "retry-after-ms": "10" })],
  ])("that mentions billing and gives a wait in %s is waited out, in sight", async (_where, limited) => {
    let refusals = 5;
    const agent = await behind(() => (refusals-- > 0 ? limited : undefined));
    expect((await agent.start()).status).toBe("waiting");
    expect(agent.delays()).toContain("local is limiting your requests. Trying again in 1 s.");
    expect(agent.latest("agent.harness").status.delay).toBeUndefined();
  });

  it("is waited out on Gemini's own API", async () => {
    const error = {
      code: 429,
      message: BILLING,
      status: "RESOURCE_EXHAUSTED",
      details: [{ retryDelay: "0.01s" }],
    };
    const parts = [{ text: "Yes." }];
    const answer = `data: ${JSON.stringify({ candidates: [{ content: { parts }, finishReason: "STOP" }] })}\n\n`;
    const replies = [{ status: 429, json: { error } }, { events: answer }];
    const agent = await behind(() => replies.shift(), { provider: { api: "google-generative-ai" } });
    expect(await agent.ask()).toMatchObject({ text: "Yes.", problem: undefined });
    expect(JSON.stringify(agent.front.seen[1].body.tools)).toMatch(/^(?!.*maxItems).*propose_goal/);
  });

  it("is not tried again before its time, and Stop ends the wait", async () => {
    const agent = await behind(() => refusal(429, "Rate limit reached.", { "retry-after": "50" }));
    const started = agent.start();
    await agent.until(() => agent.delays().length > 0);
    await agent.call("partner.stop");
    expect([(await started).status, agent.front.seen.length]).toEqual(["stopped", 1]);
    expect(agent.delays()[0]).toContain("50 s");
  });

  it("that lasts for hours is told, and not tried again", async () => {
    const agent = await behind(() => refusal(429, "Rate limit reached. Please try again in 3h2m1s."));
    expect((await agent.start()).diagnostic).toContain("Try again in 3 hours. (429");
    expect(agent.front.seen).toHaveLength(1);
  });
});

describe("a reply", () => {
  it.each([
    [false, MAX_REPLY_TOKENS / 2],
    [true, MAX_REPLY_TOKENS],
  ])(
    "is capped (thinking: %s), and a review that could not pay for the cap sends nothing",
    async (reasoning, cap) => {
      const agent = await behind(() => undefined, {
        model: { reasoning, maxTokens: 128_000, contextWindow: 400_000 },
      });
      expect((await agent.start({ type: "all", budget: { tokens: cap, usd: 0 } })).status).toBe("capped");
      expect(agent.requests).toEqual([]);
      const { spentToday } = await agent.start({ type: "all" });
      expect(agent.requests.map(({ body }) => body.max_tokens)).toEqual([cap]);
      expect([spentToday.tokens, spentToday.daily.tokens]).toEqual([110, 0]);
    },
  );

  it("is capped with its thinking, where the provider adds that on", async () => {
    const agent = await behind(() => refusal(401, "No."), {
      provider: { api: "anthropic-messages" },
      model: { reasoning: true, maxTokens: 128_000, contextWindow: 400_000 },
    });
    putPiFile(agent.pi, "settings.json", { defaultThinkingLevel: "high" });
    await agent.launch();
    await agent.ask();
    expect(agent.front.seen[0].body).toMatchObject({
      max_tokens: MAX_REPLY_TOKENS,
      thinking: { budget_tokens: 12_288 },
    });
  });

  it("that reaches the cap is marked as cut off, and causes no summary", async () => {
    const usage = { prompt_tokens: 100, completion_tokens: MAX_REPLY_TOKENS / 2 };
    const agent = await behind(() => ({ rewrite: (reply) => reply.replace('"stop"', '"length"') }), {
      script: () => ({ text: "The first of three points", usage }),
    });
    expect(await agent.ask()).toMatchObject({
      text: "The first of three points",
      problem: expect.stringContaining("cut off"),
    });
    expect(agent.requests.map(isSummary)).toEqual([false]);
  });

  it("that is slow to come, or is asked for again, shows in the status", async () => {
    const reply = heldReply();
    const replies = [() => ({ status: 500 }), reply.hold];
    const agent = await behind(() => undefined, { script: () => replies.shift()() });
    const intervals = jest.spyOn(globalThis, "setInterval");
    const answer = agent.ask();
    await reply.asked;
    intervals.mock.calls.findLast(([, ms]) => ms === 20_000)[0]();
    intervals.mockRestore();
    reply.release({ text: "Yes." });
    await answer;
    expect([...new Set(agent.delays())]).toEqual([
      "Trying again in 1 s (1 of 3)",
      "Waiting for reader, which has sent nothing for 20 s.",
    ]);
    expect(agent.latest("agent.harness").status.delay).toBeUndefined();
  });
});

describe("a model that never calls a tool", () => {
  it("leaves the text unread, and the writer with advice", async () => {
    const agent = await runAgent("A whale.", () => ({ text: "Lovely." }));
    expect((await agent.start()).diagnostic).toMatch(/calling tools.*Test connection/);
    expect(valueOf(await agent.call("review.estimate")).words).toBe(2);
  });
});

describe("a proxy", () => {
  it("carries requests to a provider, and is asked for a tunnel to one that uses HTTPS", async () => {
    const agent = await behind(() => undefined, { provider: { baseUrl: "http://provider.invalid/v1" } });
    const tunnels = [];
    agent.front.server.on("connect", ({ url }, socket) => {
      tunnels.push(url);
      socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    });
    process.env.HTTP_PROXY = process.env.HTTPS_PROXY = agent.front.origin;
    expect((await agent.start()).status).toBe("waiting");
    expect(agent.front.seen[0].url).toBe("http://provider.invalid/v1/chat/completions");
    const listed = await agent.call("models.list", { ...agent.server, address: "https://provider.invalid" });
    expect([tunnels, listed.message]).toEqual([
      ["provider.invalid:443"],
      expect.stringContaining("could not be reached"),
    ]);
  });

  it("is never used for a server on this computer", async () => {
    const agent = await runAgent("A whale.", quietReader);
    const proxy = await startFront(agent.pi.server, () => refusal(403, "No."));
    fronts.push(proxy);
    process.env.HTTP_PROXY = proxy.origin;
    await agent.launch();
    expect([(await agent.start()).status, proxy.seen]).toEqual(["waiting", []]);
  });
});

describe("Test connection", () => {
  it("sends the partner's own schemas, without the bounds that Gemini refuses", async () => {
    const agent = await behind(() => undefined, { script: () => report() });
    valueOf(await agent.test());
    const { tools } = agent.requests[0].body;
    expect(tools.map((tool) => tool.function.name)).toEqual(
      expect.arrayContaining(["report_page", "propose_goal", "create_suggestion"]),
    );
    expect(JSON.stringify(tools)).not.toMatch(/"(m(in|ax)(Items|Length)|minimum|maximum)"/);
  });

  it.each([
    [{ text: "Ready." }, "did not call a tool"],
    [report({ notes: "Ready" }), "got the tool call wrong"],
    [
      { status: 400, error: "registry.ollama.ai/library/gemma3:1b does not support tools" },
      "cannot call tools",
    ],
  ])("fails a model that answers %j", async (reply, message) => {
    const agent = await behind(() => undefined, { script: () => reply });
    expect((await agent.test()).message).toContain(message);
  });

  it("can be cancelled", async () => {
    const reply = heldReply();
    const agent = await behind(() => undefined, { script: reply.hold });
    const tested = agent.test();
    await reply.asked;
    valueOf(await agent.call("models.cancelTest"));
    expect((await tested).code).toBe("cancelled");
  });
});
