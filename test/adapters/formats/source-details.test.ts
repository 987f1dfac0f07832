import AdmZip from "adm-zip";
import { Document, Packer, Paragraph, TextRun } from "docx";
import { sourcePassages } from "../../../domain/evidence/source-passages.ts";
import { memoryConverter } from "../../fakes/memory-converter.ts";
import { counter, valueOf } from "../../support/blocks.ts";

const convert = async (name, content, use = "source") =>
  valueOf(await memoryConverter(() => content, counter()).call(`convert.${use}`, { name, path: name }));
const word = (title, ...paragraphs) =>
  Packer.toBuffer(
    new Document({ title, sections: [{ children: [...paragraphs, new Paragraph("It ran.")] }] }),
  );
const titled = (...children) => new Paragraph({ heading: "Title", children });

describe("what a source is", () => {
  it.each([
    ["a.md", "# Salt Roads\n\nText.", { kind: "markdown", title: "Salt Roads" }],
    ["a.txt", "Dear Sir,", { kind: "text" }],
    ["a.md", "<!-- page 4 -->\n\nText.", { kind: "markdown", pageNumbering: [{ from: 1, first: "1" }] }],
    ["a.html", "<title>Untitled Document</title><p>Text.", { kind: "html" }],
  ])("is told from %s with %j", async (name, content, details) => {
    expect((await convert(name, content)).details).toEqual(details);
  });

  it.each([
    "<title>Salt Roads</title><header><h1>The Heron</h1></header>",
    "<title>The Heron</title><h1>The Heron</h1><article><h1>Salt Roads<sup>1</sup></h1></article>",
    "<title>Salt Roads | News | The Heron</title>",
    "<title>Salt Roads - The Heron</title><h1>Salt Roads</h1><h1>More</h1>",
    "<title>The Heron – Salt Roads</title><header><h1>The Heron</h1></header><h2>Salt Roads</h2>",
    '<title>Salt Roads — The Heron</title><meta property="og:site_name" content="The Heron">',
    '<title>Journal</title><meta name="citation_title" content="Salt\n Roads">',
    "<h1>Salt Roads</h1><svg><title>Menu</title></svg>",
  ])("has the page's own title from %j", async (html) => {
    expect((await convert("a.html", `${html}<p>Text.`)).details.title).toBe("Salt Roads");
  });

  it("has the title that a Word file shows, or else the one in its properties", async () => {
    const twoLines = titled(new TextRun("The Mill"), new TextRun({ text: "Survey", break: 1 }));
    const detailsOf = async (...file) => (await convert("a.docx", await word(...file))).details;
    expect(await detailsOf("Last year's", new Paragraph("Draft"), twoLines)).toEqual({
      kind: "word",
      title: "The Mill Survey",
    });
    expect((await detailsOf("The Mill Survey")).title).toBe("The Mill Survey");
    expect((await detailsOf("Microsoft Word - a.doc")).title).toBeUndefined();
  });

  it("reads a Word file whose properties are damaged", async () => {
    const zip = new AdmZip(await word("Survey"));
    zip.updateFile("docProps/core.xml", Buffer.from("<"));
    expect((await convert("a.docx", zip.toBuffer())).details).toEqual({ kind: "word" });
  });

  it("leaves a Word document named after its file", async () => {
    expect((await convert("a.docx", await word("The Whole Book"), "document")).title).toBeUndefined();
  });

  it("keeps a page's note marks out of its figures, and its powers in", async () => {
    const html =
      '<p>12<sup><a>1</a></sup>, 13<a name="r"><sup>2</sup></a>, 14<sup>[3]</sup>, 15<sup><a href="#n">4</a></sup>, 10<sup>2</sup>';
    const [{ text }] = sourcePassages((await convert("a.html", html)).markdown.toString());
    expect(text).toBe("12, 13, 14, 15, 10²\n");
  });
});
