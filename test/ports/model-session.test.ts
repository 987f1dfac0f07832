import { z } from "zod";
import { ok } from "../../domain/result.ts";
import { fakeModelSessions } from "../fakes/fake-model-session.ts";
import { valueOf } from "../support/blocks.ts";
import { realPi } from "../support/pi.ts";

describe.each([
  ["fake", async (script) => fakeModelSessions(script)],
  ["pi", async (script) => (await realPi(script)).openSession],
])("ModelSession (%s)", (_name, sessionsFor) => {
  async function open(script) {
    const [echoed, revisions] = [[], []];
    const run = async ({ word }) => ok(String(echoed.push(word)));
    const echo = { name: "echo", description: "Echo.", parameters: z.object({ word: z.string() }), run };
    const openSession = await sessionsFor(script);
    const reopen = async () =>
      valueOf(await openSession({}, { tools: [echo], onRevision: (each) => revisions.push(each) }));
    return { session: await reopen(), reopen, echo, echoed, revisions };
  }

  it("runs tools until the cycle is over", async () => {
    const { session, echoed } = await open(({ results }) => ({
      calls: [["echo", { word: `after ${results.join()}` }]],
    }));
    expect((await session.run("go", () => echoed.length === 2)).ok).toBe(true);
    expect(echoed).toEqual(["after ", "after 1"]);
  });

  it("reports a provider's failure as a refusal", async () => {
    const { session } = await open(() => ({ status: 401 }));
    expect(await session.run("go", () => false)).toMatchObject({
      code: "provider-failed",
      message: expect.stringContaining("401"),
    });
  });

  it("ends a run that is aborted while the model is silent", async () => {
    const asked = Promise.withResolvers();
    const { session } = await open(() => new Promise(() => asked.resolve()));
    const run = session.run("go", () => false);
    await asked.promise;
    await session.abort();
    expect((await run).ok).toBe(true);
  });

  it("gives a subagent's last words, and none if it ran out of turns or was aborted", async () => {
    const stop = new AbortController();
    const { session, echo } = await open(({ message, results }) => {
      if (message === "hang") return new Promise(() => stop.abort());
      return message === "/answer" && results.length > 0
        ? { text: `Echoed ${results[0]}.` }
        : { text: "Still looking.", calls: [["echo", { word: "a" }]] };
    });
    const agent = { name: "helper", prompt: "Help.", tools: [] };
    const job = {
      agent,
      guidance: "",
      tools: [echo],
      maxTurns: 3,
      signal: stop.signal,
      onActivity: () => undefined,
    };
    expect(await session.runSubagent({ ...job, task: "/answer" })).toEqual(ok("Echoed 1."));
    expect(await session.runSubagent({ ...job, task: "dither" })).toEqual(ok(""));
    expect(await session.runSubagent({ ...job, task: "hang" })).toEqual(ok(""));
  });

  it("passes revisions to its hooks, and remembers a yield after it is reopened", async () => {
    const { session, reopen, revisions } = await open(() => ({ text: "Done." }));
    session.announceRevision(7);
    await session.run("go", () => false);
    session.recordYield(7);
    await session.close();
    expect(revisions).toEqual([7]);
    expect(await reopen()).toMatchObject({ id: session.id, yieldedRevision: 7 });
  });
});
