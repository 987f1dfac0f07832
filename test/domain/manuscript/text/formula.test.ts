import { isFormula } from "../../../../domain/manuscript/text/formula.ts";

const holdsFormula = (text) => {
  const [before, inside, after] = text.split("$");
  return isFormula(inside, before.at(-1), after[0]);
};

describe("what stands between two dollar signs", () => {
  it.each([
    "$x$",
    "$5$",
    "$2x$",
    "$2 + 2 = 4$",
    "$1, 2, 3$",
    "$10^3$",
    "$n$th",
    "H$_2$O",
    "5$\\times$",
    "$[0, 1)$",
    "$2 (x + 1)$",
    "$10 cm$",
    "$2 R$",
    "$7 mod 3$",
    "$2 ab + 3$",
    "$E = mc^2$",
    "$unit price times = n$",
    "$5 \\text{ or about } 6$",
    "设$x$为",
  ])("is maths in %s", (text) => expect(holdsFormula(text)).toBe(true));

  it.each([
    "$300 in constant US$,",
    "$5 (or 30 R$)",
    "$5 (30 R$)",
    "$20m of the A$",
    "$6; from 5$",
    "$5 US$",
    "$5 for _two_, or 4$",
    "$5美元或US$",
    "US$/A$",
    "5$-10$",
    "Ke$ha and A$AP",
    "$HOME/$USER",
    "($) and ($)",
    "$AAPL rose against the A$",
  ])("is prose in %s", (text) => expect(holdsFormula(text)).toBe(false));
});
