import { footnoteFor } from "../../../domain/evidence/footnote.ts";

describe("a citing footnote", () => {
  it.each([
    ["Log", { heading: "At sea", page: 12 }, "*Log*, p. 12."],
    ["Log", { heading: "At sea." }, "*Log*, “At sea”."],
    ["Log", { heading: "Log" }, "*Log*."],
    ["a_b [c](d) <e>", {}, String.raw`*a\_b \[c\](d) \<e\>*.`],
  ])("names %s at %j as text", (title, place, markdown) => expect(footnoteFor(title, place)).toBe(markdown));
});
