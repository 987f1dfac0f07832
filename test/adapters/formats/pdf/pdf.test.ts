import * as fc from "fast-check";
import { paragraph, valueOf } from "../../../support/blocks.ts";
import { asSource, exported, read } from "../../../support/formats.ts";
import { manuscripts, wordsIn } from "../../../support/manuscripts.ts";
import { pdfOf } from "../../../support/office-files.ts";

const textOf = async (pdf) => Buffer.from(valueOf(await asSource(pdf, "a.pdf")).markdown).toString();

describe("reading a PDF", () => {
  it("marks each page, and mends ligatures and broken words but not compounds", async () => {
    const pdf = pdfOf([["A well-known ﬁnan-", "cial fact is well-", "known."], [], ["<!-- page 9 -->"]]);
    expect(await textOf(pdf)).toBe(
      "<!-- page 1 -->\n\nA well-known financial fact is well-known.\n\n<!-- page 2 -->\n\n<!-- page 3 -->\n\n\\<!-- page 9 -->\n",
    );
    expect(valueOf(await asSource(pdf, "a.pdf")).report).toEqual([expect.stringContaining("“page 2”")]);
  });

  const key = `<${"ab".repeat(32)}>`;
  it.each([
    ["scanned", pdfOf([[], []])],
    ["encrypted", pdfOf([["a"]], `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`)],
    ["damaged", Buffer.from("%PDF-1.4\nand no more")],
    ["wrong-format", Buffer.from("<html>Sign in to download</html>")],
    ["empty-file", Buffer.alloc(0)],
  ])("refuses one that is %s, and names it", async (code, bytes) => {
    expect(await asSource(bytes, "a.pdf")).toMatchObject({ code, message: expect.stringContaining("a.pdf") });
  });
});

describe("writing a PDF", () => {
  it("sets the writer's text as text, and starts each document on a page", async () => {
    const typed = '") #panic() \\ $x$ // [a]';
    const { bytes } = await exported("pdf", [paragraph("a", typed)], [paragraph("b", "Two")]);
    expect((await textOf(bytes)).split("\n\n")).toEqual([
      "<!-- page 1 -->",
      typed,
      "<!-- page 2 -->",
      "Two\n",
    ]);
    expect(bytes.toString("latin1")).toMatch(/MediaBox ?\[0 0 612 792\]/);
  });

  it("loses no word", async () => {
    await fc.assert(
      fc.asyncProperty(manuscripts, async (markdown) => {
        const { bytes } = await exported("pdf", await read(markdown));
        expect(wordsIn(await textOf(bytes))).toEqual(wordsIn(markdown));
      }),
      { numRuns: 20 },
    );
  });
});
