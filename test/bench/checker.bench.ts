// npm run bench -- checker --checker FOLDER
import { openCheckedProject } from "./checker-project.ts";
import { generateSource } from "./generated-source.ts";
import { median, percentile, printTable, timeMs } from "./measure.ts";
import { seededRandom } from "./planted-errors.ts";
import { sectionsOf } from "./reworded-accuracy.ts";

const OTHER_WORDS = [2_000, 50_000];
const SENTENCES = 20;

/** The sentences reword short reports, which lie among so many other words of sources. */
async function timeChecker(folder, otherWords) {
  const reports = sectionsOf("tuning", 0, "").filter(({ source: [, text] }) => text);
  const sentences = reports
    .flatMap(({ cases }) => cases.flatMap(({ text, mistakes }) => (mistakes ? [] : text)))
    .slice(-SENTENCES);
  const sources = [
    ...reports.map(({ source }) => source),
    ["Other.md", generateSource(otherWords, seededRandom(3))],
  ];
  const project = await openCheckedProject(folder, sources);
  let drafts = 0;
  const write = (text) => project.add("document.import", `${drafts++}.md`, text);
  const judge = async (text) => (await write(text), timeMs(() => project.read()));
  async function verdicts() {
    const tally = await project.call("provenance.tally", { projectId: project.projectId });
    return Object.values(tally.verdicts).reduce((sum, count) => sum + count, 0);
  }

  const reading = await timeMs(() => project.read({ isSourcesOnly: true }));
  const loading = await judge("Anna Keller was the first to map the glacier, in 1934.");
  const [judging, passages, searching] = [[], [], []];
  for (const sentence of sentences) {
    const before = await verdicts();
    const ms = await judge(sentence);
    // One that is too far from its passage never reaches the slow model.
    if ((await verdicts()) > before) judging.push(ms);
    passages.push(await timeMs(() => project.search(sentence, { limit: 5, isClaim: true })));
    searching.push(await timeMs(() => project.search(sentence.split(" ").slice(1, 4).join(" "))));
  }
  await write("Her notes say that the glacier covers less ground than it did.");
  const step = project.read();
  const saving = await timeMs(() => write("Meanwhile"));
  await step;
  await project.add("source.import", "Note.md", "Hello, world.");
  const newSource = await timeMs(() => project.read());
  const command = await timeMs(() => project.check({}));
  return {
    "Words of sources": otherWords,
    "Reading them": reading,
    "First sentence": loading,
    "A changed sentence": median(judging),
    "… p95": percentile(judging, 0.95),
    Passages: median(passages),
    Search: median(searching),
    "A commit meanwhile": saving,
    "A source of 13 bytes": newSource,
    "scribe check, cached": command,
  };
}

export default async function checker({ options }) {
  if (!options.checker)
    return console.log("\nchecker needs --checker FOLDER, a copy of the checker's files.");
  const rows = [];
  for (const words of OTHER_WORDS) rows.push(await timeChecker(options.checker, words));
  printTable("The on-device checker, in ms", rows);
}
