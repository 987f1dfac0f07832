import * as fc from "fast-check";
import { sourcePassages } from "../../../../domain/evidence/source-passages.ts";
import { printedPage } from "../../../../domain/library/source/page-numbering.ts";
import { valueOf } from "../../../support/blocks.ts";
import { epubOf, navOf, xhtml } from "../../../support/epub-files.ts";
import { asDocument, asMarkdown, asSource, PNG } from "../../../support/formats.ts";

const textOf = (...book) => asMarkdown(epubOf(...book), "a.epub");
const withNav = (...navs) => ({ files: { "nav.xhtml": xhtml(navs.join("")) } });
const pageBreak = (label) => `<span epub:type="pagebreak" title="${label}"/>`;

async function source(...book) {
  const { markdown, details } = valueOf(await asSource(epubOf(...book), "a.epub"));
  return { markdown: Buffer.from(markdown).toString(), details };
}

describe("an EPUB", () => {
  it("is read in the order of its spine, under its own title", async () => {
    const book = epubOf(
      {
        "z z.xhtml": "<h1>One</h1><p><a id='x'/>A&nbsp;b <![CDATA[c<d]]></p>",
        "a.xhtml": "<script/><p>Two</p>",
      },
      { title: "Caf&eacute; &amp; Co" },
    );
    expect(await asMarkdown(book, "a.epub")).toBe("# One\n\nA\u00A0b c\\<d\n\nTwo\n");
    expect(valueOf(await asDocument(book, "a.epub")).title).toBe("Café & Co");
    expect(valueOf(await asSource(book, "a.epub")).details.title).toBe("Café & Co");
  });

  it("keeps the italics that its style sheet gives", async () => {
    const head = '<link rel="stylesheet" href="s.css"/>';
    const files = { "s.css": "@media amzn { .b { font-weight: bold } } span.i, .j { font-style: italic }" };
    expect(
      await textOf({ "a.xhtml": '<p class="b">The <span class="i">Pequod</span></p>' }, { head, files }),
    ).toBe("The *Pequod*\n");
  });

  it("takes headings from its contents only where the text has none", async () => {
    const bodies = {
      "a.xhtml": "<p><b>LOOMINGS</b></p><p>Call me.</p><p id='s'>Later.</p>",
      "b.xhtml": "<p>I stuffed a shirt.</p>",
      "c.xhtml": "<p>3</p><h2>The Inn</h2><p>Entering.</p>",
    };
    const inner = "<ol><li><a href='a.xhtml#s'>Ashore</a></li></ol>";
    const contents = navOf("toc", [
      ["1. Loomings", "a.xhtml", inner],
      ["The Bag", "b.xhtml"],
      ["The Inn", "c.xhtml"],
    ]);
    expect(await textOf(bodies, withNav(contents))).toBe(
      "# LOOMINGS\n\nCall me.\n\n## Ashore\n\nLater.\n\n# The Bag\n\nI stuffed a shirt.\n\n3\n\n## The Inn\n\nEntering.\n",
    );
  });

  it("gives its contents and pages in the form of EPUB 2 too", async () => {
    const point = (name, label, src) =>
      `<${name}><navLabel><text>${label}</text></navLabel><content src="${src}"/></${name}>`;
    const ncx = `<ncx><navMap>${point("navPoint", "Loomings", "a.xhtml")}</navMap><pageList>${point("pageTarget", "xii", "a.xhtml#p")}</pageList></ncx>`;
    const read = await source(
      { "a.xhtml": "<p>Call me.</p><p id='p'>Later.</p>" },
      { files: { "toc.ncx": ncx } },
    );
    expect(read.markdown).toBe("# Loomings\n\nCall me.\n\n<!-- page 1 -->\n\nLater.\n");
    expect(printedPage(read, 1)).toBe("xii");
  });

  it.each([
    [
      "by role",
      '<a epub:type="noteref" href="n.xhtml#x">1</a>',
      '<aside epub:type="endnote" id="x"><p>1. Said.</p></aside>',
    ],
    [
      "by a link back",
      '<a id="r"/><a href="n.xhtml#x">[1]</a>',
      '<p><a id="x" href="a.xhtml#r">1</a>. Said.</p>',
    ],
    [
      "by a raised link back",
      '<sup id="r"><a href="n.xhtml#x">1</a></sup>',
      '<p id="x"><sup><a href="a.xhtml#r">1</a></sup> Said.</p>',
    ],
    ["by a raised mark", '<sup><a href="n.xhtml#x">*</a></sup>', '<p id="x">* Said.</p>'],
    [
      "in a list",
      '<a id="r" href="n.xhtml#x">1</a>',
      '<ol><li id="x"><p>Said. <a href="a.xhtml#r">↩︎</a></p></li></ol>',
    ],
  ])("has a note in another file, known %s, as a footnote", async (_how, mark, note) => {
    expect(
      await textOf({ "a.xhtml": `<p>In 1887${mark} it froze.</p>`, "n.xhtml": `<h1>Notes</h1>${note}` }),
    ).toBe("In 1887[^1] it froze.\n\n[^1]: Said.\n");
  });

  it("keeps apart the notes of two files that use one id, and a heading that has nothing but a note", async () => {
    const noted = (tag, word) =>
      `<${tag}>${word}<a href="#fn1">1</a></${tag}><aside id="fn1">Of ${word}.</aside>`;
    expect(await textOf({ "a.xhtml": noted("h1", "A"), "b.xhtml": noted("p", "B") })).toBe(
      "# A[^1]\n\nB[^2]\n\n[^1]: Of A.\n\n[^2]: Of B.\n",
    );
  });

  it("reads a file outside its spine only if the text leads there", async () => {
    const files = { "n.xhtml": xhtml('<p id="fn1">Said.</p>'), "o.xhtml": xhtml("<p>Left over.</p>") };
    expect(await textOf({ "a.xhtml": '<p>Ice<a href="n.xhtml#fn1">1</a></p>' }, { files })).toBe(
      "Ice[^1]\n\n[^1]: Said.\n",
    );
  });

  it("takes no cross-reference for a note", async () => {
    const bodies = {
      "a.xhtml": '<p><a id="t" href="b.xhtml#c">2</a> Bag</p><p>See <a href="b.xhtml#p">12</a>.</p>',
      "b.xhtml": '<p id="c"><a href="a.xhtml#t">2</a></p><p id="p">Text.</p>',
    };
    expect(await textOf(bodies)).toBe("2 Bag\n\nSee 12.\n\n2\n\nText.\n");
  });

  it("brings its own pictures, and never one from this computer", async () => {
    await asDocument(PNG, "secret.png");
    const body =
      '<svg><image xlink:href="../p.png"/></svg><p><img src="../../../secret.png" alt="Gone"/></p>';
    const read = valueOf(
      await asDocument(epubOf({ "t/a.xhtml": body }, { files: { "p.png": PNG } }), "a.epub"),
    );
    expect(read.blocks.map(({ content }) => content[0].text ?? content[0].props.url)).toEqual([
      read.images[0].path,
      "Gone",
    ]);
    expect(read.report).toEqual([expect.stringContaining("missing from the book")]);
  });

  it("marks its printed pages in a source, and not in a document", async () => {
    const bodies = {
      "a.xhtml": `<h1>${pageBreak(213)}One</h1><p>It fro<span role="doc-pagebreak">214</span>ze hard.<a href="#fn1">1</a></p>
        <blockquote><p>Then <a id="p"/>it thawed.</p></blockquote><aside id="fn1">Said.</aside>`,
    };
    const nav = withNav(navOf("page-list", [["220", "a.xhtml#p"]]));
    const read = await source(bodies, nav);
    expect(read.markdown).toBe(
      "<!-- page 1 -->\n\n# One\n\nIt froze\n<!-- page 2 -->\nhard.[^fn1]\n\n> Then\n> <!-- page 3 -->\n> it thawed.\n\n<!-- page 2 -->\n\n[^fn1]: Said.\n",
    );
    expect([1, 2, 3].map((page) => printedPage(read, page))).toEqual(["213", "214", "220"]);
    expect(await textOf(bodies, nav)).toBe(
      "# One\n\nIt froze hard.[^1]\n\n> Then it thawed.\n\n[^1]: Said.\n",
    );
  });

  it("loses no word wherever its pages begin", async () => {
    const piece = fc.constantFrom("ice ", "fro", "- ", "12. ", "# ", "“Ah” ", "<em>so</em> ", "<br/>", "@");
    const block = fc.tuple(
      fc.constantFrom(
        "<p>_</p>",
        "<div>_</div>",
        "<h2>_</h2>",
        "<ul><li>_</li></ul>",
        "<table><tr><td>_</td></tr><tr><td>_</td></tr></table>",
      ),
      fc.array(piece, { maxLength: 8 }),
    );
    const words = async (body) =>
      [...sourcePassages((await source({ "a.xhtml": body })).markdown)].flatMap(
        ({ text }) => text.match(/\w+/g) ?? [],
      );
    await fc.assert(
      fc.asyncProperty(fc.array(block, { maxLength: 4 }), async (blocks) => {
        const body = `<p>Start</p>${blocks.map(([shape, pieces]) => shape.replaceAll("_", `x ${pieces.join("")}`)).join("")}`;
        const paged = body.replace(/@/g, (_, at) => pageBreak(at));
        expect(await words(paged)).toEqual(await words(body.replaceAll("@", "")));
      }),
      { numRuns: 60 },
    );
  });

  const encrypting = (path, algorithm) => ({
    outside: {
      "META-INF/encryption.xml": `<encryption><EncryptedData><EncryptionMethod Algorithm="${algorithm}"/><CipherData><CipherReference URI="${path}"/></CipherData></EncryptedData></encryption>`,
    },
  });
  const TEXT = { "a.xhtml": "<p>Text.</p>" };

  it("is read though its fonts are obfuscated", async () => {
    expect(await textOf(TEXT, encrypting("OPS/f.otf", "http://www.idpf.org/2008/embedding"))).toBe("Text.\n");
  });

  it.each([
    [
      "encrypted",
      () => epubOf(TEXT, encrypting("OPS/a.xhtml", "http://www.w3.org/2001/04/xmlenc#aes128-cbc")),
    ],
    ["damaged", () => epubOf(TEXT).subarray(0, 300)],
    ["damaged", () => epubOf(TEXT, { outside: { "OPS/a.xhtml": undefined } })],
    ["wrong-format", () => epubOf(TEXT, { outside: { "META-INF/container.xml": undefined } })],
    ["wrong-format", () => "Text"],
    ["unsafe-path", () => epubOf(TEXT, { outside: { "../a": "a" } })],
    ["unsafe-path", () => epubOf({ "../../a.xhtml": "a" }, { outside: { "OPS/../../a.xhtml": undefined } })],
    ["too-large", () => epubOf(TEXT, { files: { "b.xhtml": new Uint8Array(21e6) } })],
    ["too-deep", () => epubOf({ "a.xhtml": `${"<blockquote>".repeat(50)}a` })],
    ["empty-file", () => epubOf({ "a.xhtml": "" })],
  ])("is refused as %s", async (code, make) => {
    expect(await asSource(make(), "a.epub")).toMatchObject({
      code,
      message: expect.stringContaining("a.epub"),
    });
  });
});
