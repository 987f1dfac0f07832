import { Delegator } from "../../../../application/agent/delegation/delegator.ts";
import { shareWindow } from "../../../../domain/partner/reading/window.ts";
import { done, ok } from "../../../../domain/result.ts";
import { FakeClock } from "../../../fakes/fake-clock.ts";
import { fakeModelSessions } from "../../../fakes/fake-model-session.ts";
import { fakeRoster } from "../../../fakes/fake-roster.ts";
import { valueOf } from "../../../support/blocks.ts";

const never = () => new Promise(() => undefined);
const tasks = (agent, count) => Array.from({ length: count }, () => ({ agent, task: "Go" }));

async function openDelegator(script) {
  const clock = new FakeClock();
  const after = (minutes, reply) =>
    new Promise((resolve) => clock.after(minutes * 60_000, () => resolve(reply)));
  const session = valueOf(await fakeModelSessions((request) => script(request, after))({}, {}));
  const delegator = new Delegator({
    shares: () => shareWindow(session.windowTokens),
    discover: fakeRoster,
    session: () => session,
    readingTools: () => [],
    maxTurns: () => 5,
    meter: { admit: () => done },
    clock,
    onActivity: () => undefined,
  });
  const delegate = async (request) =>
    valueOf(await delegator.delegate(request, new AbortController().signal));
  return { clock, delegate, branches: delegator.progress.branches };
}

describe("Delegator", () => {
  it("hands each report of a chain to the next step literally, and stops at the first failure", async () => {
    const heard = [];
    const { delegate } = await openDelegator(({ message }) =>
      heard.push(message) < 12 ? { text: "$& $$ {previous}" } : { status: 500 },
    );
    const reports = await delegate({ chain: Array(20).fill({ agent: "sceptic", task: "<{previous}>" }) });
    expect(heard).toEqual(["<>", ...Array(11).fill("<$& $$ {previous}>")]);
    expect(reports.map(({ outcome }) => outcome.ok)).toEqual([...Array(11).fill(true), false]);
  });

  it("does not deadlock when every subagent delegates, and still runs only four at once", async () => {
    const below = { researcher: "sceptic", sceptic: "evidence" };
    let [open, peak] = [0, 0];
    const { delegate } = await openDelegator(async ({ agent, turn }) => {
      peak = Math.max(peak, ++open);
      await new Promise(setImmediate);
      open--;
      return turn === 0 && below[agent]
        ? { calls: [["subagent", { tasks: tasks(below[agent], 5) }]] }
        : { text: "Done." };
    });
    const reports = await delegate({ tasks: tasks("researcher", 8) });
    expect([peak, reports.filter(({ outcome }) => outcome.ok).length]).toEqual([4, 8]);
  });

  it.each([
    ["single", { agent: "sceptic", task: "Go" }],
    ["parallel", { tasks: tasks("sceptic", 2) }],
    ["chain", { chain: tasks("sceptic", 2) }],
  ])(
    "beats each second in %s mode, gives up at the deadline, and then keeps no timer",
    async (_mode, request) => {
      const { clock, delegate, branches } = await openDelegator(never);
      const reports = delegate(request);
      await clock.advance(0);
      const beats = [];
      branches.subscribe(([first]) => beats.push(first?.seconds));
      await clock.advance(3_000);
      expect(beats).toEqual([1, 2, 3]);
      await clock.advance(600_000);
      expect((await reports)[0].outcome.code).toBe("deadline");
      expect([branches.get(), clock.timers.size]).toEqual([[], 0]);
    },
  );

  it("does not count the wait for a turn against the deadline", async () => {
    const { clock, delegate } = await openDelegator((_request, after) => after(6, { text: "Done." }));
    const reports = delegate({ tasks: tasks("sceptic", 5) });
    await clock.advance(13 * 60_000);
    expect((await reports).at(-1).outcome).toEqual(ok("Done."));
  });

  it("takes no report from a subagent that used up its turns", async () => {
    const { delegate } = await openDelegator(() => ({ text: "One moment.", calls: [["subagent", {}]] }));
    expect((await delegate({ agent: "sceptic", task: "Go" }))[0].outcome.code).toBe("no-report");
  });
});
