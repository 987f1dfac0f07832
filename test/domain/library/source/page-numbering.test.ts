import {
  correctedNumbering,
  filePage,
  numberingOf,
  printedPage,
} from "../../../../domain/library/source/page-numbering.ts";

const LABELS = [
  "Cover",
  undefined,
  "iii",
  "iv",
  "v",
  "1",
  "2",
  undefined,
  "3",
  "A-9",
  "A-10",
  "099",
  "100",
  "IX",
  "X",
];
const paged = (labels) => ({ details: { pageCount: labels.length, pageNumbering: numberingOf(labels) } });
const labelsOf = (source) =>
  Array.from({ length: source.details.pageCount }, (_, index) => printedPage(source, index + 1));
const corrected = (source, page, printed) =>
  labelsOf({ details: { ...source.details, ownPageNumbering: correctedNumbering(source, page, printed) } });

describe("a source's page numbering", () => {
  it("gives back what is printed on each page", () => expect(labelsOf(paged(LABELS))).toEqual(LABELS));

  it("takes one run for a book that counts straight on", () => {
    expect(numberingOf(["211", "212", "213"])).toEqual([{ from: 1, first: "211" }]);
  });

  it("finds the file's page for each printed one", () => {
    for (const [index, label] of LABELS.entries())
      if (label) expect(filePage(paged(LABELS), label)).toBe(index + 1);
    expect(filePage(paged(LABELS), " IV ")).toBe(4);
  });

  it.each(["4", "ii", "XI", "", "Index"])("has no page %j", (printed) =>
    expect(filePage(paged(LABELS), printed)).toBeUndefined(),
  );

  it("never takes the file's page for a printed one", () => {
    expect(printedPage({ details: { pageCount: 3 } }, 2)).toBeUndefined();
  });

  it("counts both ways from the page that the writer corrects", () => {
    expect(corrected(paged([undefined, undefined, undefined]), 2, "213")).toEqual(["212", "213", "214"]);
    expect(corrected(paged(["1", "2", "3", "4"]), 4, "2")).toEqual([undefined, undefined, "1", "2"]);
  });

  it("keeps a preface and an appendix as they were numbered", () => {
    expect(corrected(paged(["i", "ii", "3", "4", "A-1"]), 4, "2")).toEqual(["i", "ii", "1", "2", "A-1"]);
  });
});
