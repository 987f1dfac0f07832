import { strFromU8, unzipSync } from "fflate";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { paragraph } from "../../../support/blocks.ts";
import { asMarkdown, exported, read, write } from "../../../support/formats.ts";
import { textItemsOf } from "../../../support/pdf.ts";

const PROSE = [
  "It cost $300 in constant US$, or $5-$6 (30 R$) a day.",
  "Use the <name> of D M <Iulio> Felici, if a<b and c>d.",
  "<title> comes first, then <your address>.",
  "<signature>",
  "<style> and <div> are tags.",
  "Rated $$ or $$ at best.",
  "$$$ for a meal.",
];

const withoutTags = (xml) =>
  xml
    .replace(/<[^<>]*>/g, "")
    .replace(/&lt;|&#x3C;/g, "<")
    .replaceAll("&gt;", ">");

const TEXT_IN = {
  html: (bytes) => withoutTags(bytes.toString()),
  docx: (bytes) => {
    const parts = unzipSync(bytes);
    return withoutTags(strFromU8(parts["word/document.xml"]) + strFromU8(parts["word/footnotes.xml"]));
  },
  pdf: async (bytes) =>
    (await textItemsOf(bytes))
      .flatMap(({ items }) => items.map(({ str, hasEOL }) => (hasEOL ? `${str} ` : str)))
      .join(""),
};

const text = (value) => ({ type: "text", text: value, styles: {} });
const raw = (markdown) => ({ type: "rawInline", props: { markdown, within: "" } });
const note = (markdown) => ({ type: "footnote", props: { markdown } });
const block = (type, ...content) => ({ id: "b", type, props: {}, content, children: [] });

/** As Scribe 0.1 stored it. */
const STORED = [
  block("rawMarkdown", text("---\nIt was night.\n\nThen *day*.\n---")),
  block(
    "paragraph",
    text("It cost "),
    raw("$300 in *constant* US$"),
    text(", said "),
    raw("<name>"),
    text("."),
  ),
  block("rawMarkdown", text("<signature>")),
  block(
    "paragraph",
    raw("<i>"),
    text("Real"),
    raw("</i>"),
    text(" "),
    raw("$x_1$"),
    note("$5 or 9 R$, <who> `<a>`"),
  ),
];

describe("prose that looks like maths or HTML", () => {
  it.each(PROSE)("is imported as text, and stays text: %s", async (line) => {
    expect((await read(line)).map(textOf)).toEqual([line]);
    expect((await read(await asMarkdown(line))).map(textOf)).toEqual([line]);
  });

  it.each(Object.keys(TEXT_IN))(
    "is whole in %s: imported, typed, in a table and in a note",
    async (format) => {
      for (const line of PROSE) {
        const imported = await read(`${line}\n\n| a |\n| - |\n| ${line} |`);
        const { bytes, report } = await exported(format, [
          ...imported,
          paragraph("typed", line),
          block("paragraph", text("Noted."), note(line)),
        ]);
        expect([(await TEXT_IN[format](bytes)).split(line).length - 1, report]).toEqual([4, []]);
      }
    },
  );

  it.each([
    ["$300 in US$, or $5-$6", "$300 in US\\$, or $5-$6"],
    ["Dear <name>", "Dear \\<name>"],
    ["x^2+y^2 in C:\\Users\\me", "x\\^2+y^2 in C:\\\\Users\\\\me"],
    ["3~5 or 6~8", "3\\~5 or 6\\~8"],
    ["[^1], ^[a-z] and [a](b)", "\\[^1], ^\\[a-z] and [a]\\(b)"],
    ["[a]: b", "\\[a]: b"],
  ])("is escaped where pandoc would misread it: %s", async (typed, markdown) => {
    expect(await write([paragraph("p", typed)])).toBe(`${markdown}\n`);
  });

  it("is not closed by a formula or code that follows", async () => {
    expect(await asMarkdown("$5 or so ($x$)\n\n$5 for `a$b`")).toBe("\\$5 or so ($x$)\n\n\\$5 for `a$b`\n");
  });

  it("is mended on the way out of a document that holds it as raw Markdown", async () => {
    expect(await write(STORED)).toBe(
      "***\n\nIt was night.\n\nThen *day*.\n\n***\n\nIt cost \\$300 in *constant* US\\$, said \\<name>.\n\n" +
        "\\<signature>\n\n<i>Real</i> $x_1$[^1]\n\n[^1]: $5 or 9 R\\$, \\<who> `<a>`\n",
    );
    for (const [format, textIn] of Object.entries(TEXT_IN)) {
      const words = await textIn((await exported(format, STORED)).bytes);
      for (const kept of [
        "It was night.",
        "$300 in constant US$, said <name>.",
        "<signature>",
        "9 R$, <who>",
      ])
        expect(words).toContain(kept);
    }
  });

  it("leaves real HTML and maths working beside it", async () => {
    const blocks = await read(
      'A <b> tag, <b>bold</b>,<br><a href="https://example.com">a</a> and $x^2$ for $5.',
    );
    const page = (await exported("html", blocks)).bytes.toString();
    expect(page).toContain(
      'A &#x3C;b> tag, <b>bold</b>,<br><a href="https://example.com">a</a> and <code>x^2</code> for $5.',
    );
  });
});

describe("note marks side by side", () => {
  it.each(Object.keys(TEXT_IN))("are told apart in %s", async (format) => {
    const blocks = await read("One[^a][^b] m<sup>2</sup>[^c]\n\n[^a]: A\n\n[^b]: B\n\n[^c]: C");
    // Word numbers its marks itself.
    expect(await TEXT_IN[format]((await exported(format, blocks)).bytes)).toMatch(/One ?1?,2? m ?2\s3?/);
  });
});
