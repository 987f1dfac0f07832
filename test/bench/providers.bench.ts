import { join } from "node:path";
import { put } from "../support/pi-files.ts";
import { installScribe } from "../support/product.ts";
import { asOllama, startFront } from "../support/provider-front.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { report } from "../support/scripts.ts";
import { mustRun, printTable, timeMs } from "./measure.ts";

const MAX_CHARACTERS = 1_500_000;

function limitingEveryOther() {
  let requests = 0;
  const error = { message: "Check your billing details. Please retry in 0.01s." };
  return () => (requests++ % 2 === 0 ? { status: 429, json: { error } } : undefined);
}

async function timeReview(markdown, handle, { isProxied = false } = {}) {
  const model = await startScriptedModel(() => report());
  const front = await startFront(model, handle);
  const scribe = installScribe();
  const baseUrl = isProxied ? "http://provider.invalid/v1" : front.baseUrl;
  if (isProxied) scribe.env.HTTP_PROXY = front.origin;
  const local = { baseUrl, api: "openai-completions", apiKey: "none", models: [{ id: "reader" }] };
  put(join(scribe.dataFolder, "pi", "models.json"), { providers: { local } });
  await mustRun(scribe, "import", scribe.file("Draft.md", markdown));
  const ms = await timeMs(() => mustRun(scribe, "review", "--all"));
  await scribe.remove();
  front.close();
  model.close();
  return ms;
}

export default async function providers({ manuscripts }) {
  const rows = [];
  for (const { name, markdown } of manuscripts.filter((each) => each.markdown.length < MAX_CHARACTERS)) {
    rows.push({
      Manuscript: name,
      Plain: await timeReview(markdown, () => undefined),
      Ollama: await timeReview(
        markdown,
        asOllama(() => 32_768),
      ),
      "Through a proxy": await timeReview(markdown, () => undefined, { isProxied: true }),
      "Half of requests limited": await timeReview(markdown, limitingEveryOther()),
    });
  }
  printTable("scribe review with a stand-in for each kind of provider, which answers at once, ms", rows);
}
