import { chmodSync, existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { valueOf } from "../../../support/blocks.ts";
import { piFile, putPiFile, standInForGroq } from "../../../support/pi-files.ts";
import { heldReply, runAgent } from "../../../support/running-agent.ts";
import { firstCycle, startScriptedModel } from "../../../support/scripted-model.ts";

async function withoutModel(script = firstCycle()) {
  const agent = await runAgent("A whale.", script);
  putPiFile(agent.pi, "models.json", { providers: {} });
  expect((await agent.launch()).status).toBe("offline");
  const server = { provider: "ollama", address: agent.pi.server.baseUrl, key: "" };
  const choice = { type: "server", ...server, model: "reader", contextTokens: 32_768 };
  const provider = async (id) =>
    valueOf(await agent.call("models.catalogue")).providers.find((each) => each.id === id);
  return { ...agent, start: () => agent.start(), server, choice, provider };
}

describe("setting up a model", () => {
  it("offers the providers that take a key, and none whose sign-in is Pi's alone", async () => {
    const { provider } = await withoutModel();
    expect(await provider("anthropic")).toMatchObject({ credential: "none", takesKey: true });
    expect([await provider("google-ai-ultra"), await provider("azure")]).toEqual([undefined, undefined]);
  });

  it("lists and tests a server without saving anything or sending the draft", async () => {
    const { call, server, choice, pi, requests, state } = await withoutModel();
    expect(
      valueOf(await call("models.list", { ...server, address: new URL(server.address).host })),
    ).toMatchObject([{ id: "reader", contextTokens: 32_768 }, { id: "skimmer" }]);
    valueOf(await call("models.test", choice));
    expect(requests.map(({ body }) => body.messages)).toEqual([
      [{ role: "user", content: expect.stringMatching(/^This is a test/) }],
    ]);
    expect([piFile(pi, "models.json"), state().status]).toEqual(['{"providers":{}}', "offline"]);
    expect((await call("models.list", { ...server, address: `${server.address}/docs` })).code).toBe(
      "not-a-model-server",
    );
    expect((await call("models.list", { ...server, address: "" })).code).toBe("invalid-address");
  });

  it("takes effect without a restart, and sends nothing until the partner is started", async () => {
    const { call, choice, requests, state, start, pi } = await withoutModel();
    valueOf(await call("models.choose", choice));
    expect([state().status, state().model, requests, pi.server.listings]).toEqual([
      "stopped",
      "ollama/reader",
      [],
      [],
    ]);
    expect((await start()).status).toBe("waiting");
  });

  it("stops a cycle in progress, and keeps the conversation for the next model", async () => {
    const reply = heldReply();
    const agent = await withoutModel(({ body }) =>
      body.model === "reader" ? reply.hold() : { calls: [["wait_for_changes"]] },
    );
    await agent.call("models.choose", agent.choice);
    const { sessionId } = valueOf(
      await agent.call("partner.start", { type: "caret", documentId: agent.draft.documentId }),
    );
    await reply.asked;
    valueOf(await agent.call("models.choose", { ...agent.choice, model: "skimmer" }));
    expect(agent.state()).toMatchObject({ status: "stopped", model: "ollama/skimmer", sessionId });
    expect((await agent.start()).status).toBe("waiting");
  });

  it("keeps what it does not know of each file, and makes the keys private", async () => {
    const { call, choice, pi } = await withoutModel();
    const kept = { type: "oauth", access: "a", refresh: "r", expires: 9e15 };
    putPiFile(pi, "settings.json", { theme: "sepia" });
    putPiFile(pi, "auth.json", { other: kept });
    chmodSync(join(pi.assignment.piFolder, "auth.json"), 0o644);
    const ollama = {
      baseUrl: choice.address,
      api: "openai-completions",
      models: [{ id: "reader", reasoning: true }],
    };
    putPiFile(pi, "models.json", `// My servers\n${JSON.stringify({ providers: { ollama } })}`);
    for (const model of ["reader", "skimmer"])
      valueOf(await call("models.choose", { ...choice, model, key: "my-key" }));

    expect(JSON.parse(piFile(pi, "settings.json"))).toEqual({
      theme: "sepia",
      defaultProvider: "ollama",
      defaultModel: "skimmer",
    });
    expect(JSON.parse(piFile(pi, "auth.json"))).toEqual({
      other: kept,
      ollama: { type: "api_key", key: "my-key" },
    });
    expect(JSON.parse(piFile(pi, "models.json").split("// My servers")[1]).providers.ollama.models).toEqual([
      { id: "reader", reasoning: true, contextWindow: 32_768 },
      { id: "skimmer", contextWindow: 32_768 },
    ]);
    if (process.platform !== "win32")
      expect(statSync(join(pi.assignment.piFolder, "auth.json")).mode & 0o777).toBe(0o600);
  });

  it("leaves a broken file as it is, and takes it up once it is mended", async () => {
    const { call, choice, pi, state } = await withoutModel();
    putPiFile(pi, "settings.json", '{"theme": ');
    expect((await call("models.choose", choice)).message).toContain("settings.json cannot be used");
    expect(piFile(pi, "settings.json")).toBe('{"theme": ');
    putPiFile(pi, "settings.json", {});
    pi.server.configure(pi.root);
    valueOf(await call("models.reload"));
    expect(state().status).toBe("stopped");
  });
});

describe("a pasted key", () => {
  it.each(["server", "provider"])(
    "for a %s is sent as typed, never run, and never comes back",
    async (type) => {
      const { call, pi, choice, requests, start, notices, provider } = await withoutModel();
      const marker = join(pi.root, "ran");
      const key = `!echo $PATH \${PATH} $$ > ${marker}`;
      standInForGroq(pi);
      const chosen =
        type === "server" ? { ...choice, key } : { type, provider: "groq", model: "stand-in", key };
      valueOf(await call("models.test", chosen));
      valueOf(await call("models.choose", chosen));
      valueOf(await call("models.test", { ...chosen, key: "" }));
      await start();
      expect(new Set(requests.map(({ headers }) => headers.authorization))).toEqual(
        new Set([`Bearer ${key}`]),
      );
      expect(existsSync(marker)).toBe(false);
      expect((await provider(chosen.provider)).credential).toBe("saved");
      expect(JSON.stringify([notices(), await call("models.catalogue")])).not.toContain("echo $");
    },
  );

  it("does not follow a server to a new address", async () => {
    const { call, choice, server, start } = await withoutModel();
    const other = await startScriptedModel(firstCycle());
    await call("models.choose", { ...choice, key: "first-host-only" });
    await call("models.list", { ...server, address: other.baseUrl });
    await call("models.test", { ...choice, address: other.baseUrl });
    await call("models.choose", { ...choice, address: other.baseUrl });
    await start();
    other.close();
    expect([other.listings.length > 0, other.requests.length > 1]).toEqual([true, true]);
    expect(JSON.stringify([other.listings, other.requests])).not.toContain("first-host-only");
  });

  it("is required, and once deleted leaves the partner offline", async () => {
    const { call, pi, state } = await withoutModel();
    standInForGroq(pi);
    const choice = { type: "provider", provider: "groq", model: "stand-in", key: "" };
    expect((await call("models.choose", choice)).message).toBe("Paste your key for Groq.");
    valueOf(await call("models.choose", { ...choice, key: "my-key" }));
    valueOf(await call("models.forgetKey", { provider: "groq" }));
    expect(piFile(pi, "auth.json")).not.toContain("my-key");
    expect(state()).toMatchObject({ status: "offline", diagnostic: expect.stringContaining("has no key") });
  });
});
