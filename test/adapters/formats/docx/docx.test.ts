import * as fc from "fast-check";
import { strFromU8, unzipSync, zipSync } from "fflate";
import { paragraph, valueOf } from "../../../support/blocks.ts";
import { asDocument, asMarkdown, exported, PNG, read, write } from "../../../support/formats.ts";
import { manuscripts, wordsIn } from "../../../support/manuscripts.ts";
import { para, run, TRACKED_CHANGE, wordFile } from "../../../support/office-files.ts";

async function imported(...file) {
  const { blocks, report } = valueOf(await asDocument(wordFile(...file), "a.docx"));
  return { markdown: await write(blocks), report };
}

const styled = (id, text) => `<w:p><w:pPr><w:pStyle w:val="${id}"/></w:pPr>${run(text)}</w:p>`;
const style = (id, name, more = "", type = "paragraph") =>
  `<w:style w:type="${type}" w:styleId="${id}"><w:name w:val="${name}"/>${more}</w:style>`;

describe("reading a Word file", () => {
  it("tells the writer what became of tracked changes", async () => {
    expect(await imported(TRACKED_CHANGE)).toEqual({
      markdown: "There were 24 whales.\n",
      report: [
        "Tracked deletions were accepted, so their text is gone: “12”",
        "Tracked insertions were accepted: “24”",
      ],
    });
  });

  it("reports comments and equations, and keeps an equation's symbols", async () => {
    const body = `<w:p>${run("So ")}<m:oMath><m:r><m:t>x&lt;2</m:t></m:r></m:oMath></w:p>`;
    expect(
      await imported(body, { comments: `<w:comment w:id="1"><w:p>${run("Cut this?")}</w:p></w:comment>` }),
    ).toEqual({
      markdown: "So x<2\n",
      report: ["Equations became plain text: “x<2”", "Comments were left out: “Cut this?”"],
    });
  });

  it("keeps the outline and the italics of a publisher's own styles", async () => {
    const styles = [
      style("A", "Faber's Opener", '<w:pPr><w:outlineLvl w:val="0"/></w:pPr>'),
      style("B", "Opener Alt", '<w:basedOn w:val="A"/>'),
      style("C", "A-Head"),
      style("D", "Loop", '<w:basedOn w:val="D"/>'),
      style("E", "Ship Name", "<w:rPr><w:i/></w:rPr>", "character"),
    ].join("");
    const direct = `<w:p><w:pPr><w:outlineLvl w:val="2"/></w:pPr>${run("Five")}</w:p>`;
    const body =
      styled("A", "One") + styled("B", "Two") + styled("C", "Three") + styled("D", "Four") + direct;
    const { markdown } = await imported(`${body}<w:p>${run("Pequod", '<w:rStyle w:val="E"/>')}</w:p>`, {
      styles,
    });
    expect(markdown).toBe("# One\n\n# Two\n\n## Three\n\nFour\n\n### Five\n\n*Pequod*\n");
  });

  it("says which formatting it dropped, and keeps raised and lowered text as styles", async () => {
    const body = para(
      run("H", '<w:rFonts w:ascii="Arial"/>') +
        run("2", '<w:vertAlign w:val="subscript"/><w:color w:val="000000"/>') +
        run("O", '<w:color w:val="FF0000"/>'),
      '<w:jc w:val="center"/>',
    );
    expect(await imported(body)).toEqual({
      markdown: "H<sub>2</sub>O\n",
      report: [
        "Fonts and sizes were removed: “H”",
        "Colours were removed: “O”",
        "Centred and right-aligned text was aligned like the rest: “H2O”",
      ],
    });
  });

  it("numbers lists as Word shows them, across an interruption and from a style", async () => {
    const level = (at, kind, start) =>
      `<w:lvl w:ilvl="${at}"><w:start w:val="${start}"/><w:numFmt w:val="${kind}"/></w:lvl>`;
    const numbering = `<w:abstractNum w:abstractNumId="0">${level(0, "decimal", 3)}${level(1, "bullet", 1)}</w:abstractNum>
      <w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>
      <w:num w:numId="2"><w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="1"/></w:lvlOverride></w:num>`;
    const numbered = (id, at = 0) => `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${id}"/></w:numPr>`;
    const body = [
      para(run("a"), numbered(1)),
      para(run("b"), numbered(1, 1)),
      para(run("Aside"), `<w:pStyle w:val="L"/>${numbered(0)}`),
      styled("L", "c"),
      para(run("d"), numbered(2)),
      para(run("e"), numbered(2)),
    ].join("");
    const styles = style("L", "List Number", `<w:pPr>${numbered(1)}</w:pPr>`);
    expect((await imported(body, { numbering, styles })).markdown).toBe(
      "3. a\n   - b\n\nAside\n\n4. c\n\n1) d\n2) e\n",
    );
  });

  const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
  const cell = (text, properties = "") => `<w:tc><w:tcPr>${properties}</w:tcPr>${para(run(text))}</w:tc>`;

  it.each([
    [
      "a link made of a field",
      para(
        `${field("begin")}<w:r><w:instrText>HYPERLINK "https://a.example" \\l "b"</w:instrText></w:r>${field("separate")}${run("c")}${field("end")}${run(" d")}`,
      ),
      "[c](https://a.example#b) d",
    ],
    [
      "the text of fields and content controls",
      `<w:sdt><w:sdtContent>${para(`<w:fldSimple w:instr="SEQ">${run("Figure 1")}</w:fldSimple>`)}</w:sdtContent></w:sdt>`,
      "Figure 1",
    ],
    [
      "two paragraphs joined by a tracked change",
      para(run("One "), '<w:rPr><w:del w:id="1"/></w:rPr>') + para(run("whole")),
      "One whole",
    ],
    [
      "moved text, once",
      para(`<w:moveFrom>${run("a")}</w:moveFrom>${run("b")}<w:moveTo>${run("a")}</w:moveTo>`),
      "ba",
    ],
    [
      "a word split into runs, within an accent too",
      para(run("\tCafe", "<w:b/>") + run("\u0301 ", "<w:b/>") + run("open", '<w:b w:val="0"/>')),
      "**Café** open",
    ],
    [
      "a fraction with a power",
      para(
        `<m:oMath><m:f><m:num><m:sSup><m:e>${run("x")}</m:e><m:sup>${run("2")}</m:sup></m:sSup></m:num><m:den>${run("3")}</m:den></m:f></m:oMath>`,
      ),
      "(x^2)/3",
    ],
    ["a character of the Symbol font", para('<w:r><w:sym w:font="Symbol" w:char="F061"/></w:r>'), "α"],
    [
      "a text box that is written twice, once",
      para(
        `${run("a")}<w:r><mc:AlternateContent>${["Choice", "Fallback"].map((name) => `<mc:${name}><w:txbxContent>${para(run("b"))}</w:txbxContent></mc:${name}>`).join("")}</mc:AlternateContent></w:r>`,
      ),
      "a\n\nb",
    ],
    [
      "merged cells",
      `<w:tbl><w:tr>${cell("a", '<w:gridSpan w:val="2"/>')}${cell("b")}</w:tr><w:tr>${cell("c")}${cell("d")}${cell("e")}</w:tr></w:tbl>`,
      "| a |   | b |\n| - | - | - |\n| c | d | e |",
    ],
  ])("reads %s", async (_what, body, markdown) => {
    expect((await imported(body)).markdown).toBe(`${markdown}\n`);
  });

  it.each([
    ["damaged", wordFile(TRACKED_CHANGE).subarray(0, 90)],
    ["empty-file", wordFile("<w:p/>")],
    ["wrong-format", Buffer.from("%PDF-1.4")],
    ["wrong-format", Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["wrong-format", zipSync({ "a.txt": new Uint8Array(1) })],
    ["too-long", zipSync({ "word/document.xml": Buffer.alloc(20_000_001, "a") }, { level: 0 })],
    ["too-large", zipSync({ "word/document.xml": new Uint8Array(21_000_000) })],
  ])("refuses with %s (%#), and names the file", async (code, bytes) => {
    expect(await asDocument(bytes, "a.docx")).toMatchObject({
      code,
      message: expect.stringContaining("a.docx"),
    });
  });

  it("never faults and never misreads, whichever byte is damaged", async () => {
    const file = wordFile(TRACKED_CHANGE);
    await fc.assert(
      fc.asyncProperty(fc.nat(file.length - 1), fc.nat(255), async (at, byte) => {
        const { code, value } = await asDocument(Uint8Array.from(file).with(at, byte), "a.docx");
        expect(code).not.toBe("fault");
        expect(value ? await write(value.blocks) : "24 whales").toContain("24 whales");
      }),
    );
  });
});

describe("writing a Word file", () => {
  it("parts two notes that stand side by side with a raised comma", async () => {
    const { bytes } = await exported(
      "docx",
      await read("So.[^1][^2] And.[^3]\n\n[^1]: A\n\n[^2]: B\n\n[^3]: C"),
    );
    const xml = strFromU8(unzipSync(bytes)["word/document.xml"]);
    expect(xml.match(/footnoteReference |superscript|>,</g)).toEqual([
      "footnoteReference ",
      "superscript",
      ">,<",
      "footnoteReference ",
      "footnoteReference ",
    ]);
  });

  it("uses real styles, lists, tables, images and footnotes, which come back", async () => {
    const blocks = await read(
      `# One\n\nThe 19<sup>th</sup> *ship*.[^1]\n\n> Quoted\n\n1. a\n2. b\n\n| **c** |\n| - |\n| d |\n\n***\n\n![Red](data:image/png;base64,${PNG.toString("base64")})\n\n[^1]: A *note*.`,
    );
    const { bytes, report } = await exported("docx", blocks);
    const xml = strFromU8(unzipSync(bytes)["word/document.xml"]);
    for (const mark of [
      'w:pStyle w:val="Heading1"',
      "<w:numPr>",
      "<w:tblHeader",
      "<w:drawing>",
      "<w:footnoteReference",
    ])
      expect(xml).toContain(mark);
    expect([await asMarkdown(bytes, "a.docx"), report]).toEqual([await write(blocks), []]);
  });

  it("counts each numbered list from its own start, on the paper of the locale", async () => {
    const markdown = "- a\n  1. b\n- c\n  1. d\n";
    const { bytes } = await exported("docx", await read(markdown));
    expect(await asMarkdown(bytes, "a.docx")).toBe(markdown);
    expect(strFromU8(unzipSync(bytes)["word/document.xml"])).toContain('w:w="12240" w:h="15840"');
    expect(strFromU8(unzipSync(bytes)["word/footer1.xml"])).toContain("PAGE");
  });

  it("leaves out characters that would make Word refuse the file", async () => {
    const { bytes } = await exported("docx", [paragraph("p", "a\u0001b\uFFFF")]);
    expect(await asMarkdown(bytes, "a.docx")).toBe("ab\n");
  });

  it("loses no word on the way out and back", async () => {
    await fc.assert(
      fc.asyncProperty(manuscripts, async (markdown) => {
        const { bytes } = await exported("docx", await read(markdown));
        expect(wordsIn(await asMarkdown(bytes, "a.docx"))).toEqual(wordsIn(markdown));
      }),
      { numRuns: 25 },
    );
  });
});
