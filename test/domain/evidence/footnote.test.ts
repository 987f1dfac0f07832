import { footnoteFor } from "../../../domain/evidence/footnote.ts";

describe("a citing footnote", () => {
  it.each([
    [{ source: "Log.md", heading: "At sea", page: 12 }, "*Log*, p. 12."],
    [{ source: "Log.md", heading: "At sea." }, "*Log*, “At sea”."],
    [{ source: "a_b [c](d) <e>.md" }, String.raw`*a\_b \[c\](d) \<e\>*.`],
  ])("names %j as text", (place, markdown) => expect(footnoteFor(place)).toBe(markdown));
});
