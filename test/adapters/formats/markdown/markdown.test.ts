import * as fc from "fast-check";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { paragraph } from "../../../support/blocks.ts";
import { asDocument, asMarkdown, asSource, exported, read, write } from "../../../support/formats.ts";
import { manuscripts, wordsIn } from "../../../support/manuscripts.ts";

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

  it.each([
    ["soft and hard breaks", "one\ntwo\\\nthree"],
    ["loose lists", "- a\n\n- b"],
    ["lists side by side", "1. a\n\n1) b"],
    ["items of several paragraphs", "1. a\n\n   b\n\n   > c"],
    ["titles", '[a](b "c") ![d](https://example.com/e.png "f")'],
    ["either order of a link and emphasis", "*[a](b)* [*c*](d)"],
    ["a linked image in italics", "*see [![a](https://example.com/b.png)](c)*"],
    ["maths beside money", "$5 or $6, $\\{x_1\\}$ and $$y$$\n\n$$\na \\\\ b\n$$"],
    ["raised and lowered text", "mc<sup>*2*</sup>, **H<sub>2</sub>O** and [<sup>a</sup>](b)"],
    ["HTML and comments", "<div>\n*a*\n</div>\n\n<!-- b -->\n\n<kbd>Esc</kbd>"],
    ["a code block's options", "```js title=a\nb\n```"],
    [
      "explicit alignment, bars and breaks in cells",
      "| a    | b      |\n| :--- | ------ |\n| c\\|d | e<br>f |",
    ],
    ["addresses and names with underscores", "https://example.com/a_b snake_case"],
    ["notes that nothing cites", "[^1]: Spare.\n\nText.[^2]\n\n[^2]: Used."],
  ])("keeps %s", async (_what, markdown) => {
    expect(await asMarkdown(markdown)).toBe(`${markdown}\n`);
  });

  it.each(["foo******bar*********baz", "a****b****c", "*a *b* c*", "_____a_____", "**a **b **c** d** e**"])(
    "settles emphasis within itself in one round trip: %s",
    async (markdown) => {
      const once = await asMarkdown(markdown);
      expect(await asMarkdown(once)).toBe(once);
      const page = async (text) => (await exported("html", await read(text))).bytes.toString();
      expect(await page(once)).not.toContain("_");
    },
  );

  it("keeps a long plain line wherever it stands", async () => {
    const line = "\n\nCall me Ishmael. Some years ago, never mind how long precisely.\n\n";
    const markdown = `---\na: b${line}---${line}\`\`\`${line}\`\`\`\n\n<!--${line}-->\n\n$$${line}$$\n`;
    expect(await asMarkdown(markdown)).toBe(markdown);
  });

  it("leaves ordinary prose editable, with its notes and links resolved", async () => {
    const { value } = await asDocument(
      "**Bold `code`[^n] and [a link][l]**, 1<sup>st</sup>, ~5 to ~6.\n\n[l]: /u\n\n[^n]: See [it][l].",
    );
    expect(value.blocks).toHaveLength(1);
    expect(JSON.stringify(value.blocks)).not.toContain("raw");
    expect(value.blocks[0].content).toContainEqual({
      type: "footnote",
      props: { markdown: "See [it](/u)." },
    });
    expect(value.report).toEqual(["Reference links became inline links (2): “l”"]);
  });

  it("numbers the notes of a project as one series, and keeps only the first front matter", async () => {
    const chapter = await read("---\na: b\n---\n\nText.[^x]\n\n[^x]: Ibid.");
    const { bytes, report } = await exported("md", chapter, chapter);
    expect(bytes.toString()).toBe("---\na: b\n---\n\nText.[^1]\n\n[^1]: Ibid.\n\nText.[^2]\n\n[^2]: Ibid.\n");
    expect(report).toEqual([expect.stringContaining("Front matter")]);
  });

  it("changes nothing on a second round trip, and loses no word", async () => {
    await fc.assert(
      fc.asyncProperty(manuscripts, async (markdown) => {
        const once = await asMarkdown(markdown);
        expect(await asMarkdown(once)).toBe(once);
        expect(wordsIn(once)).toEqual(wordsIn(markdown));
      }),
    );
  });

  it.each([
    ["quotes", `${"> ".repeat(33)}a`],
    ["quotes by the thousand", `${">".repeat(100_000)}a`],
    ["lists", Array.from({ length: 600 }, (_, depth) => `${"  ".repeat(depth)}- a`).join("\n")],
    ["emphasis", `${"*a **b ".repeat(200)}c${" b** a*".repeat(200)}`],
  ])("refuses %s nested too deeply", async (_what, markdown) => {
    expect(await asDocument(markdown)).toMatchObject({ code: "too-deep" });
  });

  it("takes the deepest nesting that it allows, and a long rule", async () => {
    expect(await asMarkdown(`${"> ".repeat(32)}a\n\n${"- ".repeat(200)}`)).toBe(
      `${"> ".repeat(32)}a\n\n***\n`,
    );
  });

  it("keeps typed text as text, whatever markup it looks like", async () => {
    const typed = fc.stringMatching(/^[a1*_#>`[\]()<&\\.$~!=|:;-][a1 *_#>`[\]()<&\\.$~!=|:;-]{0,20}a$/);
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
