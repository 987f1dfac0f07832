import { describePlace } from "../../../domain/evidence/evidence.ts";
import { footnoteFor } from "../../../domain/evidence/footnote.ts";

const log = (details = {}) => ({ name: "harbour-log_1871-72 (2).md", details: { title: "Log", ...details } });
const pageNumbering = [{ from: 1, first: "211" }];
const ownPageNumbering = [{ from: 2, first: "i" }];

describe("a place", () => {
  it.each([
    [{ kind: "pdf", pageNumbering }, { heading: "At sea", page: 3 }, "Log, p. 213", "*Log*, p. 213."],
    [{ kind: "pdf", pageNumbering, ownPageNumbering }, { page: 3 }, "Log, p. ii", "*Log*, p. ii."],
    [{ kind: "pdf" }, { page: 3 }, "Log, PDF page 3", "*Log*, PDF page 3."],
    [{ kind: "picture" }, { page: 1 }, "Log", "*Log*."],
    [{}, { heading: "At sea." }, "Log, At sea.", "*Log*, “At sea”."],
    [{}, { heading: "Log" }, "Log", "*Log*."],
    [{ title: undefined }, {}, "harbour-log_1871-72 (2)", "*harbour log 1871-72*."],
    [{ title: "a_b [c](d) <e>" }, {}, "a_b [c](d) <e>", String.raw`*a\_b \[c\](d) \<e\>*.`],
  ])("in a source with %j, at %j, is shown as %s and cited as %s", (details, place, shown, cited) => {
    expect(describePlace(place, log(details))).toBe(shown);
    expect(footnoteFor(log(details), place)).toBe(cited);
  });
});

it.each([
  [{ pageNumbering }, "*Log*, pp. 211–212."],
  [{}, "*Log*, PDF pages 1–2."],
  [{ pageNumbering: [...pageNumbering, { from: 2, first: "" }] }, "*Log*, p. 211."],
])("cites words that cross a page of a source with %j as %s", (details, cited) => {
  expect(footnoteFor(log(details), { page: 1, lastPage: 2 })).toBe(cited);
});
