import { paragraph, valueOf } from "../../../support/blocks.ts";
import { asSource, exported, read } from "../../../support/formats.ts";
import { CITATION, laterParagraph } from "../../../support/later-scribe.ts";

describe.each(["md", "html", "docx", "pdf"])("an export to %s", (extension) => {
  it("has the words of unknown inline nodes, and reports them", async () => {
    const code = { ...paragraph("c", "", "codeBlock"), content: [CITATION] };
    const { bytes, report } = await exported(extension, [laterParagraph("p"), code]);
    const { markdown } = valueOf(await asSource(bytes, `Out.${extension}`));
    expect(Buffer.from(markdown).toString()).toMatch(/Ann wrote.*brekke1998 p\. 4.*a remark.*brekke1998/s);
    expect(report).toEqual([expect.stringMatching(/does not know became plain text \(3\).*a remark/)]);
  });

  it("reports a missing image once", async () => {
    const { report } = await exported(extension, await read(`![Map](images/${"0".repeat(32)}.png)`));
    expect(report).toEqual([expect.stringContaining("missing from the project's folder")]);
  });
});
