import { reportTool } from "../../application/agent/judging/report-tool.ts";
import { memoryModelSetup } from "../fakes/memory-model-setup.ts";
import { valueOf } from "../support/blocks.ts";
import { standInForGroq } from "../support/pi-files.ts";
import { realPi } from "../support/pi.ts";
import { report } from "../support/scripts.ts";

const validKey = "the-right-key";
const GROQ = { type: "provider", provider: "groq", model: "stand-in", key: "" };

async function openFake() {
  const address = "http://models.test/v1";
  return { address, setup: memoryModelSetup({ address, validKey }) };
}

async function openReal() {
  const pi = await realPi(({ headers }) =>
    headers.authorization === `Bearer ${validKey}` ? report() : { status: 401 },
  );
  standInForGroq(pi);
  return { address: pi.server.baseUrl, setup: await pi.openModelSetup() };
}

const test = (setup, choice) => setup.test(choice, [reportTool()], new AbortController().signal);

const summaryOf = async (setup, id) =>
  valueOf(await setup.catalogue()).providers.find((each) => each.id === id);

describe.each([
  ["memory", openFake],
  ["pi", openReal],
])("ModelSetup (%s)", (_name, open) => {
  it("tests a key without saving it", async () => {
    const { setup } = await open();
    expect((await test(setup, { ...GROQ, key: "wrong" })).code).toBe("provider-failed");
    valueOf(await test(setup, { ...GROQ, key: validKey }));
    expect((await summaryOf(setup, "groq")).credential).toBe("none");
  });

  it("uses a saved key when none is given, never shows it, and can forget it", async () => {
    const { setup } = await open();
    valueOf(await setup.choose({ ...GROQ, key: validKey }));
    valueOf(await test(setup, GROQ));
    expect((await summaryOf(setup, "groq")).credential).toBe("saved");
    expect(JSON.stringify(await setup.catalogue())).not.toContain(validKey);
    valueOf(await setup.forgetKey("groq"));
    expect((await setup.choose(GROQ)).code).toBe("no-key");
  });

  it("saves nothing of a choice that it refuses", async () => {
    const { setup } = await open();
    const before = await setup.catalogue();
    const server = { ...GROQ, type: "server", provider: "server", address: "", key: validKey };
    expect((await setup.choose({ ...GROQ, model: "gone", key: validKey })).code).toBe("unknown-model");
    expect((await setup.choose(server)).code).toBe("invalid-address");
    expect(await setup.catalogue()).toEqual(before);
  });

  it("lists a server's models, and has the one chosen in its catalogue", async () => {
    const { setup, address } = await open();
    const server = { provider: "server", address, key: validKey };
    const [{ id: model }] = valueOf(await setup.list(server));
    valueOf(await setup.choose({ type: "server", ...server, model, contextTokens: 9_000 }));
    expect(await summaryOf(setup, "server")).toMatchObject({
      address,
      models: [{ id: "reader", contextTokens: 9_000 }],
    });
  });
});
