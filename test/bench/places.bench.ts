import { basename, resolve } from "node:path";
import { installScribe } from "../support/product.ts";
import { openProject } from "./evidence-project.ts";
import { generateSource } from "./generated-source.ts";
import { medianMs, mustRun, printTable, timeMs } from "./measure.ts";
import { seededRandom } from "./planted-errors.ts";

const QUERIES = 40;
const SMALL_FILES = 1_000;

/** Searches for runs of the source's own words, and opens each hit: as it is, and as format 1 would have stored it. */
async function measureSource(name, addTo) {
  const project = await openProject([]);
  const { call, projectId } = project;
  let source;
  const adding = await timeMs(async () => (source = await addTo(project)));
  const sourceId = source.id;
  const words = (await call("source.readPart", { sourceId, index: 0 })).markdown.match(
    /\p{L}{4,} \p{L}{4,}/gu,
  );
  const hits = [];
  for (let query = 0; query < QUERIES; query++)
    hits.push(...(await project.search(words[Math.floor((query * words.length) / QUERIES)], { limit: 25 })));
  const locate = (places) => call("source.locate", { sourceId, places });
  const withoutOffset = hits.map(({ offset: _offset, ...place }) => place);
  const right = async (places) =>
    (await locate(places)).filter((span, index) => span?.from === hits[index].offset).length;
  const times = {
    Source: name,
    Adding: adding,
    "Adding again": await timeMs(() => addTo(project).catch(() => undefined)),
    "Finding a place": await medianMs(20, (run) => locate([hits[run]])),
    "The first with no offset": await timeMs(() => locate([withoutOffset[0]])),
    "A later one": await medianMs(20, (run) => locate([withoutOffset[run]])),
  };
  const counts = {
    Source: name,
    Hits: hits.length,
    "At their own place": await right(hits),
    "With no offset": await right(withoutOffset),
  };
  await call("source.setDetails", { sourceId, changes: { kind: null } });
  times["Reading again"] = await timeMs(() => call("sources.reread", { projectId }));
  await project.remove();
  return { times, counts };
}

async function timeFolder(random) {
  const scribe = installScribe();
  const files = Array.from({ length: SMALL_FILES }, (_, index) =>
    scribe.file(`${index}.txt`, generateSource(1_000, random)),
  );
  const add = () => timeMs(() => mustRun(scribe, "add-source", ...files));
  const times = { Files: SMALL_FILES, Adding: await add(), "Adding again": await add() };
  await scribe.remove();
  return times;
}

/** Finding places, reading a source again, and adding it twice. With --source, on that file, of any kind. */
export default async function places({ manuscripts, options }) {
  const random = seededRandom(7);
  const measured = [];
  if (options.source) {
    const file = { name: basename(options.source), path: resolve(options.source) };
    measured.push(
      await measureSource(file.name, ({ call, projectId }) => call("source.import", { projectId, file })),
    );
  }
  for (const { name, markdown } of options.source ? [] : manuscripts)
    measured.push(await measureSource(name, ({ add }) => add("source.import", "Source.txt", markdown)));
  printTable(
    "Places, ms",
    measured.map(({ times }) => times),
  );
  printTable(
    "Search hits that open their own place",
    measured.map(({ counts }) => counts),
  );
  if (!options.source) printTable("scribe add-source, ms", [await timeFolder(random)]);
}
