import { chaptersAmong, refusalsAmong } from "../../../../domain/library/transfer/folder.ts";

const messages = (...paths) => refusalsAmong(paths, ["md", "docx"]).map(({ message }) => message);

describe("a folder of chapters", () => {
  it("is taken in the order a person would", () => {
    const paths = ["10.md", "2 notes.md", "2.MD", "Part\\1.md", ".git/a.md", "~$2.md", "cover.png"];
    expect(chaptersAmong(paths, ["md"])).toEqual(["2.MD", "2 notes.md", "10.md", "Part/1.md"]);
  });

  it("has each file named that is skipped, with the reason", () => {
    expect(messages("1.md", "4.DOC", "2.odt", "Part\\3.rtf", "6.pdf", "Part/.7.docx.icloud")).toEqual([
      expect.stringMatching(/^Not imported: 2\.odt, 4\.DOC, Part\/3\.rtf\. .*\.docx/),
      expect.stringMatching(/^Not imported: 6\.pdf\. .*source/),
      expect.stringMatching(/^Not imported: Part\/7\.docx\. .*iCloud/),
    ]);
  });

  it("is a failure only if a text document is skipped, or nothing is imported", () => {
    const codes = (...paths) => refusalsAmong(paths, ["md"]).map(({ code }) => code);
    expect(messages("1.md", "dates.xlsx", "Makefile")).toEqual([
      expect.stringContaining("dates.xlsx, Makefile"),
    ]);
    expect(codes("1.md", "dates.xlsx", "notes.pdf")).toEqual(["not-a-document", "not-a-document"]);
    expect(codes("1.md", "2.pages", ".3.md.icloud")).toEqual(["skipped", "skipped"]);
    expect(codes("notes.pdf")).toEqual(["not-a-document", "no-chapters"]);
  });

  it("has nothing said of pictures, or of what programs leave about", () => {
    const litter = [
      ".DS_Store",
      "~$1.doc",
      ".~lock.2.odt#",
      "Thumbs.db",
      "1.md~",
      "~WRL0001.tmp",
      ".git/HEAD",
    ];
    expect(messages("1.md", "a/b.JPEG", "scan.tiff", "1_files/filelist.xml", ...litter)).toEqual([]);
  });

  it("is said to be empty only if there is nothing to name", () => {
    expect(messages("cover.png")).toEqual([expect.stringContaining("holds no file")]);
    expect(messages("1.odt")).toEqual([expect.stringContaining("1.odt")]);
  });
});
