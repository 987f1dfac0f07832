import { countWords, letterRuns, tokenise } from "../../../../domain/manuscript/text/words.ts";

describe("millions of letters with no space", () => {
  it("are counted and cut up, and none is lost", () => {
    const letters = "ж".repeat(3_000_000);
    expect(countWords(letters)).toBeGreaterThan(0);
    expect([letterRuns(letters).join("").length, tokenise(letters).join("").length]).toEqual([
      3_000_000, 3_000_000,
    ]);
  });
});
