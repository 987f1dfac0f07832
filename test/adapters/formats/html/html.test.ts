import * as fc from "fast-check";
import { paragraph } from "../../../support/blocks.ts";
import { asDocument, asMarkdown, exported, read } from "../../../support/formats.ts";
import { manuscripts, wordsIn } from "../../../support/manuscripts.ts";

describe("HTML", () => {
  it("gives up its text, styles and footnotes, but not its scripts", async () => {
    const page = `<title>T</title><script>run()</script><h1>One</h1><p><span style="font-style: italic">Text</span><a href="#fn1"><sup>1</sup></a>
      <table><tr><td><p>a<p>b<td>c</table>
      <section><hr><h2>Notes</h2><ol><li id="fn1"><p>Note.<a href="#fnref1">↩︎</a></ol></section>`;
    expect(await asMarkdown(page, "a.html")).toBe(
      "# One\n\n*Text*[^1]\n\n| a<br>b | c |\n| ------ | - |\n\n[^1]: Note.\n",
    );
  });

  it("leaves raised text, and bold within bold, editable", async () => {
    const blocks = await read('<b>A <span style="font-weight: bold">1<sup>st</sup></span></b>', "a.html");
    expect(blocks[0].content.map(({ text, styles }) => [text, Object.keys(styles)])).toEqual([
      ["A ", ["bold"]],
      ["1", ["bold"]],
      ["st", ["bold", "superscript"]],
    ]);
    expect((await exported("html", blocks)).bytes.toString()).toContain("<strong>A 1<sup>st</sup></strong>");
  });

  it("is refused when nested beyond reason", async () => {
    expect(await asDocument(`${"<div>".repeat(8000)}a`, "a.html")).toMatchObject({ code: "too-deep" });
  });

  it("is written with nothing that runs", async () => {
    const raw = await read('<p onclick="a()">Kept<script>b()</script></p>\n\n[link](javascript:c())');
    const { bytes, report } = await exported("html", [...raw, paragraph("p", "<script>typed")]);
    expect(bytes.toString()).not.toMatch(/onclick|<script|javascript:|b\(\)/);
    expect(await asMarkdown(bytes, "a.html")).toBe("Kept\n\nlink\n\n\\<script>typed\n");
    expect(report).toHaveLength(1);
  });

  it("loses no word on the way out and back", async () => {
    await fc.assert(
      fc.asyncProperty(manuscripts, async (markdown) => {
        const { bytes } = await exported("html", await read(markdown));
        expect(wordsIn(await asMarkdown(bytes, "a.html"))).toEqual(wordsIn(markdown));
      }),
      { numRuns: 50 },
    );
  });
});
