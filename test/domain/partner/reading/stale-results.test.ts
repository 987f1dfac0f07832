import * as fc from "fast-check";
import { cacheHitRate } from "../../../../domain/partner/reading/gauges.ts";
import {
  OLD_RESULT_STUB,
  staleResults,
  SUPERSEDED_STUB,
} from "../../../../domain/partner/reading/stale-results.ts";

const WORDS = "word ".repeat(100);
const PROMPT = { type: "prompt" };
const result = (tool, text = WORDS) => ({ type: "result", tool, text });
const page = (...handles) =>
  result("read_document", handles.map((handle) => `[${handle}] ${WORDS}`).join("\n\n"));

describe("staleResults", () => {
  it("removes look-ups from before the last run, and never the writer's answers", () => {
    const history = [PROMPT, result("grep"), result("ask_writer"), PROMPT, result("read"), PROMPT, PROMPT];
    expect([...staleResults(history, 100)]).toEqual([[1, OLD_RESULT_STUB]]);
  });

  it("removes a page only once all of it has been read again in full", () => {
    const partly = [PROMPT, page("a", "b"), PROMPT, page("a", "b, context"), PROMPT];
    expect(staleResults(partly, 100).size).toBe(0);
    expect([...staleResults([...partly, page("b"), PROMPT], 100)]).toEqual([[1, SUPERSEDED_STUB]]);
  });

  it("waits for a whole batch", () => {
    const runs = (count) => Array.from({ length: count }, () => [PROMPT, result("grep")]).flat();
    expect([5, 6, 9, 10].map((count) => staleResults(runs(count), 500).size)).toEqual([0, 4, 4, 8]);
  });

  it("changes the past only as a run starts, and never takes a removal back", async () => {
    const moment = fc.constantFrom(PROMPT, { type: "other" }, result("grep"), page("a"), page("a", "b"));
    await fc.assert(
      fc.property(fc.array(moment, { size: "medium" }), moment, (history, next) => {
        const [before, after] = [history, [...history, next]].map((each) => [...staleResults(each, 400)]);
        expect(next === PROMPT ? after.slice(0, before.length) : after).toEqual(before);
      }),
    );
  });
});

describe("cacheHitRate", () => {
  it("counts what was written to the cache as a miss", () => {
    expect(cacheHitRate({ input: 10, cacheRead: 50, cacheWrite: 40 })).toBe(0.5);
    expect(cacheHitRate({ input: 10, cacheRead: 0, cacheWrite: 0 })).toBeUndefined();
  });
});
