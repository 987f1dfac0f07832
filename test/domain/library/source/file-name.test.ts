import * as fc from "fast-check";
import { freeFileName } from "../../../../domain/library/source/file-name.ts";

describe("freeFileName", () => {
  it.each([
    ["notes.md", ["notes.md"], "notes (2).md"],
    ["Notes.MD", ["notes.md", "notes (2).md"], "Notes (3).md"],
    ["cafe\u0301.md", ["café.md"], "café (2).md"],
    ["Заметки.markdown", [], "Заметки.markdown"],
  ])("names %s beside %j", (wanted, taken, expected) => {
    expect(freeFileName(wanted, taken)).toBe(expected);
  });

  it("keeps a long name whole, and the end of one that is too long to store", () => {
    const name = "Harbour Commissioners of Orrow Sound, Annual Report and Accounts 2019.md";
    expect(freeFileName(name, [])).toBe(name);
    for (const words of ["Annual Report ", "Годовой отчёт ", "年次報告書"]) {
      const cut = freeFileName(`${words.repeat(20)}2019.md`, []);
      expect(cut).toMatch(new RegExp(`^${words}.*….*${words}2019\\.md$`));
      expect(freeFileName(cut, [])).toBe(cut);
    }
  });

  it("never gives a path, a hidden file or a name too long to store", async () => {
    const stem = fc.oneof(
      fc.string({ unit: "binary", maxLength: 300, size: "max" }),
      fc.stringMatching(/^[./\\a]{0,9}$/),
    );
    await fc.assert(
      fc.property(stem, (wanted) => {
        const name = freeFileName(`${wanted}.md`, []);
        expect(name).toMatch(/^[^./\\][^/\\]*\.md$/);
        expect(Buffer.byteLength(name)).toBeLessThan(245);
      }),
    );
  });
});
