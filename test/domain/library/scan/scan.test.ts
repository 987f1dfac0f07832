import { layOut } from "../../../../domain/library/layout/lay-out.ts";
import { hasRealWord, isLegible, runsOfLine } from "../../../../domain/library/scan/recognised-words.ts";
import { describeUnread } from "../../../../domain/library/scan/recognition.ts";
import { withRecognised } from "../../../../domain/library/scan/scanned-pages.ts";
import { ConversionReport } from "../../../../domain/library/transfer/report.ts";

/** A letter after "^" is raised and as tall as a note mark. Quotation marks are raised and short. */
function seen(text, confidence = 95) {
  let left = 50;
  const words = text.split(" ").map((word) => {
    const letters = word.match(/\^?./gu).map((letter) => {
      const [top, bottom] = letter.startsWith("^") ? [92, 97] : /[“”]/.test(letter) ? [93, 96] : [93, 100];
      return { text: letter.at(-1), left, right: (left += 5), top, bottom };
    });
    return { confidence, left: letters[0].left, right: letters.at(-1).right, letters };
  });
  return { baseline: 100, xHeight: 4.5, words };
}

const pageOf = (...runs) => ({ width: 420, height: 595, runs, hasIllegible: false });
const run = (text, y, size = 10) => ({ text, x: 50, y, width: 100, size });

describe("recognised words", () => {
  it.each([
    ["It froze in 1887.^7 Then", "It froze in 1887.[^7] Then"],
    ["It froze hard.^! Then", "It froze hard.[^1] Then"],
    ["“It froze!” | said", "“It froze!” I said"],
  ])("keep a note mark apart from its word: %s", (line, text) => {
    expect(layOut([pageOf(...runsOfLine(seen(line)))]).markdown).toContain(text);
  });

  it("are not believed if the recogniser doubts them, or found only stray letters", () => {
    expect([
      isLegible([seen("The canal")]),
      isLegible([seen("Tbe caual", 30)]),
      isLegible([seen("~ —")]),
    ]).toEqual([true, false, false]);
    expect([hasRealWord([seen("The canal")]), hasRealWord([seen("a ii")])]).toEqual([true, false]);
  });
});

describe("a file with scanned pages", () => {
  it("gains the words that are recognised, in one size of body type, and its stamp only once", () => {
    const stamp = run("Downloaded", 580);
    const found = pageOf(
      run("a", 100, 9.5),
      run("b", 112),
      run("c", 124),
      run("Head", 60, 14),
      run("Dovvnloaded", 582, 8),
    );
    const recognised = new Map([
      [1, found],
      [2, pageOf()],
    ]);
    const report = new ConversionReport();
    const { pages, details } = withRecognised(
      [pageOf(stamp), pageOf(), pageOf()],
      { bare: [1, 2, 3], layered: [] },
      recognised,
      report,
    );
    expect(pages[0].runs.map(({ text, size }) => `${text} ${size}`)).toEqual([
      "a 10",
      "b 10",
      "c 10",
      "Head 14",
      "Downloaded 10",
    ]);
    expect(details).toEqual({ scannedPages: [1, 3], unreadPages: [3] });
    expect(report.lines).toEqual(["No text was found on these pages: “page 2”"]);
  });

  it("says which are unread", () => {
    expect(describeUnread({ details: { pageCount: 9, unreadPages: [3, 4, 5, 9] } })).toMatch(
      /^Pages 3–5, 9 of the file have not/,
    );
    expect(describeUnread({ details: { pageCount: 9 } })).toBeUndefined();
  });
});
