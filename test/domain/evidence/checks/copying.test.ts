import * as fc from "fast-check";
import { borrowingsIn } from "../../../../domain/evidence/checks/copying.ts";
import { fingerprintsOfPassages, FingerprintTable } from "../../../../domain/evidence/checks/fingerprints.ts";
import { quotationsOf } from "../../../../domain/evidence/checks/quoted-runs.ts";

const WORDS = Array.from(
  { length: 200 },
  (_, index) => `w${String(index).replace(/\d/g, (digit) => "bcdfghjklm"[digit])}`,
);

function copiesIn(text, ...sources) {
  const table = new FingerprintTable(
    new Map(sources.map((passages, id) => [id, fingerprintsOfPassages(passages)])),
  );
  const search = {
    echoesOf: (fingerprints) => table.echoesOf(fingerprints),
    textOf: ({ ownerId, first, last }) => sources[ownerId].slice(Math.max(0, first - 1), last + 2).join(""),
  };
  return borrowingsIn(text, [], search).flatMap(({ kind, from, to }) =>
    kind === "copied" ? text.slice(from, to) : [],
  );
}

describe("a copied run", () => {
  it("is found whole wherever it begins, wherever the passages end, and whichever inner word is changed", () => {
    const numbers = [{ max: 140 }, { min: 20, max: 60 }, { min: 8, max: 50 }, { min: 2, max: 17 }];
    return fc.assert(
      fc.property(
        ...numbers.map((range) => fc.integer({ min: 0, ...range })),
        (start, length, passageWords, changed) => {
          const passages = Object.values(
            Object.groupBy(WORDS, (_, index) => Math.floor(index / passageWords)),
          );
          const source = [...passages.map((words) => `${words.join(" ")} `), "."];
          const copy = WORDS.slice(start, start + length)
            .with(changed, "other")
            .join(" ");
          expect(copiesIn(`Here ${copy} ends it`, source)).toEqual([copy]);
        },
      ),
    );
  });

  it("is stock wording once three sources have it, unless it is long", () => {
    const [short, long] = [20, 40].map((length) => WORDS.slice(0, length).join(" "));
    const source = [`${long}.`];
    expect([copiesIn(short, source, source), copiesIn(short, source, source, source)]).toEqual([[short], []]);
    expect(copiesIn(long, source, source, source)).toEqual([long]);
  });

  it("leaves out a word that agrees by chance beyond the full stop", () => {
    const copy = `Then ${WORDS.slice(0, 20).join(" ")}.`;
    expect(copiesIn(`${copy} The end came.`, [`${copy} The rain fell.`])).toEqual([copy]);
  });

  it("needs twice as many characters in a script without spaces", () => {
    const text =
      "灯台は明治四年に建てられ、毎晩欠かさず霧鐘を鳴らし、沖を行く船乗りたちに港の方角を教え続けた。";
    expect([copiesIn(text, [text]), copiesIn(text.slice(0, 22), [text])]).toEqual([[text], []]);
  });
});

describe("the quotations of a paragraph", () => {
  const quoted = (text, isQuoted = false) =>
    quotationsOf({ text, isQuoted }).map(({ from, to }) => text.slice(from, to));

  it.each([
    ["He cites ‘the trustees’ own report’ twice.", ["the trustees’ own report"]],
    ["The ‘wild species’ suit the breeders’ art.", ["wild species"]],
    ["“It runs on to the next paragraph.", ["It runs on to the next paragraph."]],
    ["and ends here.” So she wrote.", ["and ends here."]],
    ["A 5” nail, in the '90s.", []],
  ])("are read from %s", (text, wanted) => expect(quoted(text)).toEqual(wanted));

  it("are in order and apart, whatever the marks", () => {
    const text = fc.array(fc.constantFrom(..."“”\"'‘’«»s, ".split(""), "ab")).map((parts) => parts.join(""));
    return fc.assert(
      fc.property(text, fc.boolean(), (text, isQuoted) => {
        const edges = quotationsOf({ text, isQuoted }).flatMap(({ from, to }) => [from, to]);
        expect([0, ...edges, text.length]).toEqual([0, ...edges, text.length].toSorted((a, b) => a - b));
      }),
    );
  });
});
