import { installScribe } from "../support/product.ts";
import { startScriptedModel } from "../support/scripted-model.ts";
import { report, tokensIn } from "../support/scripts.ts";
import { byHalves } from "./by-halves.ts";
import { openProject } from "./evidence-project.ts";
import { generateManuscript } from "./manuscript.ts";
import { medianMs, mustRun, printTable, timeMs } from "./measure.ts";
import { plantFacts, WORDS_APART } from "./planted-facts.ts";
import { sentencesOn } from "./review.bench.ts";

const SIZES = [
  { facts: 50, words: 2_000 },
  { facts: 5_000, words: 200_000 },
];
const RUNS = 9;

/** Runs Review all, and gives what the model was sent. */
async function review({ markdown, factOf }) {
  const totals = { facts: 0, tokens: 0 };
  const model = await startScriptedModel((request) => {
    const facts = sentencesOn(request.message).flatMap(({ sentence, text }) => {
      const fact = factOf(text);
      return fact ? { sentence, ...fact } : [];
    });
    const usage = {
      prompt_tokens: tokensIn(request),
      completion_tokens: Math.ceil(JSON.stringify(facts).length / 4),
    };
    totals.facts += facts.length;
    totals.tokens += usage.prompt_tokens + usage.completion_tokens;
    return { ...report({ facts }), usage };
  });
  const scribe = installScribe();
  model.configure(scribe.dataFolder);
  await mustRun(scribe, "import", scribe.file("Draft.md", markdown));
  await mustRun(scribe, "review", "--all");
  await scribe.remove();
  model.close();
  return { ...totals, messages: model.requests.map(({ message }) => message) };
}

async function recall(name, book) {
  const { facts, tokens, messages } = await review(book);
  const cases = book.plants.map(({ number, about, says, later }) => {
    const page = messages.find((message) => message.includes(later));
    if (!page) throw new Error(`No page had “${later}”.`);
    return { number, is: page.includes(`) ${about}: ${says}`) };
  });
  printTable(`${name}: contradictions planted ${WORDS_APART.toLocaleString("en")} words apart`, [
    byHalves("The earlier fact is on the page", cases),
  ]);
  const Comparisons = messages.filter((message) => sentencesOn(message).length === 0).length;
  printTable(`${name}: what that review cost`, [
    {
      Facts: facts,
      Requests: messages.length,
      Comparisons,
      "Tokens for 1,000 words": (1_000 * tokens) / book.words,
    },
  ]);
}

/** As the window and the partner call it. A tenth of the facts are about one subject. */
async function inStorage({ facts: count, words }) {
  const project = await openProject([]);
  const { call, projectId, add } = project;
  const sentences = Array.from({ length: count }, (_, n) => ({
    about: n % 10 === 0 ? "Marit Halvorsen" : `Sailor${n % 499} Berg${n % 499}`,
    says: `hauled rope ${n} in ${1800 + (n % 90)}`,
  }));
  const quoteOf = ({ about, says }) => `${about} ${says}.`;
  const paragraphs = generateManuscript(words)
    .split("\n\n")
    .filter((text) => /^\w.*\.$/.test(text));
  const ofParagraph = Map.groupBy(sentences, (_, n) => n % paragraphs.length);
  const text = paragraphs.map((each, at) => [...(ofParagraph.get(at) ?? []).map(quoteOf), each].join(" "));
  const { id: documentId } = await add("document.import", "Draft.md", text.join("\n\n"));
  const blocks = JSON.parse((await call("document.open", { documentId })).blocksJson);
  for (const [at, own] of ofParagraph) {
    const blockId = blocks[at].block.id;
    const facts = own.map((fact) => ({
      ...fact,
      anchor: { blockId, quote: quoteOf(fact), prefix: "", suffix: "" },
    }));
    await call("bookFacts.record", { documentId, facts, shown: [] });
  }
  const list = (more) => call("bookFacts.list", { projectId, query: "", limit: 60, ...more });
  const lines = sentences.slice(0, 100).map((fact) => ({ blockId: "new", text: quoteOf(fact) }));
  const times = {
    "First list": await timeMs(list),
    List: await medianMs(RUNS, () => list()),
    Search: await medianMs(RUNS, (run) => list({ query: `rope 18${run}` })),
    "Facts for a page": await medianMs(RUNS, () =>
      call("bookFacts.relevant", { projectId, documentId, lines }),
    ),
    "Plan the comparisons": await timeMs(() =>
      call("bookFacts.comparisons", { projectId, maxTokens: 8_000 }),
    ),
  };
  const listed = (await list({ limit: count })).subjects.reduce((sum, subject) => sum + subject.count, 0);
  await project.remove();
  return { Facts: listed, ...times };
}

/** Recall needs a real novel: give one with --manuscript. */
export default async function factsSuite({ manuscripts, options }) {
  const rows = [];
  for (const size of SIZES) rows.push(await inStorage(size));
  printTable("The facts of the book in storage, ms", rows);
  for (const { name, markdown } of options.manuscript ? manuscripts : []) {
    const book = plantFacts(markdown);
    if (book) await recall(name, book);
    else console.log(`${name} is too short to plant contradictions in.`);
  }
}
