import { valueOf } from "../../../support/blocks.ts";
import { asDocument, asMarkdown, write } from "../../../support/formats.ts";
import { para, run, wordFile } from "../../../support/office-files.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

const CENTRED = '<w:jc w:val="center"/>';
const PAGE_BREAK = '<w:r><w:br w:type="page"/></w:r>';
const text = (words, properties = "") => para(run(words), properties);
const fromWord = (...body) => asMarkdown(wordFile(body.join("")), "a.docx");

describe("a manuscript that was formatted by hand", () => {
  const chapter = (label) =>
    para(run(label, "<w:b/>"), CENTRED) +
    text("Rain.") +
    text("#", CENTRED) +
    text("Sun.") +
    para("") +
    text("Night.");
  const book = wordFile(chapter("CHAPTER ONE") + chapter("CHAPTER TWO"));
  const scenes = "Rain.\n\n***\n\nSun.\n\n***\n\nNight.\n";

  it("gets its headings and scene breaks, and says what was decided", async () => {
    const { blocks, report } = valueOf(await asDocument(book, "a.docx"));
    expect(await write(blocks)).toBe(`# CHAPTER ONE\n\n${scenes}\n# CHAPTER TWO\n\n${scenes}`);
    expect(report).toEqual([
      "These marks were read as scene breaks (2): “#”",
      "These lines were read as chapter headings, of level 1 (2): “CHAPTER ONE”, “CHAPTER TWO”",
      "Blank lines before these words were read as scene breaks (2): “Night.”",
    ]);
  });

  it("is split at those headings", async () => {
    const storage = openTestStorage();
    await storage.must("document.import", { projectId, file: storage.file("a.docx", book), splitLevel: 1 });
    const [, ...parts] = (await storage.snapshot()).documents;
    expect(parts.map(({ title }) => title)).toEqual(["CHAPTER ONE", "CHAPTER TWO"]);
  });

  it.each([
    ["a property", text("Rain.") + text("Chapter 7", "<w:pageBreakBefore/>")],
    ["a break of its own", text("Rain.") + para(PAGE_BREAK) + para("") + text("Chapter 7")],
    ["a break at the end of the last", para(run("Rain.") + PAGE_BREAK) + text("Chapter 7")],
    ["a break at its start", text("Rain.") + para(PAGE_BREAK + run("Chapter 7"))],
    ["a new section", text("Rain.", "<w:sectPr/>") + text("Chapter 7")],
  ])("starts a chapter's page with %s", async (_how, body) => {
    expect(await fromWord(body, text("Sun."))).toBe("Rain.\n\n# Chapter 7\n\nSun.\n");
  });

  it.each([
    ["hidden", para(run("Aside", "<w:vanish/>"))],
    ["hidden and empty", para("", "<w:rPr><w:vanish/></w:rPr>")],
    ["a chart", para("<w:r><w:drawing><c:chart/></w:drawing></w:r>")],
    ["the end of a section", para("", "<w:sectPr/>")],
  ])("has no scene break where a paragraph is %s", async (_what, between) => {
    expect(await fromWord(text("A."), text("B."), between, text("C."), text("D."))).not.toContain("***");
  });

  it("keeps a mark that is a table's text, or that carries a note", async () => {
    const cells = ["#", "* * *"].map((mark) => `<w:tc>${text(mark)}</w:tc>`).join("");
    const noted = para(`${run("#")}<w:r><w:footnoteReference w:id="1"/></w:r>`);
    expect(await fromWord(`<w:tbl><w:tr>${cells}</w:tr></w:tbl>`, noted)).toMatch(
      /^\| # \| \\\* \\\* \\\* \|.*#\[\^1\]/s,
    );
  });

  it("says when blank lines were only spacing", async () => {
    const { report } = valueOf(await asDocument(wordFile((text("Rain.") + para("")).repeat(3)), "a.docx"));
    expect(report).toEqual(["The blank line after each paragraph was taken for spacing, and removed."]);
  });

  it.each([
    ["a.txt", "Chapter 1\n\nRain.\n\n* * *\n\nSun.\n\n\nNight.\n\nChapter 2\n\nDawn."],
    [
      "a.html",
      `<center><p><b>Chapter 1</b></p></center><p>Rain.<p align=center>#<p>Sun.<p>&nbsp;<p>Night.
      <br style="page-break-before: always"></p><div style="break-before: page">Chapter 2</div><p>Dawn.`,
    ],
  ])("is read the same way from %s", async (name, content) => {
    expect(await asMarkdown(content, name)).toBe(`# Chapter 1\n\n${scenes}\n# Chapter 2\n\nDawn.\n`);
  });

  it("has the title below a chapter's number made a heading under it", async () => {
    const titled = (label, title) => text(label, CENTRED) + text(title, CENTRED) + text("Rain.");
    expect(await fromWord(titled("CHAPTER ONE", "The Storm"), titled("Chapter 2: Calm", "London"))).toBe(
      "# CHAPTER ONE\n\n## The Storm\n\nRain.\n\n# Chapter 2: Calm\n\nLondon\n\nRain.\n",
    );
  });

  it("takes a plain line for a title only if every chapter has one", async () => {
    const withSecond = (line) =>
      asMarkdown(`Chapter 1\n\nThe Storm\n\nRain.\n\nChapter 2\n\n${line}\n\nSun.`, "a.txt");
    expect(await withSecond("The Calm")).toMatch(/## The Storm.*## The Calm/s);
    expect(await withSecond("It was calm.")).not.toContain("##");
  });

  it("says when a wider gap in plain text was removed", async () => {
    const { report } = valueOf(await asDocument("Rain.\n\nSun.\n\nHe wrote:\n\n\nDear Ann,", "a.txt"));
    expect(report).toEqual([
      "Blank lines before these words were taken for spacing, and removed: “Dear Ann,”",
    ]);
  });

  it("is left alone in Markdown, which has its own marks", async () => {
    const markdown = "Chapter 1\n\nRain.\n\nChapter 2\n\nSun.\n";
    expect(await asMarkdown(markdown)).toBe(markdown);
  });
});
