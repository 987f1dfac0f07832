// npm run bench -- evidence-accuracy --wice FILE.jsonl --source BOOK.md --manuscript UNRELATED.md
import { readFileSync } from "node:fs";
import { byHalves } from "./by-halves.ts";
import { openProject } from "./evidence-project.ts";
import { printTable } from "./measure.ts";
import {
  quotationsOf,
  seededRandom,
  sentencesIn,
  withChangedFigure,
  withMisspeltNames,
} from "./planted-errors.ts";
import { isAboutFacts, rewordedClaims, rewordings } from "./reworded-accuracy.ts";
import { lettersOf, readWice, searchForSupport } from "./wice.ts";

const PLANTED_QUOTATIONS = 400;

const asDrafts = (prefix, texts) =>
  Object.fromEntries(texts.map((text, index) => [`${prefix}${index}`, text]));

async function wice(path) {
  const { claims, sources } = readWice(path);
  const project = await openProject(sources);
  const searched = await searchForSupport(project, claims);
  await project.remove();
  const row = (measure, cases, test) =>
    byHalves(
      measure,
      cases.map((each) => ({ ...each, is: test(each) })),
    );
  printTable("WiCE, every cited page in one project", [
    row("A supporting passage is first", searched, ({ rank }) => rank === 0),
    row("… is in the top five", searched, ({ rank }) => rank >= 0),
    row("… is shown in the Evidence tab", searched, ({ isShown }) => isShown),
    ...(await reopenings(claims, sources)),
  ]);
  await rewordedClaims(claims, sources);
}

/** Records a verdict on every claim, and then adds the pages that half of them cite. */
async function reopenings(claims, sources) {
  const project = await openProject([]);
  const { call, projectId } = project;
  const documentIds = [];
  for (const { number, claim } of claims) {
    const { id: documentId } = await project.add(
      "document.import",
      `${number}.md`,
      claim.replace(/[*_[\]<]/g, ""),
    );
    const [{ block }] = JSON.parse((await call("document.open", { documentId })).blocksJson);
    const anchor = { blockId: block.id, quote: block.content[0].text, prefix: "", suffix: "" };
    await call("claims.record", {
      documentId,
      anchor,
      readRevision: 1,
      verdict: "not_found",
      quotes: [],
      note: "",
      model: "",
    });
    documentIds.push(documentId);
  }
  const isAdded = (number) => number % 4 < 2;
  for (const [name, markdown] of sources.filter((_, number) => isAdded(number)))
    await project.add("source.import", name, markdown);
  const query = {
    projectId,
    documentId: documentIds[0],
    isWholeProject: true,
    mark: "stale",
    limit: claims.length,
  };
  const reopened = new Set((await call("claims.list", query)).entries.map(({ documentId }) => documentId));
  await project.remove();
  const cases = claims.map(({ number, label }) => ({ number, label, is: reopened.has(documentIds[number]) }));
  return [
    byHalves(
      "A claim is reopened by a page that supports it",
      cases.filter(({ number, label }) => isAdded(number) && label !== "not_supported"),
    ),
    byHalves(
      "… by any of the pages that half the other claims cite",
      cases.filter(({ number }) => !isAdded(number)),
    ),
  ];
}

async function planted(markdown) {
  const random = seededRandom(11);
  const sentences = sentencesIn(markdown);
  const pick = (items) => items[random(items.length)];
  const quotations = Array.from({ length: PLANTED_QUOTATIONS }, () =>
    quotationsOf(pick(sentences), pick(pick(sentences).match(/\b[a-z]{2,}\b/g) ?? ["indeed"]), random),
  ).filter(({ truth, wrong }) => lettersOf(truth) !== lettersOf(wrong));
  const figures = sentences.flatMap((sentence) => withChangedFigure(sentence, random) ?? []);
  const framed = (words) => `The author holds that “${words}”, and goes on from there.`;
  const found = await (
    await openProject([["Source.md", markdown]])
  ).check({
    ...asDrafts(
      "wrong",
      quotations.map(({ wrong }) => framed(wrong)),
    ),
    ...asDrafts(
      "fair",
      quotations.map(({ fair }) => framed(fair)),
    ),
    ...asDrafts(
      "figure",
      figures.map(({ text }) => text),
    ),
    copy: markdown,
  });
  const row = (measure, prefix, cases, test) =>
    byHalves(
      measure,
      cases.map(({ truth }, number) => ({
        number,
        is: (found[prefix + number] ?? [])
          .filter((card) => prefix !== "figure" || isAboutFacts(card))
          .some(({ replacement }) => test(lettersOf(replacement), lettersOf(truth))),
      })),
    );
  printTable("Errors planted in passages of the source", [
    row("A misquotation is found", "wrong", quotations, () => true),
    row("… and its edit is the true wording", "wrong", quotations, (edit, truth) => edit === truth),
    row("A check fires on a fair quotation", "fair", quotations, () => true),
    row("A changed figure is found", "figure", figures, () => true),
    row("… and its edit is the true figure", "figure", figures, (edit, truth) => edit.includes(truth)),
  ]);
  const alarms = (found.copy ?? []).filter((card) => card.kind === "edit" || isAboutFacts(card));
  console.log(`\nAlarms on the source checked against itself, but for copying: ${alarms.length}`);
  for (const { title } of alarms) console.log(`  ${title}`);
}

async function unrelated(source, { name, markdown }) {
  const { Book: alarms = [] } = await (await openProject([["Source.md", source]])).check({ Book: markdown });
  const words = markdown.split(/\s+/).length;
  printTable("A book that does not rest on the source", [
    {
      Book: name,
      Words: words,
      Alarms: alarms.length,
      "In 10,000 words": ((alarms.length / words) * 10_000).toFixed(2),
    },
  ]);
  for (const { quote, title } of alarms) console.log(`  ${quote}: ${title}`);
}

async function misspelt({ markdown }) {
  const { slips, text } = withMisspeltNames(markdown, seededRandom(5));
  const { Book: found = [] } = await (await openProject([])).check({ Book: text });
  const isFixed = ({ truth, wrong }) =>
    found.some(({ quote, replacement }) => quote === wrong && replacement === truth);
  const cases = slips.map((slip, number) => ({ number, is: isFixed(slip) }));
  printTable("Names mistyped in that book", [byHalves("The slip is found, with the true name", cases)]);
}

export default async function evidenceAccuracy({ options, manuscripts }) {
  if (!options.wice && !options.source)
    console.log("\nevidence-accuracy needs --wice FILE or --source FILE.");
  if (options.wice) await wice(options.wice);
  if (!options.source) return;
  const source = readFileSync(options.source, "utf8");
  await planted(source);
  await rewordings(source);
  if (!options.manuscript) return;
  await unrelated(source, manuscripts[0]);
  await misspelt(manuscripts[0]);
}
