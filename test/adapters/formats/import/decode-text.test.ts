import { valueOf } from "../../../support/blocks.ts";
import { asDocument, asMarkdown, asSource } from "../../../support/formats.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

const WORDS = "The café cost €5 😀";
const utf16 = (text) => Buffer.from(`\uFEFF${text}`, "utf16le");

describe("a file that says what its encoding is", () => {
  it.each(["a.md", "a.txt", "a.html"])("is read as UTF-16 in either byte order: %s", async (name) => {
    for (const bytes of [utf16(WORDS), utf16(WORDS).swap16()]) {
      expect(await asMarkdown(bytes, name)).toBe(`${WORDS}\n`);
      const { markdown, original } = valueOf(await asSource(bytes, name));
      expect([Buffer.from(markdown).toString().trimEnd(), original]).toEqual([WORDS, bytes]);
    }
  });

  it.each([
    [
      '<meta http-equiv="Content-Type" content="text/html; charset=windows-1252">',
      "\x93caf\xE9 \x80",
      "“café €",
    ],
    [`<style>${" ".repeat(2000)}</style><meta charset=Shift_JIS>`, "\x93\xFA\x96\x7B", "日本"],
    ["<meta charset='koi8-r'>", "\xC4\xC1", "да"],
    ['\xEF\xBB\xBF<meta charset="windows-1252">', "caf\xC3\xA9", "café"],
  ])("is read as its page declares (%#)", async (head, body, text) => {
    expect(await asMarkdown(Buffer.from(`${head}<p>${body}`, "latin1"), "a.html")).toBe(`${text}\n`);
  });

  it("is not told apart by HTML that a text only mentions", async () => {
    expect(await asMarkdown('<meta charset="koi8-r">\n\ncafé', "a.md")).toContain("café");
  });

  it.each([
    ["a.html", Buffer.from("<p>café", "latin1")],
    ["a.html", Buffer.from("<meta charset=utf-8><p>café", "latin1")],
    ["a.txt", utf16("cut short").subarray(0, -1)],
  ])("is refused, not guessed at, where %s says nothing or is wrong (%#)", async (name, bytes) => {
    expect(await asDocument(bytes, name)).toMatchObject({ code: "not-utf-8" });
  });

  it("can be quoted from as a Markdown source", async () => {
    const storage = openTestStorage();
    const file = storage.file("a.md", utf16(`# Prices\r\n\r\n${WORDS}.\r\n`));
    const { id: sourceId } = await storage.must("source.import", { projectId, file });
    expect(await storage.must("source.find", { sourceId, words: "café cost €5" })).toHaveLength(1);
  });
});
