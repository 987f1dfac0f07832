import * as fc from "fast-check";
import { textOf } from "../../../domain/document/passage.ts";
import { paragraph } from "../../support/blocks.ts";
import { asSource, read, write } from "../../support/formats.ts";

const CHAPTER = `---
title: Café
---

# One

Plain, *slanted **and bold** words*, \`code\`, a [link](https://example.com) and a note[^1] on $5.\\
1986\\. A \\*year\\* <!-- aside -->

> Quoted
>
> > twice

3. Third
   - nested
4. Fourth

- [x] Done

| a |  b |
| - | -: |
| 1 |  2 |

\`\`\`js
let x;
\`\`\`

[^1]: The note.
`;

describe("Markdown", () => {
  it("comes out as it went in", async () => {
    expect(await write(await read(CHAPTER))).toBe(CHAPTER);
  });

  it("reads the same with a BOM, CRLF, decomposed accents and a capital extension", async () => {
    const saved = `\uFEFF${CHAPTER.replaceAll("\n", "\r\n").normalize("NFD")}`;
    expect(await write(await read(saved, "A.MD"))).toBe(CHAPTER);
  });

  it("keeps typed text as text, whatever markup it looks like", async () => {
    const typed = fc.stringMatching(/^[a1*_#>`[\]()<&\\.$~!-][a1 *_#>`[\]()<&\\.$~!-]{0,20}a$/);
    await fc.assert(
      fc.asyncProperty(typed, async (text) => {
        expect((await read(await write([paragraph("p", text)]))).map(textOf)).toEqual([text]);
      }),
    );
  });

  it.each([
    ["a.md", Buffer.from("café", "latin1"), "not-utf-8"],
    ["a.md", Buffer.from("plain", "utf16le"), "not-utf-8"],
    ["a.md", Buffer.from("\n"), "empty-file"],
    ["a.exe", Buffer.from("a"), "unknown-format"],
  ])("refuses %s (%#) and names it", async (name, bytes, code) => {
    expect(await asSource(bytes, name)).toMatchObject({
      code,
      message: expect.stringContaining(name),
    });
  });
});
