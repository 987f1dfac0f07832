import { readFileSync } from "node:fs";
import { openProject } from "./evidence-project.ts";
import { generateSource } from "./generated-source.ts";
import { median, percentile, printTable, timeMs } from "./measure.ts";
import { seededRandom } from "./planted-errors.ts";

const SOURCE_WORDS_TO_A_DRAFT_WORD = 5;
const WORDS_A_SOURCE = 100_000;
const QUERIES = 200;

/** Searches five times as many words of sources as the longest manuscript has; with --source, copies of that file. */
export default async function evidence({ manuscripts, options }) {
  const random = seededRandom(3);
  const { markdown } = manuscripts.at(-1);
  const wanted = SOURCE_WORDS_TO_A_DRAFT_WORD * markdown.split(/\s+/).length;
  const real = options.source && readFileSync(options.source, "utf8");
  const each = real ? real.split(/\s+/).length : Math.min(WORDS_A_SOURCE, wanted);
  const texts = Array.from(
    { length: Math.round(wanted / each) || 1 },
    // Copies that were alike would be added only once.
    (_, index) => (real ? `${real}\n\n${index}` : generateSource(each, random)),
  );
  const project = await openProject(texts.map((text, index) => [`${index}.md`, text]));
  const { call, projectId } = project;

  let draft = await call("document.create", { projectId });
  async function save(text) {
    const block = {
      id: "note",
      type: "paragraph",
      props: {},
      content: [{ type: "text", text, styles: {} }],
      children: [],
    };
    const changes = { put: [{ position: "Zz", block }], remove: [] };
    const saved = await call("document.save", {
      commandId: crypto.randomUUID(),
      documentId: draft.id,
      baseRevision: draft.revision,
      changes,
      decisions: [],
    });
    draft = { ...draft, ...saved };
  }
  /** Saves every 50 ms for as long as the work takes. */
  async function row(name, work) {
    let took;
    void timeMs(work).then((ms) => (took = ms));
    const saves = [];
    do {
      saves.push(await timeMs(() => save(`Draft ${saves.length}`)));
      await new Promise((resolve) => setTimeout(resolve, 50));
    } while (took === undefined);
    return { Work: name, Took: took, "Save p50": median(saves), "Save p95": percentile(saves, 0.95) };
  }

  const check = () => call("checks.run", { projectId });
  const rows = [
    await row("Nothing", () => new Promise((resolve) => setTimeout(resolve, 1_000))),
    await row("Indexing the sources", () => project.search("first")),
  ];
  const sentences = texts
    .slice(0, 3)
    .join(" ")
    .split(/(?<=\.)\s+/)
    .filter((text) => text.split(" ").length > 10 && text.length < 2_000);
  const sentence = () => sentences[random(sentences.length)];
  const searches = [];
  for (const [name, query] of Object.entries({
    "A phrase of three words": () => sentence().split(" ").slice(3, 6).join(" "),
    "A sentence": sentence,
  })) {
    const samples = [];
    for (let run = 0; run < QUERIES; run++) samples.push(await timeMs(() => project.search(query())));
    searches.push({ Query: name, p50: median(samples), p95: percentile(samples, 0.95) });
  }
  draft = await project.add("document.import", "Book.md", markdown);
  rows.push(
    await row(`First check of ${manuscripts.at(-1).name}`, check),
    await row("A check after one edit to it", check),
  );
  await project.remove();

  const size = `${(texts.length * each).toLocaleString("en")} words of sources`;
  printTable(`Searching ${size}, ms`, searches);
  printTable("Work beside storage, and the saves made meanwhile, ms", rows);
}
