import { readFileSync } from "node:fs";
import { installScribe } from "../support/product.ts";
import { openProject } from "./evidence-project.ts";
import { generateSource } from "./generated-source.ts";
import { mustRun, printTable, timeMs } from "./measure.ts";
import { seededRandom } from "./planted-errors.ts";

const SIZES = [
  { draft: 84_700, sources: 124_000 },
  { draft: 847_000, sources: 1_240_000 },
];
const WORDS_A_FILE = 31_000;
const FINDINGS = 2_000;

const wordsIn = (text) => text.split(/\s+/).length;

/** Files of so many words in all, going round the text as often as it takes. */
function filesOf(text, words, rewrite) {
  const paragraphs = text.split(/\n\s*\n/);
  const files = [];
  for (let [next, total] = [0, 0]; total < words; next++) {
    const paragraph = rewrite(paragraphs[next % paragraphs.length]);
    (files[Math.floor(total / WORDS_A_FILE)] ??= []).push(paragraph);
    total += wordsIn(paragraph);
  }
  return files.map((each) => each.join("\n\n"));
}

/** The sources get a figure in each paragraph. One paragraph of the draft in four quotes them, and one gives a figure. */
function projectOf(size, manuscript, source, random) {
  const sentences = [];
  const sources = filesOf(source, size.sources, (paragraph) => {
    const words = paragraph.split(/\s+/).slice(0, 16);
    if (words.length < 16) return paragraph;
    sentences.push({ words, figure: 100 + random(800) });
    return `${paragraph} They counted ${sentences.at(-1).figure} ${words.slice(6).join(" ")}.`;
  });
  const drafts = filesOf(manuscript, size.draft, (paragraph) => {
    const { words, figure } = sentences[random(sentences.length)];
    const additions = [
      ` As the author writes, “${words.join(" ")}”.`,
      ` Of ${words.slice(11).join(" ")} there were ${figure}, ${words.slice(6, 9).join(" ")}.`,
    ];
    return paragraph + (additions[random(4)] ?? "");
  });
  return { sources, drafts };
}

async function timeChecks({ sources, drafts }, article) {
  const project = await openProject(sources.map((text, index) => [`${index}.md`, text]));
  const { call, projectId } = project;
  for (const [index, text] of drafts.entries()) await project.add("document.import", `${index}.md`, text);
  const check = () => timeMs(() => call("checks.run", { projectId, openInEachDocument: 30 }));
  const checkWith = async (operation, name, text) => (await project.add(operation, name, text), check());
  const times = {
    Indexing: await timeMs(() => project.search("first")),
    "First check": await check(),
    "A new paragraph": await checkWith("document.import", "New.md", "They counted 46 of the 210 boats."),
    "A source of 13 bytes": await checkWith("source.import", "Note.md", "Hello, world."),
    "A source of 5,000 words": await checkWith("source.import", "Article.md", article),
  };
  await project.remove();
  return times;
}

async function timeCommand(random) {
  const scribe = installScribe();
  const sentences = generateSource(FINDINGS * 20, random).split(/(?<=\.)\s+/);
  const misquoted = sentences.map((text) => `She wrote “${text.replace(/^((?:\S+ ){9})\S+/, "$1wrong")}”`);
  await mustRun(scribe, "add-source", scribe.file("Source.md", sentences.join("\n\n")));
  await mustRun(scribe, "import", scribe.file("Draft.md", misquoted.join("\n\n")));
  let printed;
  const run = () => timeMs(async () => (printed = await mustRun(scribe, "check", "--json")));
  const times = { "First run": await run(), "Second run": await run() };
  await scribe.remove();
  return { Findings: JSON.parse(printed.stdout).suggestions.length, ...times };
}

/** The built-in checks, on prose that has quotations and figures. Takes --manuscript and --source. */
export default async function checks({ manuscripts, options }) {
  const random = seededRandom(5);
  const source = options.source ? readFileSync(options.source, "utf8") : generateSource(400_000, random);
  const article = filesOf(manuscripts.at(-1).markdown, 5_000, (paragraph) =>
    paragraph.split(" ").toReversed().join(" "),
  )[0];
  const rows = [];
  for (const size of SIZES) {
    const project = projectOf(size, manuscripts.at(-1).markdown, source, random);
    rows.push({ Draft: size.draft, Sources: size.sources, ...(await timeChecks(project, article)) });
  }
  printTable("Checking after each change, ms", rows);
  printTable("scribe check, ms", [await timeCommand(random)]);
}
