import { installScribe } from "../support/product.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { report, tokensIn } from "../support/scripts.ts";
import { mustRun, printTable, timeMs } from "./measure.ts";
import { readWice } from "./wice.ts";

const MAX_NOVEL_WORDS = 250_000;
const SENTENCES_A_FACT = 4;
const REASON = "The passages give the rest, but none of them has this part.";

export const sentencesOn = (message) =>
  Array.from(message.matchAll(/\[(s\d+)\] (.*?)(?= \[s\d+\]|$)/gm), ([, sentence, text]) => ({
    sentence,
    text,
  }));
const lastWords = (text) => text.split(" ").slice(-6).join(" ");

/** Keeps a fact from one sentence in four, if it names anybody, and leaves a note on each page. */
function novelReader({ message }) {
  // A comparison of facts is no page of a document.
  if (!message.startsWith("Document:")) return report();
  const sentences = sentencesOn(message);
  const facts = sentences
    .flatMap(({ sentence, text }) => {
      const about = /(?<=[a-z,] )[A-Z][a-z]{2,}/.exec(text)?.[0];
      return about ? { sentence, about, says: lastWords(text) } : [];
    })
    .slice(0, sentences.length / SENTENCES_A_FACT);
  return report({ facts, notes: [{ sentence: sentences[0].sentence, title: "A query", reason: REASON }] });
}

/** Doubts the claims that WiCE's labels doubt, and searches once more for each of them. */
const claimReader = (isSupported) => (request) => {
  const { agent, message, turn } = request;
  const sentences = sentencesOn(message);
  if (agent === "second-look")
    return turn > 0
      ? report()
      : { calls: [["search_sources", { queries: sentences.map(({ text }) => lastWords(text)) }]] };
  const verdicts = sentences.map(({ sentence, text }) => {
    const passages = new RegExp(String.raw`^\[(p\d+)\].*for[^)]* ${sentence}\b`, "m").exec(message)?.slice(1);
    return passages && isSupported(text)
      ? { sentence, verdict: "supported", passages }
      : { sentence, verdict: "partly_supported", passages, words: lastWords(text), reason: REASON };
  });
  return report({ verdicts });
};

async function review(script, markdown, sources = []) {
  let tokens = 0;
  const model = await startScriptedModel((request) => {
    const reply = script(request);
    const usage = {
      prompt_tokens: tokensIn(request),
      completion_tokens: Math.ceil(JSON.stringify(reply).length / 4),
    };
    tokens += usage.prompt_tokens + usage.completion_tokens;
    return { ...reply, usage };
  });
  const scribe = installScribe();
  model.configure(scribe.dataFolder);
  if (sources.length > 0) await mustRun(scribe, "add-source", ...sources.map((each) => scribe.file(...each)));
  await mustRun(scribe, "import", scribe.file("Draft.md", markdown));
  const ms = await timeMs(() => mustRun(scribe, "review", "--all"));
  await scribe.remove();
  model.close();
  return { tokens, row: { Requests: model.requests.length, Tokens: tokens, "Scribe's time, ms": ms } };
}

/** What Review all costs, at four characters a token, replies included. The claims need --wice. */
export default async function reviewAll({ manuscripts, options }) {
  const novels = [];
  for (const { name, markdown } of manuscripts) {
    const words = markdown.split(/\s+/).length;
    if (words > MAX_NOVEL_WORDS) continue;
    const { tokens, row } = await review(novelReader, markdown);
    novels.push({ Manuscript: name, ...row, "For 1,000 words": (1_000 * tokens) / words });
  }
  printTable("Review all of a novel, with a scripted model", novels);
  if (!options.wice) return;

  const { claims, sources } = readWice(options.wice);
  const supported = claims.filter(({ label }) => label === "supported");
  const script = claimReader((text) => supported.some(({ claim }) => claim.includes(text.trim())));
  const rows = [];
  for (const [Claims, chosen] of Object.entries({ Supported: supported, "All, two thirds faulty": claims })) {
    const { tokens, row } = await review(script, chosen.map(({ claim }) => claim).join("\n\n"), sources);
    rows.push({ Claims, ...row, "For a claim": tokens / chosen.length });
  }
  printTable("Review all of WiCE's claims, with a scripted model", rows);
}
