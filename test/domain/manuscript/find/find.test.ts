import * as fc from "fast-check";
import { toString } from "mdast-util-to-string";
import { parseMarkdown } from "../../../../adapters/formats/markdown/markdown.ts";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { matcherFor } from "../../../../domain/manuscript/find/query.ts";
import { replaceInBlock, replaceInNote } from "../../../../domain/manuscript/find/replace.ts";
import { listMatches, searchTextsOf } from "../../../../domain/manuscript/find/search-text.ts";
import { paragraph } from "../../../support/blocks.ts";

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
    ["A whale: https://a.org/whale, www.whale.fr, whale.com and whale@sea.org.", "whale", {}, ["whale"]],
    ["See sea.fr/whale—whale; doi:10.1000/whale", "whale", {}, ["whale"]],
    ["The whale.Then a whale.", "whale", {}, ["whale", "whale"]],
    ["See https://a.org/whale.", ".", {}, ["."]],
    ["See https://old.org/whale.", "old.org", {}, ["old.org"]],
    ["Mary Ann and ANN", "ann", { except: "Mary Ann" }, ["ANN"]],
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
    expect(matches.map(({ before }) => before)).toEqual(["", "See "]);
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

describe("replacing in a footnote", () => {
  it.each([
    [
      "whale <https://a.org/whale> https://a.org/whale_x",
      "whale",
      "seal",
      "seal <https://a.org/whale> https://a.org/whale_x",
    ],
    ['[whale](a.org/A_(whale)_whale "whale")', "whale", "seal", '[seal](a.org/A_(whale)_whale "whale")'],
    [
      '<a href="whale">whale</a> [[whale]] $whale$',
      "whale",
      "seal",
      '<a href="whale">seal</a> [[whale]] $whale$',
    ],
    ["x<sup>2</sup> &amp; supper", "sup", "din", "x<sup>2</sup> &amp; dinper"],
    ["*a* * b", "*", "x", "*a* x b"],
    ["AT\\&T", "AT&T", "Bell", "Bell"],
    ["On the *Pequod* herself", "the Pequod", "the Rachel", "On the Rachel herself"],
    ["A **white whale** here", "whale", "", "A **white**  here"],
    ["A *whale* or [whale](a.html).", "whale", "", "A  or ."],
    ["Run `whale`.", "whale", "a_b", "Run `a_b`."],
    ["Ibid. Later.", "Ibid", "1851", "1851\\. Later."],
    ["No. 4", "No.", "#", "\\# 4"],
    ["Look [here](a.html)", "Look ", "Look!", "Look\\![here](a.html)"],
  ])("in %j, %j → %j gives %j", (markdown, query, replacement, expected) => {
    expect(replaceInNote(markdown, matcher(query), replacement)).toBe(expected);
  });

  it("changes what a reader sees as it would change plain text", async () => {
    const word = fc.constantFrom("whale", "sea", "white whale", "whale oil");
    const wrap = fc.constantFrom("_", "*_*", "**_**", "***_***", "~~_~~", "[_](whale.html)", "*[_](a)*");
    const note = fc
      .array(fc.tuple(wrap, word), { minLength: 1 })
      .map((parts) => parts.map(([outer, inner]) => outer.replace("_", inner)).join(", "));
    const seen = (markdown) =>
      toString(parseMarkdown(`Note: ${markdown}`))
        .replace(/\s+/g, " ")
        .trim();
    const replacements = fc.constantFrom("", "seal", " seal ", "a*b", "[x]", "<b>", "a_b", "&amp;", "\\");
    await fc.assert(
      fc.property(
        note,
        fc.constantFrom("whale", "whale, sea", "white "),
        replacements,
        (markdown, query, words) => {
          const expected = seen(markdown).split(query).join(words).replace(/\s+/g, " ").trim();
          expect(seen(replaceInNote(markdown, matcher(query), words))).toBe(expected);
        },
      ),
    );
  });
});
