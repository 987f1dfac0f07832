// npm run bench -- judgement (--data-dir FOLDER | --server URL [--model ID] [--window TOKENS])
//   [--wice FILE] [--source ORIGIN-OF-SPECIES.md] [--only planted|wice] [--cases 40] [--keep FOLDER]
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { installScribe } from "../support/product.ts";
import { CASE_SETS } from "./judgement-cases.ts";
import { scored, scoreRows } from "./judgement-score.ts";
import { mustRun, printTable } from "./measure.ts";
import { isAboutFacts } from "./reworded-accuracy.ts";

async function useServer(piFolder, { server: baseUrl, model, window }) {
  const { data } = await (await fetch(`${baseUrl}/models`)).json().catch(() => ({}));
  const served = data?.find(({ id }) => id === model) ?? data?.[0];
  const contextWindow = Number(window ?? served?.meta?.n_ctx ?? served?.max_model_len ?? 8_192);
  const models = [{ id: model ?? served.id, contextWindow }];
  const provider = { llamacpp: "llama-cpp", library: "ollama" }[served?.owned_by] ?? "local";
  const providers = { [provider]: { baseUrl, api: "openai-completions", apiKey: "none", models } };
  mkdirSync(piFolder);
  writeFileSync(join(piFolder, "models.json"), JSON.stringify({ providers }));
  writeFileSync(join(piFolder, "settings.json"), JSON.stringify({ httpIdleTimeoutMs: "disabled" }));
}

async function useModel(scribe, options) {
  const piFolder = join(scribe.dataFolder, "pi");
  if (options.server) return useServer(piFolder, options);
  // Not a copy: a sign-in that is renewed during the run must stay good in the writer's own folder.
  symlinkSync(resolve(options["data-dir"], "pi"), piFolder, "junction");
  Object.assign(scribe.env, { ...process.env, ...scribe.env });
}

function tokensSpent({ dataFolder }) {
  using database = new DatabaseSync(join(dataFolder, "scribe.sqlite3"), { readOnly: true });
  return database.prepare("SELECT total(tokens) AS tokens FROM spending").get().tokens;
}

async function judge(scribe, name, options) {
  const set = CASE_SETS[name](options);
  const cases = set.cases.slice(0, Number(options.cases ?? Infinity));
  await useModel(scribe, options);
  await mustRun(scribe, "add-source", ...set.sources.map((each) => scribe.file(...each)));
  const drafts = Array.from(
    Map.groupBy(cases, ({ document }) => document),
    ([title, some]) => scribe.file(`${title}.md`, some.map(({ text }) => text).join("\n\n")),
  );
  await mustRun(scribe, "import", ...drafts);

  const startedAt = performance.now();
  const { stdout, stderr } = await scribe.run("review", "--all", "--json");
  const Seconds = (performance.now() - startedAt) / 1_000;
  if (!stdout) throw new Error(stderr);
  const review = JSON.parse(stdout);
  const checks = JSON.parse((await mustRun(scribe, "check", "--json")).stdout).suggestions;
  const results = scored(cases, review, checks.filter(isAboutFacts));
  if (options.keep) {
    mkdirSync(options.keep, { recursive: true });
    writeFileSync(join(options.keep, `${name}.json`), JSON.stringify({ results, ...review }, null, 2));
  }

  printTable(`Judgement: ${name}`, scoreRows(results));
  const Tokens = tokensSpent(scribe);
  printTable("What it took", [
    {
      "Pages unanswered": Number(/no report on (\d+) page/.exec(stderr)?.[1] ?? 0),
      "The model's cards": review.suggestions.filter(({ author }) => author.kind === "model").length,
      Tokens,
      "For a claim": Tokens / cases.length,
      Seconds,
    },
  ]);
  if (stderr) console.log(`\n${stderr.trim()}`);
}

/** Scores a real model through `scribe review --all`. A hosted one is paid for as any review is. */
export default async function judgement({ options }) {
  if (!options.server && !options["data-dir"])
    return console.log("\njudgement needs a model: --data-dir FOLDER or --server URL.");
  const names = ["planted", ...(options.wice ? ["wice"] : [])];
  if (options.only && !names.includes(options.only))
    throw new Error("--only takes planted, or wice together with --wice FILE.");
  for (const name of options.only ? [options.only] : names) {
    const scribe = installScribe();
    await judge(scribe, name, options).finally(() => scribe.remove());
  }
}
