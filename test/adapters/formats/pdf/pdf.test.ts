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

  /** The file has no table of offsets, so it can be edited as text. */
  const edited = (pdf, ...changes) =>
    Buffer.from(
      changes.reduce((text, [from, to]) => text.replaceAll(from, to), pdf.toString("latin1")),
      "latin1",
    );
  const detailsOf = async (pdf) => valueOf(await asSource(pdf, "a.pdf")).details;
  const labelled = (pdf, labels) =>
    edited(pdf, ["/Type/Catalog", `/Type/Catalog/PageLabels<</Nums[${labels}]>>`]);
  const numbered = (...numbers) =>
    pdfOf(
      numbers.map((number) => [
        `It rained${" on".repeat(number % 5)}.`,
        ...Array(45).fill(""),
        String(number),
      ]),
    );

  it("takes page numbers from its labels, unless they only count the pages, and else from what is printed", async () => {
    const [offprint, bare] = [numbered(213, 214), pdfOf([["One."], ["Two."]])];
    expect(await detailsOf(labelled(bare, "0<</S/r>>1<</S/D/St 7>>"))).toMatchObject({
      pageCount: 2,
      pageNumbering: [
        { from: 1, first: "i" },
        { from: 2, first: "7" },
      ],
    });
    for (const pdf of [offprint, labelled(offprint, "0<</S/D>>")])
      expect((await detailsOf(pdf)).pageNumbering).toEqual([{ from: 1, first: "213" }]);
    expect(await detailsOf(bare)).not.toHaveProperty("pageNumbering");
  });

  it("takes its title from its properties", async () => {
    expect((await detailsOf(pdfOf([["One."]], "/Info<</Title(The Ferries)>>"))).title).toBe("The Ferries");
  });

  it("reads Japanese in a font that needs a character map", async () => {
    const descendant =
      "/Subtype/CIDFontType0/BaseFont/Mincho/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>/FontDescriptor<</FontName/Mincho/Flags 4>>";
    const font = `/Type0/BaseFont/Mincho/Encoding/UniJIS-UCS2-H/DescendantFonts[<</Type/Font${descendant}>>]`;
    const pdf = edited(
      pdfOf([["bell"]]),
      ["/Type1/BaseFont/Times-Roman/Encoding/StandardEncoding", font],
      ["(bell)", "<9418306F>"],
    );
    expect(await textOf(pdf)).toContain("鐘は");
  });

  it("reads a page that is set sideways", async () => {
    const pdf = edited(pdfOf([["The bell was", "cast in Leith."]]), ["72 720 Td", "0 1 -1 0 99 99 Tm"]);
    expect(await textOf(pdf)).toContain("The bell was cast in Leith.");
  });

  it("reads the hyphens, the note marks and the exponents that Typst sets", async () => {
    const words =
      "The well-known company was wound up in 1887, notwithstanding extraordinarily international support.";
    const markdown = `${`${words} `.repeat(12)}It ended in 1887.[^a] Some 10² m².\n\n[^a]: Gazette.`;
    const text = await textOf((await exported("pdf", await read(markdown))).bytes);
    expect(text).toContain(markdown.replaceAll("[^a]", "[^1]"));
  });

  const key = `<${"ab".repeat(32)}>`;
  it.each([
    ["empty-file", pdfOf([[], []])],
    ["encrypted", pdfOf([["a"]], `/ID[<01><01>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`)],
    ["damaged", Buffer.from("%PDF-1.4\nand no more")],
    ["too-long", pdfOf(Array.from({ length: 10_001 }, () => []))],
    ["too-long", edited(pdfOf([Array(8_000).fill("bell ".repeat(15))]), ["14 TL", "0 TL"])],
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
