// npm run bench -- provenance-accuracy --source origin-of-species.md --manuscript moby-dick.md --wice wice-dev.jsonl
import { readFileSync } from "node:fs";
import { openProject } from "./evidence-project.ts";
import { printTable } from "./measure.ts";
import { attribution, fairly, otherQuotation, phraseOf, withChanges } from "./planted-borrowings.ts";
import { seededRandom, sentencesIn } from "./planted-errors.ts";

const CASES = 240;
const COPIES = [
  { words: 22, changes: 0 },
  { words: 22, changes: 2 },
  { words: 32, changes: 2 },
  { words: 48, changes: 2 },
];
const CHARACTERS_MADE_AUTHORS = 8;

const isNotFound = ({ title }) => /quotation was not found/.test(title);
const isCopy = ({ title }) => /without quotation marks|copied/.test(title);
const isOurs = (card) => isNotFound(card) || isCopy(card);
const cardsOf = async (sources, drafts) => (await openProject(sources)).check(drafts);

function byHalves(measure, outcomes) {
  const half = (parity) => outcomes.filter((_, number) => number % 2 === parity);
  const share = (some) => `${some.filter(Boolean).length} of ${some.length}`;
  return { Measure: measure, "Tuning half": share(half(0)), "Other half": share(half(1)) };
}

/** Each case is a document of its own. The invented words are the manuscript's. */
async function planted(source, manuscript) {
  const random = seededRandom(3);
  const fullName = /Author: (.+)/.exec(source)[1].trim();
  const author = { fullName, name: fullName.split(" ").at(-1), title: /Title: (.+)/.exec(source)[1].trim() };
  const [theirs, others] = [
    sentencesIn(source),
    sentencesIn(manuscript).filter((each) => !/['!?]/.test(each)),
  ];
  const phrase = (sentences) => phraseOf(sentences[random(sentences.length)], 10 + random(15), random);
  const framed = (formOf, words) => (number) => formOf(number)(words(), author);
  const paragraphs = source.split(/\n\s*\n/).filter((each) => each.split(" ").length > 60);
  const copy = ({ words, changes }) => {
    const copied = phraseOf(paragraphs[random(paragraphs.length)].replace(/[*_"]/g, ""), words, random);
    return `My own view came later. Put briefly, ${withChanges(copied, changes, random)}. So much for that.`;
  };
  const sets = [
    [
      "An invented quotation that is attributed gets a note",
      isNotFound,
      framed(attribution, () => phrase(others).join(" ")),
    ],
    ["One that is somebody else's gets one", isOurs, framed(otherQuotation, () => phrase(others).join(" "))],
    ["A true quotation gets one", isOurs, framed(attribution, () => fairly(phrase(theirs), random))],
    ...COPIES.map((each) => [
      `A copy of ${each.words} words with ${each.changes} changed gets a card`,
      isCopy,
      () => copy(each),
    ]),
  ];
  const numbers = [...Array(CASES).keys()];
  const drafts = sets.flatMap(([, , draft], set) =>
    numbers.map((number) => [`${set}-${number}`, draft(number)]),
  );
  const cards = await cardsOf([["Source.md", source]], { ...Object.fromEntries(drafts), Copy: source });
  printTable(
    "Planted in drafts about the source",
    sets.map(([measure, test], set) =>
      byHalves(
        measure,
        numbers.map((number) => cards[`${set}-${number}`]?.some(test)),
      ),
    ),
  );
  console.log(`\nNotes on a draft that is the whole source: ${cards.Copy.filter(isOurs).length}`);
}

/** The book's most talkative characters each become the author of a source. */
async function dialogue(source, manuscript) {
  const speakers = Object.groupBy(
    manuscript.matchAll(/(?:said|cried) ([A-Z][a-z]+)[,.]/g),
    ([, name]) => name,
  );
  const names = Object.keys(speakers)
    .toSorted((a, b) => speakers[b].length - speakers[a].length)
    .slice(0, CHARACTERS_MADE_AUTHORS);
  const memoirs = names.map((name) => [
    `${name} 1850.md`,
    `# A memoir\n\nBy John ${name}\n\nI went to sea early.`,
  ]);
  const chapters = manuscript.split(/^(?=## )/m);
  const rows = [];
  for (const [label, sources] of [
    ["The source", [["Source.md", source]]],
    [`Memoirs by ${names.join(", ")}`, memoirs],
  ]) {
    const count = async (drafts) =>
      Object.values(await cardsOf(sources, drafts))
        .flat()
        .filter(isOurs).length;
    rows.push({
      Sources: label,
      "As one document": await count({ Book: manuscript }),
      "As chapters": await count({ ...chapters }),
    });
  }
  printTable("Notes on a novel that quotes none of them", rows);
}

async function supportedClaims(path) {
  const claims = readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  const supported = claims.flatMap(({ label, claim }, number) =>
    label === "supported" ? [[number, claim]] : [],
  );
  const sources = claims.map(({ evidence }, number) => [`${number}.md`, evidence.join("\n\n")]);
  const cards = await cardsOf(sources, Object.fromEntries(supported));
  const half = (parity) => {
    const own = supported.filter(([number]) => number % 2 === parity);
    return `${own.filter(([number]) => cards[number]?.some(isOurs)).length} of ${own.length}`;
  };
  printTable("WiCE", [
    { Measure: "A supported claim gets a note", "Tuning half": half(0), "Other half": half(1) },
  ]);
}

export default async function provenanceAccuracy({ options, manuscripts }) {
  if (options.wice) await supportedClaims(options.wice);
  if (!options.source || !options.manuscript)
    return console.log(
      "\nprovenance-accuracy needs --source FILE, with Title: and Author: lines, and --manuscript FILE.",
    );
  const source = readFileSync(options.source, "utf8");
  await planted(source, manuscripts[0].markdown);
  await dialogue(source, manuscripts[0].markdown);
}
