import * as fc from "fast-check";
import { cacheHitRate } from "../../../../domain/partner/reading/gauges.ts";
import {
  OLD_RESULT_STUB,
  oldCycles,
  PAGE_HEADING,
  staleResults,
} from "../../../../domain/partner/reading/stale-results.ts";

const WORDS = "word ".repeat(100);
const PROMPT = { type: "opening", text: "Go." };
const result = (tool, text = WORDS) => ({ type: "turn", tool, text });
const PAGE = { type: "opening", text: `Go.\n${PAGE_HEADING}\n[s1] ${WORDS}` };

describe("staleResults", () => {
  it("removes look-ups from before the last run, and never the writer's answers", () => {
    const history = [PROMPT, result("grep"), result("ask_writer"), PROMPT, result("read"), PROMPT];
    expect([...staleResults(history, 100)]).toEqual([[1, OLD_RESULT_STUB]]);
  });

  it("removes a labelled page as the next run opens, and never the one in hand", () => {
    const cycle = [PAGE, result("read_document", PAGE.text), result("grep")];
    expect(staleResults(cycle, 1).size).toBe(0);
    const stub = "Go.\n(An old page, removed.)";
    expect([...staleResults([...cycle, PAGE], 1_000)]).toEqual([
      [0, stub],
      [1, stub],
    ]);
  });

  it("waits for a whole batch", () => {
    const runs = (count) => Array.from({ length: count }, () => [PROMPT, result("grep")]).flat();
    expect([5, 6, 9, 10].map((count) => staleResults(runs(count), 500).size)).toEqual([0, 4, 4, 8]);
  });

  it("changes the past only as a run starts, and never takes a removal back", async () => {
    const moment = fc.constantFrom(PROMPT, result("report_page"), result("grep"), PAGE);
    await fc.assert(
      fc.property(fc.array(moment, { size: "medium" }), moment, (history, next) => {
        const [before, after] = [history, [...history, next]].map((each) => [...staleResults(each, 400)]);
        expect(after).toEqual(next.type === "opening" ? expect.arrayContaining(before) : before);
      }),
    );
  });
});

describe("oldCycles", () => {
  it("are those before the last run, without any guidance in them or the writer's questions between them", () => {
    const [turn, guidance] = [result("report_page"), { type: "other", text: "" }];
    expect([...oldCycles([PAGE, guidance, turn, PROMPT, turn, PAGE, turn, PAGE, turn, PAGE])]).toEqual([
      0, 2, 5, 6,
    ]);
  });
});

describe("cacheHitRate", () => {
  it("counts what was written to the cache as a miss", () => {
    expect(cacheHitRate({ input: 10, cacheRead: 50, cacheWrite: 40 })).toBe(0.5);
    expect(cacheHitRate({ input: 10, cacheRead: 0, cacheWrite: 0 })).toBeUndefined();
  });
});
