import { column, notes, page, readPages } from "../../../support/printed-pages.ts";

const BODY = [
  "The company was wound up by its creditors in the spring",
  "of the following year, and nothing was left.",
];
const markdownOf = (line, ...more) =>
  readPages(page(column(BODY), column([line], { y: 200 }), ...more)).markdown;
const written = (line, ...more) =>
  markdownOf(line, ...more)
    .split("\n\n")[2]
    .trim();

describe("raised text", () => {
  it.each([
    ["It closed in 1887.{7} Its barge", "It closed in 1887.[^7] Its barge"],
    ["finished in 1805{10} and still", "finished in 1805[^10] and still"],
    ["had fallen to 140{8} by then", "had fallen to 140[^8] by then"],
    ["the widow Ashdown{9} and Pliny’s{*} son", "the widow Ashdown[^9] and Pliny’s[^*] son"],
    ["as others found{3,5–7}: none", "as others found[^3][^5–7]\\: none"],
    ["sold in the US{5} alone, 30 km{6} away", "sold in the US[^5] alone, 30 km[^6] away"],
    ["an endnote,{iv} and le mot {12} final", "an endnote,[^iv] and le mot[^12] final"],
    ["It closed in 1887.⁷ Its barge", "It closed in 1887.[^7] Its barge"],
    ["one,{4} then 40{5} boats", "one,[^4] then 40[^5] boats"],
  ])("is a note mark in %s", (line, expected) => expect(written(line)).toBe(expected));

  it.each([
    ["some 10{2} or 10{−3} of 40 m{2} and 2{32} km{3}", "some 10² or 10⁻³ of 40 m² and 2³² km³"],
    ["so E = mc{2} and (a + b){2} and x{n+1} or e{ax}", "so E = mc² and (a + b)² and xⁿ⁺¹ or e^(ax)"],
    ["the 19{th} century and M{me} Roland", "the 19th century and Mme Roland"],
    ["H⟨2⟩O, CO⟨2⟩, Ca{2+} and {14}C dates", "H₂O, CO₂, Ca²⁺ and ¹⁴C dates"],
  ])("keeps its meaning in %s", (line, expected) => expect(written(line)).toBe(expected));

  it("is a mark after a small number only when a note has no other", () => {
    expect(written("they had 10{2} boats", notes("{2}Census."))).toBe("they had 10[^2] boats");
    expect(written("they had 10{2} boats.{2}", notes("{2}Census."))).toBe("they had 10² boats.[^2]");
  });

  it("is known by its narrowness in a font's own superior figures", () => {
    const run = (text, x, width = 5 * text.length) => ({ text, x, y: 100, width, size: 10 });
    const runs = [
      run("in 1887.", 50),
      run("7", 90, 3),
      run("The H", 96),
      run("2", 121, 3),
      run("O rose", 124),
    ];
    expect(readPages(page(runs)).markdown).toContain("in 1887.[^7] The H₂O rose");
  });

  it("is found from its note when nothing shows that it is raised, unless two places could be it", () => {
    const note = notes("7 Gazette of that year.");
    expect(markdownOf("It closed in 1887.7 Its barge", note)).toContain(
      "1887.[^7] Its barge\n\n[^7]: Gazette",
    );
    expect(markdownOf("It rose 3.7 Million", note)).toContain("3.7 Million\n\n7 Gazette");
    expect(markdownOf("boats7 and barges7", note)).toContain("boats7 and barges7");
  });
});
