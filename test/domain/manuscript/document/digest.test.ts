import { Digest } from "../../../../domain/manuscript/document/digest.ts";
import { heading, paragraph } from "../../../support/blocks.ts";

describe("Digest", () => {
  it("keeps the word count and the outline current through changes", () => {
    const digest = new Digest();
    const put = [heading("a", "Loomings"), paragraph("b", "Don’t pay 1,200 coins—well-meant or not. 白鯨")];
    digest.apply({ put: put.map((block, index) => ({ block, position: `a${index + 1}` })), remove: [] });
    expect(digest.words).toBe(10);

    digest.apply({ put: [{ block: heading("c", "Etymology"), position: "a0" }], remove: ["b"] });
    expect(digest.words).toBe(2);
    expect(digest.outline.map(({ text }) => text)).toEqual(["Etymology", "Loomings"]);
  });

  it("counts the words of a footnote, but not its Markdown", () => {
    const digest = new Digest();
    const block = paragraph("a", "It rang.");
    block.content.push({
      type: "footnote",
      props: { markdown: "[*The* log](https://example.com/a), p. 4." },
    });
    digest.apply({ put: [{ block, position: "a0" }], remove: [] });
    expect([digest.words, digest.noteWords]).toEqual([6, 4]);
    digest.apply({ put: [], remove: ["a"] });
    expect([digest.words, digest.noteWords]).toEqual([0, 0]);
  });
});
