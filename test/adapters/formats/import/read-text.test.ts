import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { valueOf } from "../../../support/blocks.ts";
import { asDocument, asSource, read } from "../../../support/formats.ts";

describe("plain text", () => {
  const line = "Call me Ishmael. Some years ago, never mind how long precisely,";

  it.each([
    ["a paragraph to a line", "# a\r\n*b*\r\n", ["# a", "*b*"]],
    [
      "wrapped prose and verse",
      `${line}\nI sailed.\n\n\n\nShort\nlines`,
      [`${line} I sailed.`, "Short\nlines"],
    ],
  ])("reads %s", async (_what, text, paragraphs) => {
    expect((await read(text, "a.txt")).map(textOf)).toEqual(paragraphs);
  });

  it("is refused beyond the length of a document, though not as a source", async () => {
    const text = "word ".repeat(4_000_001);
    expect(await asDocument(text, "a.txt")).toMatchObject({ code: "too-long" });
    expect(valueOf(await asSource(text, "a.txt")).markdown.length).toBe(text.length);
  });
});
