import { valueOf } from "../../../support/blocks.ts";
import { asDocument, asSource, write } from "../../../support/formats.ts";
import { para, run, wordFile } from "../../../support/office-files.ts";

const style = (id, type, more = "", kind = "paragraph") =>
  `<w:style w:type="${kind}" w:styleId="${id}"><w:name w:val="${id}"/>${more}<w:rPr>${type}</w:rPr></w:style>`;
const font = (name) => `<w:rFonts w:ascii="${name}" w:hAnsi="${name}"/>`;
const STYLES = [
  style("Diary", "<w:i/>"),
  style("Log", "<w:i/>", '<w:basedOn w:val="Diary"/>'),
  style("Plain", '<w:i w:val="0"/>', '<w:basedOn w:val="Diary"/>'),
  style("Heading1", '<w:b/><w:i/><w:u w:val="single"/>'),
  style("Heading2", ""),
  style("Quote", "<w:i/>"),
  style("Aside", "<w:vanish/>"),
  style("Emphasis", "<w:i/>", "", "character"),
  style("Hyperlink", '<w:u w:val="single"/>', "", "character"),
  style("Greek", font("Symbol"), "", "character"),
  style("Grid", "", '<w:tblStylePr w:type="firstCol"><w:rPr><w:b/></w:rPr></w:tblStylePr>', "table"),
].join("");

async function imported(file, name) {
  const { blocks, report } = valueOf(await asDocument(file, name));
  return { markdown: (await write(blocks)).trimEnd(), report };
}
const fromWord = (body, styles = STYLES) => imported(wordFile(body, { styles }), "a.docx");
const inStyle = (id, ...runs) => para(runs.join(""), `<w:pStyle w:val="${id}"/>`);
const marked = (id) => `<w:rStyle w:val="${id}"/>`;
const field = (type, properties = "") =>
  `<w:r><w:rPr>${properties}</w:rPr><w:fldChar w:fldCharType="${type}"/></w:r>`;
const instruction = (text) => `<w:r><w:instrText>${text}</w:instrText></w:r>`;
const UNDERLINED = '<w:u w:val="single"/>';

describe("a symbol font", () => {
  it.each([
    ["a letter", run("m", font("Symbol")) + run("g"), "μg"],
    ["a private character", run("\uF06D\uF020\uF0B3", '<w:rFonts w:hAnsi="Symbol"/>'), "μ ≥"],
    ["a style", run("a", `${marked("Greek")}<w:rFonts w:eastAsia="SimSun"/>`), "α"],
    ["a style that is overruled", run("a", `${marked("Greek")}<w:rFonts w:asciiTheme="minorHAnsi"/>`), "a"],
    ["a character that is already right", run("β", font("Symbol MT")), "β"],
    ["Wingdings", run("J", font("Wingdings")), "☺"],
    ["Zapf Dingbats", run("4H¦", font("Zapf Dingbats")), "✔★❦"],
    ["an inserted symbol of a text font", '<w:r><w:sym w:font="Arial" w:char="2030"/></w:r>', "‰"],
    ["a field", field("begin") + instruction('SYMBOL 109 \\f "Symbol"') + field("end"), "μ"],
  ])("gives the right character for %s", async (_what, runs, markdown) => {
    expect(await fromWord(para(runs))).toEqual({ markdown, report: [] });
  });

  it("is not a Unicode font with such a name, and is reported if it is unknown", async () => {
    const { markdown, report } = await fromWord(
      para(run("m", font("Segoe UI Symbol")) + run("l", font("MT Extra"))),
    );
    expect(markdown).toBe("ml");
    expect(report.at(-1)).toMatch(/may be the wrong characters: “MT Extra”/);
  });
});

describe("emphasis", () => {
  const cell = (text) => `<w:tc>${para(run(text))}</w:tc>`;
  const grid = `<w:tblPr><w:tblStyle w:val="Grid"/><w:tblLook w:val="04A0"/></w:tblPr>`;

  it.each([
    [
      "a paragraph style, reversed by hand",
      inStyle("Diary", run("a "), run("b", '<w:i w:val="0"/>')),
      "*a* b",
    ],
    [
      "a paragraph style, reversed by a style",
      inStyle("Diary", run("a "), run("b", marked("Emphasis"))),
      "*a* b",
    ],
    ["a paragraph style, repeated by hand", inStyle("Diary", run("a "), run("b", "<w:i/>")), "*a b*"],
    ["a style that repeats its base", inStyle("Log", "<w:r><w:t>a</w:t></w:r>"), "*a*"],
    ["a style that undoes its base", inStyle("Plain", run("a")), "a"],
    ["a heading's own type", inStyle("Heading1", run("a")), "# a"],
    ["a heading set wholly by hand", inStyle("Heading2", run("a", `<w:b/>${UNDERLINED}`)), "## a"],
    ["one word of a heading", inStyle("Heading2", run("a "), run("b", "<w:b/>")), "## a **b**"],
    ["a quotation's own type", inStyle("Quote", run("a "), run("b", marked("Emphasis"))), "> a *b*"],
    [
      "a table style",
      `<w:tbl>${grid}${`<w:tr>${cell("a") + cell("b")}</w:tr>`.repeat(2)}</w:tbl>`,
      "| a     | b |\n| ----- | - |\n| **a** | b |",
    ],
  ])("is read through %s", async (_what, body, markdown) => {
    expect((await fromWord(body)).markdown).toBe(markdown);
  });

  it("is read through the document's defaults and its usual style", async () => {
    const defaults = "<w:docDefaults><w:rPrDefault><w:rPr><w:i/></w:rPr></w:rPrDefault></w:docDefaults>";
    const usual = style("Normal", "<w:b/>").replace("w:type", 'w:default="1" w:type');
    const { markdown } = await fromWord(
      para(run("a")) + inStyle("Diary", run("b")),
      defaults + usual + STYLES,
    );
    expect(markdown).toBe("***a***\n\n*b*");
  });

  it("is what underlining means, except in a link", async () => {
    const link = `<w:fldSimple w:instr="HYPERLINK https://a.example">${run("b", UNDERLINED)}</w:fldSimple>`;
    const body = para(
      run("not", UNDERLINED) + run(" a ", '<w:u w:val="none"/>') + link + run(" c", marked("Hyperlink")),
    );
    expect(await fromWord(body)).toEqual({
      markdown: "*not* a [b](https://a.example) c",
      report: ["Underlining became italics: “not”"],
    });
  });
});

describe("hidden text", () => {
  const HIDDEN = "<w:vanish/>";

  it("is left out and reported, whether it is hidden by hand or by a style", async () => {
    const body =
      para(run("a") + run(" pri", HIDDEN) + run("vate", HIDDEN) + run(" b", "<w:webHidden/>")) +
      inStyle("Aside", run("Fix"));
    expect(await fromWord(body)).toEqual({
      markdown: "a b",
      report: ["Hidden text was left out (2): “private”, “Fix”"],
    });
  });

  it("takes its notes with it, and still ends its fields", async () => {
    const note = `<w:r><w:rPr>${HIDDEN}</w:rPr><w:footnoteReference w:id="1"/></w:r>`;
    const link =
      field("begin") +
      instruction("HYPERLINK https://a.example") +
      field("separate") +
      run("a") +
      field("end", HIDDEN);
    expect(await fromWord(para(link + note + run(" b")))).toEqual({
      markdown: "[a](https://a.example) b",
      report: ["Hidden pictures and notes were left out."],
    });
  });
});

describe("a link to another chapter", () => {
  it("keeps its words, and is reported", async () => {
    const reference =
      field("begin") + instruction("REF _Ref1 \\h") + field("separate") + run("Three") + field("end");
    expect(
      await fromWord(
        para(`<w:hyperlink w:anchor="two">${run("Two ", UNDERLINED)}</w:hyperlink>${reference}`),
      ),
    ).toEqual({
      markdown: "Two Three",
      report: ["Links to other places in the file became plain text (2): “Two”, “Three”"],
    });
  });
});

describe("a page saved as HTML", () => {
  const page = `<?xml version="1.0"?><p>7 <span style='font-family:"Symbol"'>m</span>g, <u>not</u> <a href="b"><u>8</u></a><span style="display:none">Aside</span>`;

  it("has its symbols, underlining and hidden text read the same way", async () => {
    expect(await imported(page, "a.html")).toEqual({
      markdown: "7 μg, *not* [8](b)",
      report: ["Hidden text was left out: “Aside”", "Underlining became italics: “not”"],
    });
  });

  it("keeps its closed panels as a source", async () => {
    expect(Buffer.from(valueOf(await asSource(page, "a.html")).markdown).toString()).toContain("Aside");
  });
});
