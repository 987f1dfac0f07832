import * as fc from "fast-check";
import { freeFileName } from "../../../domain/source/file-name.ts";

describe("freeFileName", () => {
  it.each([
    ["notes.md", ["notes.md"], "notes (2).md"],
    ["Notes.MD", ["notes.md", "notes (2).md"], "Notes (3).md"],
    ["cafe\u0301.md", ["café.md"], "café (2).md"],
    ["Заметки.markdown", [], "Заметки.markdown"],
  ])("names %s beside %j", (wanted, taken, expected) => {
    expect(freeFileName(wanted, taken)).toBe(expected);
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
