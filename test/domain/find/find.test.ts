import * as fc from "fast-check";
import { textOf } from "../../../domain/document/passage.ts";
import { matcherFor } from "../../../domain/find/query.ts";
import { replaceInBlock } from "../../../domain/find/replace.ts";
import { listMatches, searchTextsOf } from "../../../domain/find/search-text.ts";
import { paragraph } from "../../support/blocks.ts";

const matcher = (text, options) => matcherFor({ text, matchCase: false, wholeWord: false, ...options });
const found = (text, query, options) =>
  matcher(query, options)(text).map(({ from, to }) => text.slice(from, to));
const run = (text, styles = {}) => ({ type: "text", text, styles });

describe("finding", () => {
  it.each([
    ["Ahab, AHAB", "ahab", {}, ["Ahab", "AHAB"]],
    ["Ahab, AHAB", "Ahab", { matchCase: true }, ["Ahab"]],
    ["cat concatenate cat’s", "cat", { wholeWord: true }, ["cat", "cat"]],
    ["ba a a", "a a", { wholeWord: true }, ["a a"]],
    ["白鯨の話", "鯨", { wholeWord: true }, ["鯨"]],
    ["“Don’t\u00A0go”", `"don't go"`, {}, ["“Don’t\u00A0go”"]],
    ["don't don’t", "’", {}, ["’"]],
    ["caf\u00E9 cafe\u0301 cafe", "café", {}, ["caf\u00E9", "cafe\u0301"]],
    ["cafe\u0301", "cafe", {}, []],
    ["a.c abc (a-c)", "a.c", {}, ["a.c"]],
    ["a\uFFFCb", "\uFFFC", {}, []],
    ["anything", "", {}, []],
  ])("in %j, %j with %j finds %j", (text, query, options, expected) => {
    expect(found(text, query, options)).toEqual(expected);
  });

  it("numbers matches within their block, and stops at the limit", () => {
    const passages = [
      ["p", "a a"],
      ["p", "a"],
      ["q", "a a"],
    ].map(([blockId, text]) => ({ blockId, text, notes: [] }));
    const matches = listMatches("d", passages, matcher("a"), 4);
    expect(matches.map(({ blockId, ordinal }) => blockId + ordinal)).toEqual(["p0", "p1", "p2", "q0"]);
  });
});

describe("replacing", () => {
  it("keeps links and notes, and gives new words the style of the first letter replaced", () => {
    const note = { type: "footnote", props: { markdown: "note" } };
    const link = (text) => ({ type: "link", href: "https://example.com", content: [run(text)] });
    const content = [note, run("the wh", { bold: true }), run("ale and "), link("a whale")];
    expect(replaceInBlock({ ...paragraph("p", ""), content }, matcher("whale"), "$& fish").content).toEqual([
      note,
      run("the $& fish", { bold: true }),
      run(" and "),
      link("a $& fish"),
    ]);
  });

  it("reaches into footnotes as text, and leaves their links' addresses alone", () => {
    const note = (markdown) => ({ type: "footnote", props: { markdown } });
    const block = {
      ...paragraph("p", ""),
      content: [run("Whale."), note("See [whale](whale.html), *whale*.")],
    };
    const matches = listMatches("d", searchTextsOf(block), matcher("whale"), 9);
    expect(matches.map(({ before }) => before)).toEqual(["", "See ["]);
    expect(replaceInBlock(block, matcher("whale"), "a*b").content).toEqual([
      run("a*b."),
      note("See [a\\*b](whale.html), *a\\*b*."),
    ]);
  });

  it("agrees with replacing in plain text, however the text is cut into runs", async () => {
    const piece = fc.string({
      unit: fc.constantFrom("a", "b", ".", "(", "\\", "😀"),
      minLength: 1,
      maxLength: 3,
    });
    await fc.assert(
      fc.property(fc.array(piece), piece, fc.string(), (runs, query, replacement) => {
        const child = { ...paragraph("c", ""), content: runs.map((text) => run(text)) };
        const block = { ...child, id: "p", children: [child] };
        const after = replaceInBlock(block, matcher(query), replacement);
        expect(textOf(after)).toBe(textOf(block).split(query).join(replacement));
      }),
      { seed: 6 },
    );
  });
});
