import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { paragraph } from "../../../support/blocks.ts";
import { asDocument, asMarkdown, exported, read, write } from "../../../support/formats.ts";

const INLINE = [
  "[[Harbour notes|my notes]], ![[map_1.png|100]], [[R&D#Part 2]][[__init__]] and [[a#^b1]]",
  "[[Notes]]: a list",
  "[[C++ & <you>]] and [[a < b]]",
  "[see @brekke1998, pp. 33-35; also -@olsen_2004]. @brekke1998 [p. 4] agrees [sic].",
  "==Marked== and {++added++} and %%private%% ^block-1",
  "#tag and #nested/tag_2",
  "[Small]{.smallcaps}, H~2~O, 2^10^ and \\cite{key}",
  "https://example.com/~me?a=1&b=2",
];

describe("other dialects of Markdown", () => {
  it.each([
    ...INLINE,
    "> [!note]- Callout\n> body",
    "[@doe, *passim*] and [[Note|*alias*]]",
    "| a        |\n| -------- |\n| [[b\\|c]] |",
    "::: warning\nfenced div\n:::",
    "# Head {#sec:intro}",
    "![Map](https://example.com/a.png){width=50%}",
    "| A line\n| of verse",
    "- [/] Half done",
    "\\[\\[no link\\]\\], \\#no-tag, \\@nobody, \\==, ^\\[no note] and \\$5",
    "```text\na\n```\n\n```\nb\n```\n\n```{.python #id}\nc\n```",
  ])("leave as they came: %s", async (markdown) => {
    expect(await asMarkdown(markdown)).toBe(`${markdown}\n`);
  });

  it.each(INLINE)("stay editable text, and leave as they were typed: %s", async (typed) => {
    expect((await read(typed)).map(textOf)).toEqual([typed]);
    expect(await write([paragraph("p", typed)])).toBe(`${typed}\n`);
  });

  it("keep a typed callout's title clean", async () => {
    const quote = { ...paragraph("q", "[!tip] Title\nOne\nTwo"), type: "quote" };
    expect(await write([quote])).toBe("> [!tip] Title\n> One\\\n> Two\n");
  });

  it.each(["- a", "> a", "| a |\n| - |"])("close a div after %j, and not inside it", async (last) => {
    expect(await asMarkdown(`::: box\n\n${last}\n:::\n`)).toBe(`::: box\n\n${last}\n\n:::\n`);
  });

  it("do not take a link in brackets for a wikilink", async () => {
    const [{ content }] = await read("[[1]](https://example.com)");
    expect(content).toMatchObject([{ type: "link" }]);
  });

  it("do not let typed brackets become a link to a definition that was left over", async () => {
    const blocks = [paragraph("p", "[Spare] [other]"), ...(await read("[spare]: /url"))];
    expect(await write(blocks)).toBe("\\[Spare] [other]\n\n[spare]: /url\n");
  });

  it("warn that a comment is shown in a Word file", async () => {
    expect((await exported("docx", await read("A %%secret%%."))).report).toEqual([
      expect.stringContaining("secret"),
    ]);
  });
});

describe("inline notes", () => {
  it("become footnotes, with their emphasis, links and brackets", async () => {
    const { value } = await asDocument(
      "A[^n] *b^[See *it* [@k, p. 4], [c](d).]* e^[Two\nlines]\n\n[^n]: First.",
    );
    expect(await write(value.blocks)).toBe(
      "A[^1] *b*[^2] e[^3]\n\n[^1]: First.\n\n[^2]: See *it* [@k, p. 4], [c](d).\n\n[^3]: Two\n    lines\n",
    );
    expect(value.report).toEqual([expect.stringMatching(/^Inline notes became footnotes \(2\)/)]);
  });

  it.each(["`^[code]`", "^[a-z]+", "^[never closed", "^[link](url)"])(
    "are not seen in %s",
    async (markdown) => {
      expect(JSON.stringify(await read(markdown))).not.toContain("footnote");
    },
  );
});

describe("an opening ---", () => {
  it.each(["It was night.", "She said: go.", "Mary: Come in.\n\nJohn: No.", "# One", "- a list"])(
    "is a scene break before %j",
    async (words) => {
      const blocks = await read(`---\n${words}\n\n---\n\nEnd.`);
      expect([blocks[0].type, blocks.at(-2).type]).toEqual(["divider", "divider"]);
      expect((await read(await write(blocks))).map(textOf)).toEqual(blocks.map(textOf));
      expect((await exported("html", blocks)).report).toEqual([]);
    },
  );

  it.each([
    "title: It was.\ntags:\n- a\n\n# comment\n---",
    "Title: Moby-Dick\n---",
    "date made: 1851\n...",
    "---",
  ])("is front matter before %j", async (yaml) => {
    expect((await read(`---\n${yaml}\n\nEnd.`)).map(({ type }) => type)).toEqual([
      "rawMarkdown",
      "paragraph",
    ]);
  });
});
