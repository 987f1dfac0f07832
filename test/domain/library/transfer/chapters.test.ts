import * as fc from "fast-check";
import { labelOf } from "../../../../domain/library/transfer/chapter-label.ts";
import { findChapters } from "../../../../domain/library/transfer/chapters.ts";
import { linesOf, PROSE, VERSE } from "../../../support/typescripts.ts";

function headings(...sketch) {
  const lines = linesOf(...sketch);
  return Array.from(findChapters(lines), ([index, level]) => `${"#".repeat(level)} ${lines[index].text}`);
}
const chapters = (...titles) => titles.flatMap((title) => [title, PROSE, PROSE]);

describe("a chapter's label", () => {
  it.each([
    ["CHAPTER ONE", 1],
    ["Chapter Twenty-One", 21],
    ["Chapter Seventeen", 17],
    ["chapter sixty six", 66],
    ["CHAPTER XIV.", 14],
    ["CHAPTER 1. Loomings.", 1],
    ["Chapter 12: Who goes there?", 12],
    ["Chapter 3 The Storm", 3],
    ["CHAPTER I.\nDown the Rabbit-Hole", 1],
    ["— Chapter the Second —", 2],
    ["Глава 4", 4],
    ["Chapitre premier", NaN],
    ["第三章 雨", NaN],
  ])("is read from %j", (text, number) => {
    expect(labelOf(text)).toEqual({ rank: "chapter", number });
  });

  it.each([
    "Chapter 3 describes the method.",
    "Chapter and verse",
    "Chapter 2.1",
    "Chapter 1 ........ 5",
    "Chapter 1 5",
    "Chapter 1\nChapter 2",
    "CHAPTER ONE\nIt rained.",
    "BOOK ONE OF THE HARBOUR TRILOGY",
    "Part of me",
    "Introduction to Sailing",
    "I went home",
    "1851",
  ])("is not read from %j", (text) => {
    expect(labelOf(text)).toBeUndefined();
  });
});

describe("the chapters of a manuscript with no styles", () => {
  it.each([
    ["centred", "^CHAPTER ONE", "^CHAPTER TWO"],
    ["at the top of a page", "|Chapter 1", "|Chapter 7"],
    ["only counted", "Chapter 1", "Chapter 2"],
    ["set apart but for one", "|^Chapter 1", "Chapter 2", "|^Chapter 3"],
    ["alone in a file", "Chapter 9"],
    ["bare numbers", "|^1", "|^2", "|^3"],
    ["numbers in words", "^ONE", "^TWO"],
    ["bare titles", "^The Storm", "|^The Calm"],
    ["among named sections", "|^Prologue", "|^Chapter 1", "|^A Note on Sources", "|^EPILOGUE"],
  ])("are found when they are %s", (_how, ...titles) => {
    expect(headings(...chapters(...titles))).toEqual(titles.map((title) => title.replace(/^[|^]*/, "# ")));
  });

  it("lie a level below its parts", () => {
    const book = [
      chapters("|^Prologue"),
      "|^PART ONE",
      chapters("^Chapter 1"),
      "|^PART TWO",
      chapters("|^Chapter 1"),
    ];
    expect(headings(...book)).toEqual([
      "# Prologue",
      "# PART ONE",
      "## Chapter 1",
      "# PART TWO",
      "## Chapter 1",
    ]);
  });

  it("keep the line below their label as text, whatever it says", () => {
    const thesis = ["|^CHAPTER 1", "^INTRODUCTION", PROSE, "|^CHAPTER 2", "^CONCLUSION", "^1", PROSE];
    expect(headings(...thesis)).toEqual(["# CHAPTER 1", "# CHAPTER 2"]);
  });

  it("include one that is still to be written, and one that lost its style", () => {
    expect(headings("|^Chapter 1", "|^Chapter 2", PROSE)).toEqual(["# Chapter 1", "# Chapter 2"]);
    expect(headings("=Book", ...chapters("==Chapter 1", "|^Chapter 2"))).toEqual(["## Chapter 2"]);
  });

  it.each([
    ["a title page", ["Ann Lee", "^THE HARBOUR", "^Book One", "^by Ann Lee"]],
    ["a dedication and an epigraph", ["|^For Mary", "|^The sea has no memory", "^Anon"]],
    ["a list of contents", ["|^Contents", "^Prologue", "^Chapter 1", "^Chapter 2", "^Chapter 3"]],
    ["contents with parts", ["|Contents", "Part 1", "Chapter 1", "Chapter 2", "Part 2", "Chapter 3"]],
    ["contents with titles", ["^Chapter 1", "^The Storm", "^Chapter 2", "^The Calm"]],
    ["contents with summaries", ["CONTENTS", "Chapter 1", PROSE, "Chapter 2", PROSE]],
    ["contents above a foreword", ["^Chapter 1", "^Chapter 2", PROSE]],
  ])("do not include %s", (_what, front) => {
    for (const mark of ["|^", "^", ""])
      expect(headings(front, chapters(`${mark}CHAPTER ONE`, `${mark}CHAPTER TWO`))).toEqual([
        "# CHAPTER ONE",
        "# CHAPTER TWO",
      ]);
  });

  it.each([
    ["a story under its title", ["^THE HARBOUR", PROSE, "^THE END"]],
    ["numbered stanzas", ["^I", VERSE, "^II", VERSE, "^III", VERSE]],
    ["poems, each on its page", ["|^Ebb", VERSE, "|^Flood", VERSE]],
    ["epigraphs at the tops of pages", chapters("|^“All is water.”", "|^Nothing lasts.")],
    ["mottoes at the tops of pages", chapters("|^The sea has no memory", "|^All things are water")],
    ["typed page numbers", [PROSE, "^1", `|${PROSE}`, "^2", `|${PROSE}`]],
    ["a line that only names a chapter", [PROSE, "Chapter 11", PROSE]],
    [
      "an outline in a styled thesis",
      ["=Aims", chapters("Chapter 2: Method", "Chapter 3: Results"), "=Method"],
    ],
    ["labels above styled titles", ["|^Chapter 1", "=The Storm", PROSE, "|^Chapter 2", "=The Calm", PROSE]],
  ])("are not found in %s", (_what, sketch) => {
    expect(headings(...sketch)).toEqual([]);
  });

  it("are all found, whatever verse and centred text they hold", async () => {
    const filler = fc.array(fc.constantFrom(PROSE, "", "^The sea has no memory", "^II", ...VERSE));
    await fc.assert(
      fc.property(fc.array(filler, { minLength: 1 }), fc.constantFrom("^", "|", "|^"), (texts, mark) => {
        const book = texts.flatMap((text, at) => [`${mark}Chapter ${at + 1}`, ...text, PROSE]);
        expect(headings(...book)).toEqual(texts.map((_, at) => `# Chapter ${at + 1}`));
      }),
    );
  });
});
