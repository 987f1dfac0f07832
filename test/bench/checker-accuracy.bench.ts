// npm run bench -- checker-accuracy --checker FOLDER --wice FILE.jsonl --source BOOK.md --manuscript UNRELATED.md
import { readFileSync } from "node:fs";
import { openCheckedProject } from "./checker-project.ts";
import { printTable } from "./measure.ts";
import { seededRandom } from "./planted-errors.ts";
import { PLANTED_FIGURES, PLANTED_WORDS, plantedIn } from "./planted-kinds.ts";
import { isAboutFacts, row, sectionsOf } from "./reworded-accuracy.ts";
import { readWice, searchForSupport } from "./wice.ts";

/** Of the unrelated book, one paragraph in so many is read. */
const SAMPLE = 5;

const isOwn = ({ author }) => author.name === "on-device";
const hasCard = ({ cards }) => cards.length > 0;
/** The card must be on the words that were changed. */
const finds =
  (wanted) =>
  ({ cards, wrong = "" }) =>
    cards.some(
      (card) =>
        wanted(card) && (card.quote.includes(wrong.replace(/^[£$]/, "")) || wrong.includes(card.quote)),
    );
const isFound = finds(() => true);
const isDoubted = ({ verdicts }) => verdicts.includes("contradicted");

/** Makes each case's text a document, and gives the case its cards on facts and its verdicts. */
async function judged(project, cases) {
  const { call, projectId } = project;
  const documentIds = [];
  for (const [index, { text }] of cases.entries())
    documentIds.push((await project.add("document.import", `${index}.md`, text)).id);
  await project.read();
  await call("checks.run", { projectId });
  const query = { projectId, documentId: documentIds[0], isWholeProject: true, limit: 1e6 };
  const entries = Map.groupBy((await call("claims.list", query)).entries, ({ documentId }) => documentId);
  const found = await project.check({});
  return cases.map((each, index) => ({
    ...each,
    cards: (found[index] ?? []).filter((card) => isOwn(card) || isAboutFacts(card)),
    verdicts: (entries.get(documentIds[index]) ?? []).map(({ verdict }) => verdict),
  }));
}

function plantedRows(planted) {
  const groups = {
    "wrong figures and dates": Object.keys(PLANTED_FIGURES),
    ...Object.fromEntries(Object.keys(PLANTED_WORDS).map((kind) => [kind, [kind]])),
  };
  return [
    ...Object.entries(groups).flatMap(([name, kinds]) => {
      const some = planted.filter(({ kind }) => kinds.includes(kind));
      return some.length > 0 ? row(`A card finds: ${name}`, some, isFound) : [];
    }),
    row("A card finds an error of any kind", planted, isFound),
    row(
      "… a built-in card does",
      planted,
      finds((card) => !isOwn(card)),
    ),
    row("… a card or the ledger does", planted, (each) => isFound(each) || isDoubted(each)),
  ];
}

const falseAlarmRows = (right) => [
  row("A true sentence gets a card", right, hasCard),
  row("… from the on-device checker", right, ({ cards }) => cards.some(isOwn)),
  row("… or is doubted in the ledger", right, (each) => hasCard(each) || isDoubted(each)),
];

function balancedAccuracy(cases) {
  const isCalledSupported = ({ verdicts }) =>
    verdicts.length > 0 && verdicts.every((each) => each === "supported");
  const recall = (some, isSupported) => {
    const ofLabel = some.filter(({ kind }) => (kind === "supported") === isSupported);
    return ofLabel.filter((each) => isCalledSupported(each) === isSupported).length / ofLabel.length;
  };
  const of = (some) => `${(50 * (recall(some, true) + recall(some, false))).toFixed(1)} on ${some.length}`;
  const half = (parity) => of(cases.filter(({ number }) => number % 2 === parity));
  return { Measure: "Balanced accuracy, supported or not", Tuning: half(0), Other: half(1), All: of(cases) };
}

async function wice({ checker, wice: path }) {
  const { claims, sources } = readWice(path);
  const project = await openCheckedProject(checker, sources);
  await project.read();
  const searched = await searchForSupport(project, claims);
  const random = seededRandom(13);
  const cases = await judged(
    project,
    claims.flatMap(({ number, claim, label, evidence }) => [
      { number, kind: label, text: claim },
      ...(label === "supported" ? plantedIn(claim, evidence.join("\n\n"), random) : []).map((each) => ({
        number,
        ...each,
      })),
    ]),
  );
  const asWritten = cases.filter(({ truth }) => truth === undefined);
  printTable("WiCE, with the on-device checker", [
    row("A supporting passage is first", searched, ({ rank }) => rank === 0),
    row("… is in the top five", searched, ({ rank }) => rank >= 0),
    row("… is shown under Passages", searched, ({ isShown }) => isShown),
    ...plantedRows(cases.filter(({ truth }) => truth !== undefined)),
    ...falseAlarmRows(asWritten.filter(({ kind }) => kind === "supported")),
    balancedAccuracy(asWritten),
  ]);
}

async function rewordings(checker, darwin) {
  const sections = [...sectionsOf("tuning", 0, darwin), ...sectionsOf("other", 1, darwin)];
  const random = seededRandom(3);
  const cases = sections
    .flatMap(({ cases: some }) => some)
    .flatMap(({ number, text, mistakes }) =>
      mistakes
        ? { number, text, kind: "model-written" }
        : [
            { number, text },
            ...plantedIn(text, "", random, PLANTED_WORDS).map((each) => ({ number, ...each })),
          ],
    );
  const sources = new Map(sections.map(({ source }) => source));
  const all = await judged(await openCheckedProject(checker, [...sources]), cases);
  printTable("Model-written rewordings, with the on-device checker", [
    ...plantedRows(all.filter(({ kind }) => kind)),
    ...falseAlarmRows(all.filter(({ kind }) => !kind)),
  ]);
}

async function unrelated(checker, source, { name, markdown }) {
  const text = markdown
    .split(/\n\s*\n/)
    .filter((_, index) => index % SAMPLE === 0)
    .join("\n\n");
  const [{ cards, verdicts }] = await judged(await openCheckedProject(checker, [["Source.md", source]]), [
    { text },
  ]);
  printTable("A sample of a book that does not rest on the source", [
    {
      Book: name,
      Words: text.split(/\s+/).length,
      Cards: cards.filter(isOwn).length,
      Verdicts: verdicts.length,
      Doubted: verdicts.filter((verdict) => verdict === "contradicted").length,
    },
  ]);
  for (const { quote, body } of cards.filter(isOwn)) console.log(`  ${quote} → ${body}`);
}

export default async function checkerAccuracy({ options, manuscripts }) {
  if (!options.checker)
    return console.log("\nchecker-accuracy needs --checker FOLDER, and --wice or --source.");
  if (options.wice) await wice(options);
  if (!options.source) return;
  const source = readFileSync(options.source, "utf8");
  await rewordings(options.checker, source);
  if (options.manuscript) await unrelated(options.checker, source, manuscripts[0]);
}
