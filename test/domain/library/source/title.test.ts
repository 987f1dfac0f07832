import { titleIn } from "../../../../domain/library/source/title.ts";

describe("the title of a source", () => {
  it.each([
    "# The *Harbour* Report\n\n## One",
    "\uFEFF\r\n# Title: The Harbour Report #\r\n\r\nText.",
    "The Project Gutenberg eBook\n\nTitle: The Harbour\n       Report\n\nAuthor: A",
    "The Harbour Report\n===\n\nText.",
    "<!-- page 1 -->\n\n## The Harbour Report\n\n## A. Keeper",
    '---\nauthor: A\ntitle: "The Harbour Report"\n---\n\n# One',
  ])("is read from %j", (opening) => expect(titleIn(opening)).toBe("The Harbour Report"));

  it("is joined where a PDF breaks it", () => {
    const opening = "<!-- page 1 -->\n\n## Report of the\n\n## Trustees\n\n## A. Keeper";
    expect(titleIn(opening)).toBe("Report of the Trustees");
  });

  it.each([
    "Text.\n\n# Later",
    "# Tides\n\n# Winds",
    "# Chapter 1. Tides",
    "# Introduction",
    "## Tides",
    "# Untitled",
    "",
  ])("is unknown for %j", (opening) => expect(titleIn(opening)).toBeUndefined());
});
