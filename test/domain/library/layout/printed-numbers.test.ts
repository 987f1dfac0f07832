import { statedTitle } from "../../../../domain/library/layout/printed-title.ts";
import { column, foot, head, notes, page, readPages } from "../../../support/printed-pages.ts";

const body = (index) =>
  column([
    "The harbour was dredged again in the spring of that year,",
    `and the ${"very ".repeat(index)}last boat left.{${index + 1}}`,
  ]);
const labelsOf = (...margins) =>
  readPages(...margins.map((margin, index) => page(body(index), margin))).labels.join();

describe("printed page numbers", () => {
  it.each([
    ["an offprint", [foot("213"), foot("214"), foot("215")], "213,214,215"],
    ["an opening with none", [[], head("214    Quill"), head("Ferries in 1900    215")], "213,214,215"],
    ["an opening numbered at its foot", [foot("[7]"), head("8 | Quill"), head("Ferries | 9")], "7,8,9"],
    ["front matter", [[], foot("ii"), foot("iii"), [], foot("2"), [], foot("4")], "i,ii,iii,1,2,3,4"],
    ["words round them", [foot("Page 3 of 9"), foot("Page 4 of 9")], "3,4"],
    ["a supplement", [foot("– S12 –"), foot("– S13 –")], "S12,S13"],
    ["a single page", [foot("88")], "88"],
    ["a plate between two pages", [foot("20"), foot("21"), [], [], foot("22"), foot("23")], "20,21,,,22,23"],
    ["a year on every page", [foot("1859"), foot("1859"), foot("1859")], ",,"],
    ["a chapter on every page", [head("Chapter 1"), head("Chapter 2")], ","],
    ["a note on every page", [notes("1 County records."), notes("2 Minutes.")], ","],
  ])("are read with %s", (_what, margins, expected) => expect(labelsOf(...margins)).toBe(expected));

  it("do not count a library's cover sheet", () => {
    const cover = page(column(["Scanned for you"]));
    expect(readPages(cover, page(body(1), foot("213")), page(body(2), foot("214"))).labels).toEqual([
      undefined,
      "213",
      "214",
    ]);
  });
});

describe("a PDF's title", () => {
  it("is the largest type on the first page, without its note", () => {
    const title = column(["The Ferries", "of Skarra{*}"], { y: 60, size: 18, leading: 20 });
    expect(readPages(page(column(["Coastal History"], { y: 25, size: 12 }), title, body(3))).title).toBe(
      "The Ferries of Skarra",
    );
  });

  it("is not a heading below the opening prose", () => {
    const prose = column(
      [
        "The first ferry at Skarra was licensed by the county",
        "justices, and the boatmen were paid by the crossing",
        "and not by the day.",
      ],
      { y: 60 },
    );
    const heading = column(["The steam years"], { y: 130, size: 14 });
    expect(readPages(page(prose, heading, column(["The steamer came."], { y: 160 }))).title).toBeUndefined();
  });

  it("is not that of a first section, nor a first line", () => {
    expect(readPages(page(column(["1 Introduction"], { y: 60, size: 14 }), body(3))).title).toBeUndefined();
    expect(readPages(page(body(3))).title).toBeUndefined();
  });

  it.each([
    "Microsoft Word - draft3",
    "paper.dvi",
    "untitled",
    "PII: S0022-1",
    "jch_2019_0412",
    "Layout 1",
    " ",
    7,
  ])("is not %j from the file's properties", (junk) => expect(statedTitle(junk)).toBeUndefined());
});
