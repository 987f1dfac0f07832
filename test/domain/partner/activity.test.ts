import * as fc from "fast-check";
import { toolSentence } from "../../../domain/partner/activity-sentences.ts";
import { bytesOf, MAX_PAYLOAD_BYTES, safeToShow, withActivity } from "../../../domain/partner/activity.ts";

const entry = (id, rest = {}) => ({ id, at: 0, kind: "tool", state: "done", summary: "Read", ...rest });

describe("the activity ring", () => {
  it("keeps the latest 500 entries", () => {
    const ring = Array.from({ length: 620 }, (_, index) => entry(`${index}`)).reduce(withActivity, []);
    expect([ring.length, ring[0].id, ring.at(-1).id]).toEqual([500, "120", "619"]);
  });

  it("merges an update into its entry, in place", () => {
    const reports = [
      entry("a", { state: "running" }),
      entry("b"),
      entry("a", { at: 9, summary: "Read it all" }),
    ];
    expect(reports.reduce(withActivity, [])).toEqual([entry("a", { summary: "Read it all" }), entry("b")]);
  });

  it("caps a payload at 50 KB, whatever its characters cost", async () => {
    await fc.assert(
      fc.property(fc.string({ unit: "binary", minLength: 1 }), fc.boolean(), (unit, isNested) => {
        const text = unit.repeat(60_000 / unit.length + 1);
        const safe = safeToShow(entry("a", { summary: text, detail: isNested ? { text } : text }));
        expect(bytesOf(safe)).toBeLessThanOrEqual(MAX_PAYLOAD_BYTES);
        expect(safe.detail).toMatch(/cut at 50 KB\)$/);
      }),
      { numRuns: 20 },
    );
  });
});

describe("toolSentence", () => {
  it.each([
    ["grep", { pattern: "1837" }, false, "Searched the sources for “1837”"],
    ["read", { path: 7 }, true, "Could not read a file"],
    ["read_document", null, false, "Read the draft"],
    ["constructor", "{", true, "Could not use the tool “constructor”"],
  ])("tells of %s with %j", (name, input, hasFailed, sentence) => {
    expect(toolSentence(name, input, hasFailed)).toBe(sentence);
  });
});
