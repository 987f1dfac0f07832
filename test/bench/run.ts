// npm run bench -- [SUITE...] [--words 2000,200000] [--manuscript FILE] [--minutes 60] [--wice FILE] [--source FILE] [--checker FOLDER]
// The options of `judgement` are at the top of its file.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parseArgs } from "node:util";
import { generateManuscript } from "./manuscript.ts";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    words: { type: "string", default: "2000,20000,200000,1000000" },
    manuscript: { type: "string" },
    minutes: { type: "string", default: "12" },
    wice: { type: "string" },
    source: { type: "string" },
    checker: { type: "string" },
    "data-dir": { type: "string" },
    server: { type: "string" },
    model: { type: "string" },
    window: { type: "string" },
    only: { type: "string" },
    cases: { type: "string" },
    keep: { type: "string" },
  },
});

const manuscripts = values.manuscript
  ? [{ name: basename(values.manuscript), markdown: readFileSync(values.manuscript, "utf8") }]
  : values.words.split(",").map((words) => ({
      name: `${Number(words).toLocaleString("en")} words`,
      markdown: generateManuscript(Number(words)),
    }));

const everySuite = readdirSync(import.meta.dirname).flatMap(
  (file) => /^(.*)\.bench\.ts$/.exec(file)?.[1] ?? [],
);
for (const suite of positionals.length > 0 ? positionals : everySuite) {
  const { default: run } = await import(`./${suite}.bench.ts`);
  await run({ options: values, manuscripts });
}
