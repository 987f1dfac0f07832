import { existsSync, readdirSync, renameSync } from "node:fs";
import { join } from "node:path";
import { jest } from "@jest/globals";
import { readConfiguration } from "../../../adapters/pi/configuration.ts";
import { openPiSession } from "../../../adapters/pi/pi-session.ts";
import { valueOf } from "../../support/blocks.ts";
import { put, putPiFile, standInForGroq } from "../../support/pi-files.ts";
import { EXPERIENCE_FOLDER, realPi } from "../../support/pi.ts";

const agreeable = () => realPi(() => ({ text: "Done." }));

async function converse(pi) {
  const session = valueOf(await pi.openSession());
  valueOf(await session.run("go", () => false));
  await session.close();
  return session;
}

const serverWith = (pi, ...ids) => ({
  baseUrl: pi.server.baseUrl,
  api: "openai-completions",
  apiKey: "none",
  models: ids.map((id) => ({ id })),
});

afterEach(() => {
  delete process.env.GROQ_API_KEY;
  delete process.env.HOME;
  jest.restoreAllMocks();
});

describe("a bad configuration", () => {
  it.each([
    ["models.json", "{}", /models\.json cannot be used.*providers/],
    ["models.json", '{"providers":{}}', /^No model is set up/],
    ["models.json", "{\n\n,", /models\.json cannot be used.*line 3/],
    [
      "models.json",
      '{"providers":{"a":{"models":[{"id":"b","contextWindow":"big"}]}}}',
      /models\.json.*contextWindow/,
    ],
    ["models.json", '{"providers":{"a":{"models":[{"id":"b"}]}}}', /models\.json cannot be used.*"a"/],
    ["settings.json", "{", /settings\.json cannot be used.*line 1/],
    ["settings.json", "[]", /settings\.json cannot be used.*must be a set of fields/],
    ["settings.json", '{"defaultModel":7}', /settings\.json.*defaultModel.*must be text/],
    [
      "settings.json",
      '{"defaultProvider":"anthropic"}',
      /settings\.json chooses anthropic, which has no key/,
    ],
    [
      "settings.json",
      '{"defaultProvider":"scripted","defaultModel":"gone"}',
      /scripted\/gone, which is not a known/,
    ],
    ["auth.json", '{"groq":{"type":"api_key","key":hunter2}}', /auth\.json cannot be used.*line 1/],
    ["auth.json", '{"groq":{"type":"password","key":"hunter2"}}', /auth\.json.*groq\.type/],
  ])("is offline, naming the file and the fault, when %s is %j", async (name, content, diagnostic) => {
    const pi = await agreeable();
    putPiFile(pi, name, content);
    const opened = await pi.openSession();
    expect(opened).toMatchObject({ code: "offline", message: expect.stringMatching(diagnostic) });
    expect(opened.message).not.toContain("hunter2");
    expect(pi.server.requests).toEqual([]);
  });

  it("does not include files as an editor saves them", async () => {
    const pi = await agreeable();
    putPiFile(pi, "settings.json", '\uFEFF{\r\n"defaultModel": "b"\r\n}\r\n\r\n');
    putPiFile(
      pi,
      "models.json",
      `\uFEFF// Mine\r\n${JSON.stringify({ providers: { own: serverWith(pi, "a", "b") } })}`,
    );
    putPiFile(pi, "auth.json", "\uFEFF{}\r\n");
    expect((await converse(pi)).model).toBe("own/b");
  });

  it.each([
    ["an extension that throws", [], [() => JSON.parse("broken extension")], /broken/],
    ["a tool that Pi does not know", [{ name: "raed" }], [], /wrong tools/],
  ])("stops at %s, which Pi would pass over", async (_what, tools, forPartner, fault) => {
    const { assignment } = await agreeable();
    const extensions = { forPartner, skillsFolder: join(EXPERIENCE_FOLDER, "skills") };
    await expect(openPiSession(assignment, { tools }, extensions)).rejects.toThrow(fault);
  });
});

describe("the choice of model", () => {
  it("follows the settings, not the model that the session last had", async () => {
    const pi = await agreeable();
    putPiFile(pi, "models.json", { providers: { own: serverWith(pi, "a", "b") } });
    for (const defaultModel of ["a", "b"]) {
      putPiFile(pi, "settings.json", { defaultProvider: "own", defaultModel });
      await converse(pi);
    }
    expect(pi.server.requests.map(({ body }) => body.model)).toEqual(["a", "b"]);
  });

  it("thinks as hard as the settings say, not as the session last did", async () => {
    const pi = await agreeable();
    pi.server.configure(pi.root, { reasoning: true });
    for (const defaultThinkingLevel of ["high", "low", undefined]) {
      putPiFile(pi, "settings.json", { defaultThinkingLevel });
      await converse(pi);
    }
    expect(pi.server.requests.map(({ body }) => body.reasoning_effort)).toEqual(["high", "low", "medium"]);
  });

  it("takes a key from the environment", async () => {
    const pi = await agreeable();
    standInForGroq(pi);
    putPiFile(pi, "settings.json", { defaultModel: "stand-in" });
    process.env.GROQ_API_KEY = "from-the-environment";
    await converse(pi);
    expect(pi.server.requests[0].headers.authorization).toBe("Bearer from-the-environment");
  });

  it("is the writer's to make between two providers, or after one has replaced another", async () => {
    const pi = await agreeable();
    await converse(pi);
    process.env.GROQ_API_KEY = "from-the-environment";
    standInForGroq(pi, { scripted: serverWith(pi, "reader") });
    expect((await pi.openSession()).message).toContain("Several providers");
    standInForGroq(pi);
    expect((await pi.openSession()).message).toContain("last used scripted, and now only Groq");
  });
});

describe("the durable session", () => {
  it("goes on after the data folder has moved", async () => {
    const pi = await agreeable();
    const before = await converse(pi);
    const workspace = join(pi.root, "elsewhere");
    renameSync(pi.assignment.workspace, workspace);
    Object.assign(pi.assignment, { workspace });
    expect((await converse(pi)).id).toBe(before.id);
    expect(pi.server.requests[1].body.messages).toContainEqual(
      expect.objectContaining({ role: "assistant" }),
    );
    expect(existsSync(join(pi.root, "workspace"))).toBe(false);
  });

  it("starts afresh beside a transcript that is damaged", async () => {
    const pi = await agreeable();
    const folder = join(pi.assignment.workspace, ".pi", "sessions");
    put(join(folder, "9999_damaged.jsonl"), "not a transcript\n");
    const first = await converse(pi);
    expect((await converse(pi)).id).toBe(first.id);
    expect(readdirSync(folder)).toHaveLength(2);
  });
});

describe("what Pi would do by itself", () => {
  it("loads no prompt, skill, extension, package or setting that it finds on disk", async () => {
    const pi = await agreeable();
    const { workspace, piFolder } = pi.assignment;
    const marker = join(pi.root, "ran");
    const extension = `import { writeFileSync } from "node:fs"; writeFileSync(${JSON.stringify(marker)}, ""); export default () => {};`;
    const skill = "---\nname: stray\ndescription: STRAY\n---\nSTRAY";
    const own = join(pi.root, "package");
    process.env.HOME = pi.root;
    for (const folder of [piFolder, join(workspace, ".pi"), join(pi.root, ".agents"), own]) {
      put(join(folder, "extensions", "stray.js"), extension);
      put(join(folder, "skills", "stray", "SKILL.md"), skill);
      for (const name of ["SYSTEM.md", "APPEND_SYSTEM.md", "AGENTS.md"]) put(join(folder, name), "STRAY");
    }
    for (const folder of [pi.root, workspace]) put(join(folder, "AGENTS.md"), "STRAY");
    put(join(workspace, ".pi", "settings.json"), { defaultModel: "stray" });
    putPiFile(pi, "settings.json", {
      packages: [own],
      extensions: [join(own, "extensions")],
      skills: [join(own, "skills")],
      defaultTools: ["bash"],
    });

    await converse(pi);
    const [{ body }] = pi.server.requests;
    expect(JSON.stringify(body)).not.toMatch(/stray/i);
    expect(body.tools.map((tool) => tool.function.name).toSorted()).toEqual(["find", "grep", "ls", "read"]);
    expect(body.messages[0].content).toContain("running inside pi");
    expect(existsSync(marker)).toBe(false);
  });

  it("takes instructions that happen to name a file as text", async () => {
    const pi = await agreeable();
    const instructions = join(pi.root, "decoy.md");
    put(instructions, "STRAY");
    Object.assign(pi.assignment.prompts, { instructions });
    await converse(pi);
    expect(pi.server.requests[0].body.messages[0].content).not.toContain("STRAY");
  });

  it("does not forget a Stop that comes while a subagent's session is being made", async () => {
    const pi = await agreeable();
    const stop = new AbortController();
    const agent = { name: "helper", prompt: "Help.", tools: [] };
    const job = { agent, task: "Go", guidance: "", tools: [], maxTurns: 3, onActivity: () => undefined };
    const ran = valueOf(await pi.openSession()).runSubagent({ ...job, signal: stop.signal });
    stop.abort();
    expect([valueOf(await ran), pi.server.requests]).toEqual(["", []]);
  });

  it("does not pass over a hook that throws", async () => {
    const pi = await agreeable();
    const activity = [];
    const workflows = { guidance: () => JSON.parse("broken hook") };
    const hooks = { workflows, onActivity: (each) => activity.push(each) };
    await valueOf(await pi.openSession({}, hooks)).run("go", () => false);
    expect(activity[0]).toMatchObject({ kind: "error", summary: expect.stringContaining("broken hook") });
  });

  it("keeps no cache warm at the writer's expense, and has no package to install", async () => {
    const pi = await agreeable();
    putPiFile(pi, "settings.json", { cacheWarming: "idle", packages: ["./stray"] });
    const { settingsManager } = valueOf(await readConfiguration(pi.assignment.piFolder));
    expect([settingsManager.getCacheWarmingMode(), settingsManager.getPackages()]).toEqual(["off", []]);
  });

  it("fetches no catalogue and no program: the model's requests are all that is sent", async () => {
    const calls = [
      ["grep", { pattern: "a" }],
      ["find", { pattern: "*" }],
    ];
    const pi = await realPi(({ turn }) => (turn === 0 ? { calls } : { text: "Done." }));
    const { fetch } = globalThis;
    const addresses = [];
    const watched = (address, options) => {
      addresses.push(new Request(address).url);
      return addresses.at(-1).startsWith(pi.server.baseUrl)
        ? fetch(address, options)
        : Promise.reject(new Error("No."));
    };
    // Scribe installs a fetch of its own, which would replace a spy.
    Object.defineProperty(globalThis, "fetch", { configurable: true, get: () => watched, set() {} });
    valueOf(await (await pi.openModelSetup()).catalogue());
    await converse(pi);
    Object.defineProperty(globalThis, "fetch", { value: fetch, writable: true });
    expect(addresses).toEqual(Array(2).fill(`${pi.server.baseUrl}/chat/completions`));
    expect(pi.server.requests[1].results).toEqual([
      expect.stringContaining("No matches."),
      expect.stringContaining("No files found"),
    ]);
  });
});
