import { valueOf } from "../../../support/blocks.ts";
import { putPiFile } from "../../../support/pi-files.ts";
import { heldReply, runAgent } from "../../../support/running-agent.ts";
import { bookOf, report } from "../../../support/scripts.ts";
import { projectId } from "../../../support/storage.ts";

const ALL = { type: "all" };
const DRAFT =
  "The Marigold left Leith in 1887.\n\nThe Marigold carried coal from Leith.\n\nHer master was Norwegian.";
const answer = (value) => ({ text: JSON.stringify(value) });
const formOf = ({ body }) => body.response_format.json_schema;

/** The scripted server, under the name of a real provider. */
async function runAs(provider, markdown, script, model = {}) {
  const agent = await runAgent(markdown, script);
  const { baseUrl } = agent.pi.server;
  const models = [{ id: "reader", ...model }];
  putPiFile(agent.pi, "models.json", {
    providers: { [provider]: { baseUrl, api: "openai-completions", apiKey: "none", models } },
  });
  putPiFile(agent.pi, "settings.json", { defaultProvider: provider, defaultModel: models[0].id });
  await agent.launch();
  return agent;
}

const addSource = ({ storage }, name, text) =>
  storage.must("source.import", { projectId, file: storage.file(name, text) });

function* partsOf(schema) {
  if (typeof schema !== "object") return;
  yield schema;
  for (const part of Object.values(schema)) yield* partsOf(part);
}

describe("Review all, on a server that holds a reply to a schema", () => {
  it("asks for forms with the page's own labels and an end to every part, and makes cards of them", async () => {
    const fault = { verdict: "contradicted", passages: ["p1"], words: "coal", reason: "Wool.", fix: "wool" };
    const replies = [
      {
        verdicts: { s1: { verdict: "supported", passages: ["p1"] }, s2: fault, s3: { verdict: "not_found" } },
      },
      { queries: ["captain born Bergen"] },
      { verdicts: { s3: { verdict: "supported", passages: ["p2"] } } },
    ];
    const agent = await runAs("llama-cpp", DRAFT, () => answer(replies.shift()));
    await addSource(agent, "Log.md", "The Marigold left Leith in 1887, and carried wool.");
    await addSource(agent, "Crew.md", "The captain was born in Bergen.");

    expect(await agent.start(ALL)).toMatchObject({ status: "waiting" });
    const forms = agent.requests.map(formOf);
    expect(forms.map(({ name }) => name)).toEqual(["report_page", "search_sources", "report_page"]);
    expect(agent.requests.filter(({ body }) => body.tools?.length)).toEqual([]);
    expect(forms[0].schema.properties.verdicts.required).toEqual(["s1", "s2", "s3"]);
    expect(JSON.stringify(forms[2])).toContain('"enum":["p2"]');
    for (const part of partsOf(forms)) {
      if (part.type === "string") expect(part.enum ?? part.const ?? part.maxLength).toBeDefined();
      if (part.type === "array") expect(part.maxItems).toBeGreaterThan(0);
      if (part.type === "object") expect(part.additionalProperties).toBe(false);
    }
    expect((await agent.storage.snapshot()).suggestions).toMatchObject([
      { kind: "edit", replacement: "wool" },
    ]);
  });

  it("sends one page at a time, since the server's one window would not hold four", async () => {
    const underWay = { now: 0, most: 0 };
    const agent = await runAs("ollama", bookOf(100), async () => {
      underWay.most = Math.max(underWay.most, ++underWay.now);
      await agent.call("review.estimate");
      await new Promise(setImmediate);
      underWay.now--;
      return { text: '```json\n{"verdicts": {}}\n```' };
    });
    expect(await agent.start(ALL)).toMatchObject({ status: "waiting" });
    expect(agent.requests.length).toBeGreaterThan(3);
    expect(underWay.most).toBe(1);
  });

  it("says what to do about a model that is too slow for a page", async () => {
    const reply = heldReply();
    const agent = await runAs("llama-cpp", DRAFT, reply.hold);
    await agent.call("partner.start", ALL);
    await reply.asked;
    await agent.storage.clock.advance(600_000);
    expect((await agent.rested()).diagnostic).toContain("Choose a faster one");
  });

  it.each(['{"verdicts": {}, "notes": [{"sentence": "s1", "ti', "{}", "A fine page."])(
    "counts nothing as read after the reply %s",
    async (text) => {
      const agent = await runAs("llama-cpp", DRAFT, () => ({ text }));
      expect((await agent.start(ALL)).diagnostic).toContain("no report on 1 page");
      expect(valueOf(await agent.call("review.estimate")).words).toBe(16);
    },
  );
});

it.each([
  ["openai", { reasoning: true }, "required"],
  ["anthropic", { reasoning: false }, "any"],
  ["anthropic", { reasoning: true }, undefined],
  ["deepseek", {}, undefined],
  ["ollama", { id: "large:120b-cloud" }, undefined],
])("Review all through %s %j offers the tool, with the choice %s", async (provider, model, choice) => {
  const agent = await runAs(provider, DRAFT, () => report(), model);
  expect(await agent.start(ALL)).toMatchObject({ status: "waiting" });
  const [{ body }] = agent.requests;
  expect([body.tools.length, body.tool_choice, body.response_format]).toEqual([1, choice, undefined]);
});
