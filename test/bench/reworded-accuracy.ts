// The part of evidence-accuracy that measures the checks of figures, dates and names on reworded sentences.
import { readFileSync } from "node:fs";
import { byHalves } from "./by-halves.ts";
import { openProject } from "./evidence-project.ts";
import { printTable } from "./measure.ts";
import { seededRandom, withChangedFigure } from "./planted-errors.ts";
import { PLANTED_FIGURES, PLANTED_WORDS, plantedIn } from "./planted-kinds.ts";

/** WiCE has few supported claims, so each gets every kind of error more than once. */
const ROUNDS = 2;
const CHOICE = /\{(.*?)\|(.*?)\}/g;
const SMALL_NUMBERS =
  `one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
  seventeen eighteen nineteen twenty`.split(/\s+/);

/** The other built-in checks also speak of a sentence that is copied. */
export const isAboutFacts = ({ title }) => /^(?:Is .* right\? )?The source has /.test(title);

const plain = (words) =>
  String(SMALL_NUMBERS.indexOf(words.toLowerCase()) + 1 || words)
    .toLowerCase()
    .replace(/[,£$]|(?<=\d)(?:st|nd|rd|th|m\b| million)/g, "");

/** Gives each case its cards. A case is `{ number, text }`, and if it is faulty has `mistakes: [{ truth, wrong }]`. */
async function checked(sources, cases) {
  const found = await (await openProject(sources)).check({ ...cases.map(({ text }) => text) });
  return cases.map((each, index) => ({ ...each, cards: found[index] ?? [] }));
}

const isOn = ({ quote }, { wrong }) => quote.includes(wrong.replace(/^[£$]/, "")) || wrong.includes(quote);

/** A wrong unit is found by a card on its number. */
const isCaught = ({ cards, mistakes, isUnit }) =>
  cards.filter(isAboutFacts).some((card) => isUnit || mistakes.some((mistake) => isOn(card, mistake)));

export const row = (measure, cases, test) =>
  byHalves(
    measure,
    cases.map((each) => ({ ...each, is: test(each) })),
  );
const hasCard = ({ cards }) => cards.some(isAboutFacts);

function editRows(cases) {
  const cards = cases.flatMap((each) => each.cards.filter(isAboutFacts).map((card) => ({ ...each, card })));
  const isRight = ({ card, mistakes = [] }) =>
    mistakes.some(({ truth }) => plain(card.replacement).endsWith(plain(truth)));
  const isEdit = ({ card }) => card.kind === "edit";
  return [row("A card is an edit", cards, isEdit), row("An edit is right", cards.filter(isEdit), isRight)];
}

export async function rewordedClaims(claims, sources) {
  const supported = claims.filter(({ label }) => label === "supported");
  const faulty = (number, { kind, truth, wrong, text }) => {
    const mistakes =
      kind === "two figures swapped"
        ? [
            { truth, wrong },
            { truth: wrong, wrong: truth },
          ]
        : [{ truth, wrong }];
    return { kind, number, text, mistakes };
  };
  const first = seededRandom(7);
  const changed = supported.flatMap(({ number, claim }) => {
    const planted = withChangedFigure(claim, first);
    return planted ? faulty(number, { ...planted, kind: "changed" }) : [];
  });
  const random = seededRandom(13);
  const kinds = {
    ...PLANTED_FIGURES,
    "another name from the passage": PLANTED_WORDS["another name from the passage"],
  };
  const planted = Array.from({ length: ROUNDS }, () =>
    supported.flatMap(({ number, claim, evidence }) =>
      plantedIn(claim, evidence.join("\n\n"), random, kinds).map((each) => faulty(number, each)),
    ),
  ).flat();
  const asWritten = claims.map(({ number, claim, label }) => ({ kind: label, number, text: claim }));
  const cases = await checked(sources, [...asWritten, ...changed, ...planted]);
  const ofKind = (...wanted) => cases.filter(({ kind }) => wanted.includes(kind));
  printTable("WiCE: wrong figures, dates and names", [
    row("Any check fires on a supported claim", ofKind("supported"), ({ cards }) => cards.length > 0),
    row("A figure or name is queried in a supported claim", ofKind("supported"), hasCard),
    row("… in a partly supported claim", ofKind("partially_supported"), hasCard),
    row("A figure changed in a supported claim is found", ofKind("changed"), isCaught),
    ...Object.keys(kinds).map((kind) => row(`Found: ${kind}`, ofKind(kind), isCaught)),
    row("Found: figures of all these kinds", ofKind(...Object.keys(PLANTED_FIGURES)), isCaught),
    ...editRows(ofKind("supported", "changed", ...Object.keys(kinds))),
  ]);
}

/** Each source of a file in ./rewordings, with its sentences in their true and their faulty forms. */
export function sectionsOf(half, number, darwin) {
  const file = readFileSync(new URL(`rewordings/${half}-half.txt`, import.meta.url), "utf8");
  return file
    .split(/^# /m)
    .slice(1)
    .map((section) => {
      const [title, ...lines] = section.split("\n");
      const marked = (mark) => lines.filter((line) => line.startsWith(mark)).map((line) => line.slice(2));
      const isBook = marked(">").length === 0;
      const cases = marked("-").flatMap((line) => {
        const mistakes = Array.from(line.matchAll(CHOICE), ([, truth, wrong]) => ({ truth, wrong }));
        const isUnit = /[\d\w] \{(?:feet|metres|km|years)\|/.test(line);
        const right = { number, isBook, text: line.replace(CHOICE, "$1"), isDerived: mistakes.length === 0 };
        return right.isDerived
          ? [right]
          : [right, { number, isBook, isUnit, mistakes, text: line.replace(CHOICE, "$2") }];
      });
      return {
        source: [`${title}.md`, isBook ? darwin : [`# ${title}`, ...marked(">")].join("\n\n")],
        cases,
      };
    });
}

export async function rewordings(darwin) {
  const cases = [];
  for (const { source, cases: some } of [
    ...sectionsOf("tuning", 0, darwin),
    ...sectionsOf("other", 1, darwin),
  ])
    cases.push(...(await checked([source], some)));
  const faulty = cases.filter(({ mistakes }) => mistakes);
  const right = cases.filter(({ mistakes }) => !mistakes);
  printTable("Model-written rewordings", [
    row(
      "An error is found, in a rewording of Darwin",
      faulty.filter(({ isBook }) => isBook),
      isCaught,
    ),
    row(
      "… of a short report",
      faulty.filter(({ isBook }) => !isBook),
      isCaught,
    ),
    row(
      "A true rewording is queried",
      right.filter(({ isDerived }) => !isDerived),
      hasCard,
    ),
    row(
      "… or a figure worked out or from elsewhere",
      right.filter(({ isDerived }) => isDerived),
      hasCard,
    ),
    ...editRows(cases),
  ]);
}
