import * as fc from "fast-check";
import { estimateTokens } from "../../../../domain/manuscript/text/tokens.ts";
import { describeReports } from "../../../../domain/partner/delegation/report.ts";
import { planDelegation, withPrevious } from "../../../../domain/partner/delegation/request.ts";
import { ok, refuse } from "../../../../domain/result.ts";

const AGENTS = ["a", "b", "c", "d"].map((name) => ({ name }));
const task = (agent) => ({ agent, task: "Go" });

describe("planDelegation", () => {
  it.each([
    [{}, "unclear-mode"],
    [{ ...task("a"), chain: [task("b")] }, "unclear-mode"],
    [{ agent: "a" }, "no-task"],
    [{ tasks: [task("a"), task("explorer")] }, "unknown-agent"],
    [{ agent: "", task: "", tasks: [task("a")], chain: [] }, undefined],
  ])("answers %j with %s", (request, code) => {
    expect(planDelegation(request, [], AGENTS).code).toBe(code);
  });

  it("allows exactly the requests that are shallow, small and free of ancestors", async () => {
    const names = AGENTS.map(({ name }) => name);
    const asked = fc.array(fc.constantFrom(...names), { minLength: 1, maxLength: 12 });
    await fc.assert(
      fc.property(fc.subarray(names), asked, fc.constantFrom("tasks", "chain"), (ancestors, agents, mode) => {
        const isAllowed =
          ancestors.length < 3 &&
          (mode === "chain" || agents.length <= 8) &&
          !agents.some((name) => ancestors.includes(name));
        expect(planDelegation({ [mode]: agents.map(task) }, ancestors, AGENTS).ok).toBe(isAllowed);
      }),
    );
  });
});

describe("withPrevious", () => {
  it("puts in any report as it stands", async () => {
    await fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom("$", "&", "`", "1", "{previous}") }), (report) => {
        expect(withPrevious("{previous}|{previous}", report, 1_000)).toBe(`${report}|${report}`);
      }),
    );
  });
});

describe("describeReports", () => {
  it("shares the room among long reports", () => {
    const reports = AGENTS.map(({ name }) => ({ agent: name, outcome: ok("word ".repeat(5_000)) }));
    expect(estimateTokens(describeReports(reports, false, 1_000).value)).toBeLessThan(1_050);
  });

  it("gives a broken chain's steps so far, as a failure", () => {
    const reports = [
      { agent: "a", outcome: ok("Found it.") },
      { agent: "b", outcome: refuse("deadline", "Too slow.") },
    ];
    expect(describeReports(reports, true, 1_000).message).toMatch(/step 2.*Found it.*b failed\nToo slow/s);
  });
});
