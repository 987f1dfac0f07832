import { asDocument, asMarkdown } from "../../../support/formats.ts";
import { para, run, wordFile } from "../../../support/office-files.ts";

const level = (at, label) =>
  `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="decimal"/><w:lvlText w:val="${label}"/></w:lvl>`;
const LABELS = [["Chapter %1"], ["%1.", "%1.%2"]];
const numbering = LABELS.map(
  (labels, id) =>
    `<w:abstractNum w:abstractNumId="${id}">${labels.map((label, at) => level(at, label)).join("")}</w:abstractNum>
    <w:num w:numId="${id + 1}"><w:abstractNumId w:val="${id}"/></w:num>`,
).join("");
const numbered = (id, at = 0) => `<w:numPr><w:ilvl w:val="${at}"/><w:numId w:val="${id}"/></w:numPr>`;

const text = (words) => para(run(words));
const cell = (contents) => `<w:tc>${contents}</w:tc>`;
const table = (...rows) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join("")}</w:tbl>`;
const either = (choice, fallback) =>
  `<mc:AlternateContent><mc:Choice>${choice}</mc:Choice><mc:Fallback>${fallback}</mc:Fallback></mc:AlternateContent>`;
const field = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;

describe("what Word shows on the page", () => {
  const chapter = para("", `<w:pStyle w:val="Heading1"/>${numbered(1)}`);

  it.each([
    [
      "a drop cap, with its word",
      para(run("C"), '<w:framePr w:dropCap="drop" w:lines="3"/>') + text("all me Ishmael."),
      "Call me Ishmael.",
    ],
    [
      "a heading that is nothing but its automatic number",
      chapter + text("a") + chapter + text("b"),
      "# Chapter 1\n\na\n\n# Chapter 2\n\nb",
    ],
    [
      "automatic numbers in a table",
      table(cell(para("", numbered(2))), cell(para(run("a"), numbered(2, 1)))),
      "| 1.    |\n| ----- |\n| 1.1 a |",
    ],
    [
      "a row that starts late, under its own columns",
      table(
        cell(text("a")) + cell(text("b")),
        `<w:trPr><w:gridBefore w:val="1"/></w:trPr>${cell(text("c"))}`,
      ),
      "| a | b |\n| - | - |\n|   | c |",
    ],
    ["a paragraph that is written twice, once", either(text("a"), text("a")), "a"],
    [
      "a text box that has no simpler form",
      para(`<w:r>${either(`<w:txbxContent>${text("a")}</w:txbxContent>`, "")}</w:r>`),
      "a",
    ],
    ["WordArt", para('<w:r><w:pict><v:textpath on="t"/><v:textpath string="Moby"/></w:pict></w:r>'), "Moby"],
    [
      "an equation without what was deleted from it, and with its accents",
      para(`<m:oMath><w:del>${run("2")}</w:del><m:acc><m:e>${run("x")}</m:e></m:acc></m:oMath>`),
      "x\u0302",
    ],
    [
      "a field across paragraphs, a smart tag and a ruby's base",
      para(`${field("begin")}<w:r><w:instrText>TOC</w:instrText></w:r>${field("separate")}${run("a")}`) +
        para(
          `<w:smartTag>${run("b")}</w:smartTag>${field("end")}<w:r><w:ruby><w:rt>${run("x")}</w:rt><w:rubyBase>${run("c")}</w:rubyBase></w:ruby></w:r>`,
        ),
      "a\n\nbc",
    ],
    ["a table within a table", table(cell(text("a") + table(cell(text("b"))))), "a\n\n| b |\n| - |"],
  ])("is read for %s", async (_what, body, markdown) => {
    expect(await asMarkdown(wordFile(body, { numbering }), "a.docx")).toBe(`${markdown}\n`);
  });

  it("is reported where a list's labels say more than a number, or a part lies in another file", async () => {
    const body = [numbered(1), numbered(2), numbered(2, 1)].map((each) => para(run("a"), each)).join("");
    const { value } = await asDocument(wordFile(body + para("<w:subDoc/>"), { numbering }), "a.docx");
    expect(value.report).toEqual([
      expect.stringMatching(/^Labels of lists became plain numbers.*“Chapter 1”.*“1\.1”/),
      expect.stringContaining("embedded files were left out"),
    ]);
  });

  it("keeps a note that another note cites, even in a ring", async () => {
    const cite = (kind) => `<w:r><w:${kind}Reference w:id="1"/></w:r>`;
    const note = (kind, words, cited) => `<w:${kind} w:id="1">${para(run(words) + cite(cited))}</w:${kind}>`;
    const notes = {
      footnotes: note("footnote", "Outer", "endnote"),
      endnotes: note("endnote", "Inner", "footnote"),
    };
    expect(await asMarkdown(wordFile(para(run("a") + cite("footnote")), notes), "a.docx")).toMatch(
      /Outer.*Inner/s,
    );
  });

  it("keeps every word of a very long paragraph", async () => {
    const body = para((run("a ", "<w:i/>") + run("b ")).repeat(2_000));
    expect((await asMarkdown(wordFile(body), "a.docx")).match(/[ab]/g)).toHaveLength(4_000);
  });
});
