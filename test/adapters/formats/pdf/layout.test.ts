import { exported, read } from "../../../support/formats.ts";
import { textItemsOf } from "../../../support/pdf.ts";

const table = (columns, word) =>
  [word, "-", "17,234,567"].map((cell) => `|${`${cell}|`.repeat(columns)}`).join("\n");

async function typeset(markdown) {
  const { bytes, report } = await exported("pdf", await read(markdown));
  const [page] = await textItemsOf(bytes);
  const runs = page.items
    .filter(({ str }) => str.trim())
    .map(({ str, width, transform }) => ({
      str,
      left: transform[4],
      right: transform[4] + width,
      y: transform[5],
    }));
  const overprinted = runs.filter((a) =>
    runs.some((b) => a !== b && a.y === b.y && a.left <= b.left && b.left < a.right - 0.5),
  );
  const [, , width, height] = page.view;
  expect([overprinted, runs.filter(({ right }) => right > width - 39)]).toEqual([[], []]);
  return { text: runs.map(({ str }) => str).join(" "), isTurned: width > height, report: report.join() };
}

describe("a table in a PDF", () => {
  it.each([
    [3, /^$/, false],
    [7, /^Wide tables were set in smaller type: “[^”]+”$/, false],
    [11, /sideways/, true],
  ])("of %i columns keeps its words whole and apart", async (columns, said, isTurned) => {
    const page = await typeset(table(columns, "Manufacturing"));
    expect(page).toMatchObject({ isTurned, report: expect.stringMatching(said) });
    expect(page.text.match(/Manufacturing|17,234,567/g)).toHaveLength(2 * columns);
  });

  it.each([
    [2, "w".repeat(120)],
    [30, "Manufacturing"],
  ])("of %i columns breaks a word that has no room", async (columns, word) => {
    const { text } = await typeset(table(columns, word));
    expect(text.replaceAll(" ", "")).toContain(word.repeat(columns));
  });
});

describe("characters in a PDF", () => {
  it("are named if no font has them, also in a note, and not otherwise", async () => {
    // Unicode has assigned nothing here, so no computer has a font for it.
    const { report } = await exported("pdf", await read("Море, αβγ, ṭ and\u200D so.[^a]\n\n[^a]: \u{50000}"));
    expect(report).toEqual([expect.stringMatching(/printed as boxes.*: “\u{50000} U\+50000”$/u)]);
  });
});
