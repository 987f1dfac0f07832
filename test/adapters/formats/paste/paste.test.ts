import { describe, expect, it } from "@jest/globals";
import { ENGLISH_WORDS } from "../../../../adapters/formats/paste/english-words.ts";
import { blocksFromHtml } from "../../../../adapters/formats/paste/pasted-html.ts";
import { blocksFromPaste } from "../../../../adapters/formats/paste/pasted-markdown.ts";
import { compoundsOf } from "../../../../domain/manuscript/text/line-joining.ts";
import { counter } from "../../../support/blocks.ts";
import { write } from "../../../support/formats.ts";

describe("pasted text", () => {
  it.each([
    "One\nTwo",
    "\tIndented prose.",
    "2 * 3 costs $5, or $5-$6",
    "2*3*4 and 2**3**4",
    "a_b_c in __init__.py, src/*.ts and lib/*.js",
    "f*** this s***",
    "#1 fan",
    "1851. A year",
    "1851. Published.\n1860. Forgotten.",
    "3. Third\n7. Seventh",
    "- said he",
    "- Who is there?\n- Nobody.",
    "> 5 is more",
    "C:\\Users\\*, <name> &amp; a[1](2) [sic](he said)",
    "`quoted' and ``quoted''",
    "# Add them\ntotal = a *b* c\nprint(total)",
    `${"> ".repeat(200)}a\n> b`,
  ])("stands as it is: %j", (text) => expect(blocksFromPaste(text, counter())).toBeUndefined());

  it.each([
    "# Title",
    "A *b*, **c**, `d`, ~~e~~",
    "“*Pequod*”",
    "[A link](https://example.com)",
    "H<sub>2</sub>O",
    "So $x^2$",
    "- a\n- b\n  - c",
    "Steps:\n\n1. a\n2. b",
    "> a\n> b",
    "a\n\n***\n\nb",
    "| a |\n| - |\n| b |",
    "```js\nlet a = b(c);\n```",
    "## Wrapped\n\nover\nlines[^1]\n\n[^1]: A note.",
  ])("is read as Markdown: %j", async (text) => {
    expect(await write(blocksFromPaste(text, counter()))).toBe(`${text}\n`);
  });

  it.each([
    ["*So* 2*3*4", "*So* 2\\*3\\*4"],
    ["1851. The *Pequod*", "1851\\. The *Pequod*"],
    ["The *sea*\nthe sky\n\nThe land", "The *sea*\\\nthe sky\n\nThe land"],
    ["The sea\nThe sky\n* * *\nThe land", "The sea\n\nThe sky\n\n***\n\nThe land"],
  ])("keeps the prose around its marks: %j", async (text, markdown) => {
    expect(await write(blocksFromPaste(text, counter()))).toBe(`${markdown}\n`);
  });

  it("makes no block of one line among other words", () => {
    expect(blocksFromPaste("# Of these", counter(), { isInLine: true })).toBeUndefined();
  });

  it("keeps the hyphen of an English compound", () => {
    const isCompound = compoundsOf("", ENGLISH_WORDS);
    const kept = (words) => words.split(" ").filter((word) => isCompound(...word.split("-")));
    expect(kept("long-term Well-known self-made Oxford-based")).toHaveLength(4);
    expect(kept("with-out finan-cial self-ish Bed-ford")).toEqual([]);
  });
});

describe("pasted HTML", () => {
  const pasted = (html) => write(blocksFromHtml(html, counter()).blocks);
  const wordMark = (href, name, mark) =>
    `<a href="${href}" name="${name}"><span><![if !supportFootnotes]>${mark}<![endif]></span></a>`;
  const word = (id, mark, page = "") =>
    `<!--StartFragment--><p>Built.${wordMark(`${page}#_${id}1`, `_${id}ref1`, mark)}<o:p></o:p></p><div><![if !supportFootnotes]><br clear=all><hr><![endif]><div id=${id}1><p>${wordMark(`${page}#_${id}ref1`, `_${id}1`, mark)} See <i>Minutes</i>.</p></div></div><!--EndFragment-->`;
  const office = (kind, mark) =>
    `<p>Built.<a name="sd${kind}1anc" href="#sd${kind}1sym"><sup>${mark}</sup></a></p><div id="sd${kind}1"><p><a name="sd${kind}1sym" href="#sd${kind}1anc">${mark}</a>See <i>Minutes</i>.</p></div>`;

  it.each([
    ["Word's footnotes", word("ftn", "[1]")],
    ["Word's endnotes", word("edn", "[xxxviii]")],
    ["notes whose links have the page's address", word("ftn", "*", "file:///a.htm")],
    ["LibreOffice's footnotes", office("footnote", "1")],
    ["LibreOffice's endnotes", office("endnote", "i")],
    [
      "Google Docs' footnotes",
      '<p>Built.<sup><a href="#ftnt1" id="ftnt_ref1">[1]</a></sup></p><div><p><a href="#ftnt_ref1" id="ftnt1">[1]</a><span> See <i>Minutes</i>.</span></p></div>',
    ],
  ])("brings %s", async (_name, html) => {
    expect(await pasted(html)).toBe("Built.[^1]\n\n[^1]: See *Minutes*.\n");
  });

  it("makes lists of Word's paragraphs, but keeps a letter that no list can show", async () => {
    const item = (level, marker, text) =>
      `<p style="mso-list:l0 level${level} lfo1"><![if !supportLists]><span style="mso-list:Ignore">${marker}<span> </span></span><![endif]>${text}</p>\n`;
    const html = item(1, "3.", "a") + item(2, "·", "b") + item(1, "4.", "c") + item(1, "(a)", "d");
    expect((await pasted(html)).replaceAll("\n\n", "\n")).toBe("3. a\n   - b\n4. c\n(a) d\n");
  });

  it("keeps what Google Docs says in styles, and no comment", async () => {
    const span = (style, text) => `<span style="white-space:pre-wrap;${style}">${text}</span>`;
    const html = `<p>${span("", "a  b\nc")}<!-- -->${span("vertical-align:super", "2")} ${span("text-decoration:line-through", "d")}</p>`;
    expect(await pasted(html)).toBe("a  b\\\nc<sup>2</sup> ~~d~~\n");
  });
});
