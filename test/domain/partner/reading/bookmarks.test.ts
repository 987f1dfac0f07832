import * as fc from "fast-check";
import { estimateTokens } from "../../../../domain/manuscript/text/tokens.ts";
import { Bookmarks } from "../../../../domain/partner/reading/bookmarks.ts";

const PAGE_TOKENS = 40;
const texts = fc.array(fc.constantFrom("word ", "λόγος ", "変換", "😀", "\n", "x"), {
  minLength: 1,
  maxLength: 600,
  size: "max",
});

function readOn(bookmarks, text) {
  const parts = [];
  for (let rest = 0; rest !== undefined;) {
    bookmarks.beginCycle();
    const part = bookmarks.nextPart("block", text, PAGE_TOKENS);
    bookmarks.finishCycle();
    parts.push(part.text.replaceAll("…", ""));
    rest = part.rest;
  }
  return parts;
}

describe("a block that is longer than a page", () => {
  it("is read whole and once, in parts that fit, in any script", () =>
    fc.assert(
      fc.property(texts, (pieces) => {
        const parts = readOn(new Bookmarks(), pieces.join(""));
        expect(parts.join("")).toBe(pieces.join(""));
        expect(Math.max(...parts.map(estimateTokens))).toBeLessThanOrEqual(PAGE_TOKENS + 1);
      }),
    ));

  it("is read again only around a change", () =>
    fc.assert(
      fc.property(texts, fc.nat(), (pieces, at) => {
        const bookmarks = new Bookmarks();
        readOn(bookmarks, pieces.join(""));
        const again = readOn(bookmarks, pieces.toSpliced(at % pieces.length, 0, "NEW").join("")).join("");
        expect(again).toContain("NEW");
        expect(again.length).toBeLessThan(700);
      }),
    ));

  it("is offered again from where the last finished cycle left it", () => {
    const bookmarks = new Bookmarks();
    const text = Array.from({ length: 200 }, (_, index) => index).join(" ");
    const unfinished = bookmarks.nextPart("block", text, PAGE_TOKENS);
    expect(readOn(bookmarks, text)[0]).toBe(unfinished.text.replace("…", ""));
  });
});
