import * as fc from "fast-check";
import { clausesOf } from "../../../../domain/evidence/on-device/clauses.ts";
import { choosePremise, piecesOf, textOfPremise } from "../../../../domain/evidence/on-device/premise.ts";
import { outwardFrom } from "../../../../domain/evidence/on-device/progress.ts";
import { rivalsOf } from "../../../../domain/evidence/on-device/rivals.ts";
import { sentencesToJudge, spanInProse } from "../../../../domain/evidence/on-device/statements.ts";
import {
  packVector,
  similarity,
  unpackVector,
  vectorOf,
} from "../../../../domain/evidence/on-device/vectors.ts";
import { paragraph } from "../../../support/blocks.ts";

describe("the sentences that are judged", () => {
  const judged = (text) => sentencesToJudge(paragraph("p", text)).map((each) => each.text);

  it("are finished statements", () => {
    expect(
      judged("The ferry sank in the gale. Storms wrecked 64 fishing boats. And then the rest of"),
    ).toEqual(["The ferry sank in the gale.", "Storms wrecked 64 fishing boats."]);
  });

  it.each([
    "Did the ferry sink in the gale?",
    "“The ferry sank in the gale,” she said.",
    "It sank.",
    "What a gale it was that night!",
    "Die Fähre ist im Sturm nicht gesunken.",
    "Le bac a coulé dans la tempête.",
    "Lautta upposi myrskyssä viime yönä.",
    "Паром затонул во время сильного шторма.",
    `The ferry ${"sank and ".repeat(50)}sank.`,
  ])("do not include %s", (text) => expect(judged(text)).toEqual([]));

  it("are placed in their prose past any footnote marks", () => {
    const prose = "First. The wing\uFFFC is heavier.\uFFFC";
    const sentence = { from: 7, to: prose.length, text: "The wing is heavier." };
    const { from, to } = spanInProse(prose, sentence, { from: 12, to: 19 });
    expect(prose.slice(from, to)).toBe("heavier");
  });
});

describe("clauses", () => {
  const cut = (text) => clausesOf(text).map(({ from, to }) => text.slice(from, to));

  it("are cut where a new statement begins, and not in a list", () => {
    expect(cut("The ferry carried wool, hides, and salt, but she never reached the quay.")).toEqual([
      "The ferry carried wool, hides, and salt,",
      "but she never reached the quay.",
    ]);
  });

  it("leave out whose view it is, unless that is denied", () => {
    expect(cut("Darwin noticed that the wing is lighter.")).toEqual(["the wing is lighter."]);
    expect(cut("According to the log, the ferry sank.")).toEqual(["the ferry sank."]);
    expect(cut("He never said that the ferry sank.")).toEqual(["He never said that the ferry sank."]);
  });

  it("lose no other word", async () => {
    const words = fc.array(fc.constantFrom("ferry", "sank,", "and", "the", "was", "gale;", "but"), {
      minLength: 1,
    });
    await fc.assert(fc.property(words, (some) => cut(some.join(" ")).join(" ") === some.join(" ")));
  });
});

describe("rival readings", () => {
  const claims = (clause, source) => rivalsOf(clause, source, source).map(({ kind, claim }) => [kind, claim]);

  it.each([
    ["The wing is heavier.", "Its wing is lighter.", "source's word", "The wing is lighter."],
    ["The wing is heavier.", "Its wing weighs little.", "opposite", "The wing is lighter."],
    ["Few ships returned.", "Many ships came home.", "source's word", "Many ships returned."],
    ["A thaw was likely.", "A thaw seemed unlikely.", "source's word", "A thaw was unlikely."],
    ["She didn’t sail.", "She sailed.", "denial", "She did sail."],
    ["They cannot fly.", "They fly.", "denial", "They can fly."],
    ["He found no seeds.", "He found seeds.", "denial", "He found some seeds."],
  ])("of “%s” beside “%s”", (clause, source, ...rival) => expect(claims(clause, source)).toEqual([rival]));

  it("take a denial out of the source where the clause has none", () => {
    expect(rivalsOf("She sailed.", "It blew. She never sailed.", "She never sailed.")).toMatchObject([
      { kind: "source's denial", premise: "It blew. She sailed.", claim: "She sailed." },
    ]);
  });

  it.each([
    ["The wing is heavier.", "Its wing is heavier."],
    ["She sailed to North Berwick.", "She sailed south."],
    ["She not only sailed.", "She sailed."],
  ])("are none for “%s” beside “%s”", (clause, source) => expect(claims(clause, source)).toEqual([]));
});

describe("a premise", () => {
  const pieces = piecesOf({
    text: "Wool was dear\nThe ferry sank. The ferry was red. A gale blew. Tea was had.",
  });
  const weights = new Map(Object.entries({ ferri: 1, sank: 2, gale: 2, wool: 1 }));
  const premise = (words) => textOfPremise(choosePremise(pieces, weights, words), pieces);

  it("has the sentences that add most, in the source's order, as far as there is room", () => {
    expect(premise(9)).toBe("Wool was dear. The ferry sank. A gale blew.");
    expect(premise(1)).toBe("The ferry sank.");
  });
});

it("keeps a vector through packing, at about unit length", async () => {
  const values = fc.array(fc.constantFrom(-2, -1, 1, 2), { minLength: 384, maxLength: 384 });
  await fc.assert(
    fc.property(values, (some) => {
      const vector = vectorOf(some);
      expect(similarity(vector, unpackVector(packVector(vector)))).toBeCloseTo(1, 0.7);
    }),
    { numRuns: 20 },
  );
});

it("orders blocks outwards from the caret", () => {
  expect(outwardFrom(["a", "b", "c", "d", "e"], 3).join("")).toBe("dceba");
});
