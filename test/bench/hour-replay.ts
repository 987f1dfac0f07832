// Replays an hour of writing on the manuscript given on standard input, and prints two rows as JSON.
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { Database } from "../../adapters/sqlite/database.ts";
import { sqliteStores } from "../../adapters/sqlite/stores.ts";
import { textOf } from "../../domain/manuscript/document/passage.ts";
import { settle } from "../fakes/fake-clock.ts";
import { isSummary, reportAndWait, withUsage } from "../support/scripts.ts";
import { generateManuscript } from "./manuscript.ts";

const cleanUps = [];
globalThis.afterAll = (cleanUp) => cleanUps.push(cleanUp);
const { runAgent } = await import("../support/running-agent.ts");
const { temporaryFolder } = await import("../support/temporary-folder.ts");

const HOUR_SECONDS = 3_600;
const REQUEST_MS = 4_000;
const CHARACTERS_A_TOKEN = 4;
const WORDS_A_PARAGRAPH = 80;

let seed = 7;
const random = (below) => (seed = (seed * 48_271) % 2_147_483_647) % below;

/**
 * Bursts of 5 to 40 seconds at 30 words a minute, between pauses of 2 to 30. One burst in three goes back to an
 * earlier paragraph. Each second yields a paragraph's new text, or nothing.
 */
function* writing() {
  const words = generateManuscript(5_000, 2).match(/[a-z]{3,}/g);
  const written = [[]];
  for (;;) {
    if (written.at(-1).length >= WORDS_A_PARAGRAPH) written.push([]);
    const paragraph = random(3) === 0 ? random(written.length) : written.length - 1;
    for (let second = 5 + random(36); second > 0; second--) {
      if (second % 2) written[paragraph].push(words.pop());
      yield second % 2 ? { paragraph, text: written[paragraph].join(" ") } : undefined;
    }
    for (let second = 2 + random(29); second > 0; second--) yield undefined;
  }
}

const [sent, attempts] = [[], []];
let [revision, readRevision, isAnswering] = [0, 0, false];

/**
 * Answers a page in one reply, as the prompt asks. In one cycle of three it leaves a note on the last sentence, and
 * in one of five it first looks something up. Each reply gives a fact, as a page of a novel would.
 */
function reply(request) {
  if (isSummary(request)) return { text: "Notes so far. ".repeat(100) };
  const [, sentence, words] = [...request.message.matchAll(/\[(s\d+)[^\]]*\] ([^[\n]+)/g)].at(-1);
  if (request.turn === 0 && random(5) === 0)
    return { calls: [["search_sources", { query: words.slice(0, 60) }]] };
  const facts = [{ sentence, about: words.split(" ")[0], says: words.slice(0, 40) }];
  if (random(3) > 0) return reportAndWait({ facts });
  const title = `Note ${attempts.length + 1}`;
  attempts.push({ title, wasUndisturbed: revision === readRevision });
  return reportAndWait({
    facts,
    notes: [
      {
        sentence,
        title,
        words: words.trim().split(" ").slice(-3).join(" "),
        reason: "A careful reader could take this in two ways.",
      },
    ],
  });
}

async function script(request) {
  if (request.turn === 0) readRevision = revision;
  sent.push({ request, draft: [...paragraphs] });
  isAnswering = true;
  await new Promise((resolve) => agent.storage.clock.after(REQUEST_MS, resolve));
  isAnswering = false;
  return reply(request);
}

const stores = sqliteStores(Database.open(join(temporaryFolder(), "scribe.sqlite3")));
const limits = { dailyTokens: 1e9, openSuggestions: 500 };
const agent = await runAgent(await text(process.stdin), withUsage(script), { stores, limits });
const { blocks, documentId } = agent.draft;
const paragraphs = blocks.map(({ block }) => textOf(block));
const first = Math.max(0, Math.floor(blocks.length / 2) - 8);

await agent.call("partner.start", { type: "caret", documentId, blockId: blocks[first].block.id });
const writer = writing();
for (let second = 0; second < HOUR_SECONDS; second++) {
  while (agent.state().status === "working" && !isAnswering) await settle();
  const latest = attempts.at(-1);
  if (latest)
    latest.hasLanded ??= (await agent.storage.snapshot()).suggestions.some(
      ({ title }) => title === latest.title,
    );
  const typed = writer.next().value;
  if (typed) {
    const index = (first + typed.paragraph) % blocks.length;
    await agent.draft.rewrite(index, (paragraphs[index] = typed.text));
    revision++;
  }
  await agent.storage.clock.advance(1_000);
}
await agent.call("agent.close");

function sharedPrefix(a, b) {
  let [low, high] = [0, Math.min(a.length, b.length)];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (a.slice(low, middle) === b.slice(low, middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

function row(Reading, requests, toText, landed) {
  let [previous, characters, repeated] = ["", 0, 0];
  for (const request of requests) {
    const current = toText(request);
    characters += current.length;
    repeated += sharedPrefix(previous, current);
    previous = current;
  }
  const decided = attempts.filter(({ hasLanded }) => hasLanded !== undefined);
  return {
    Reading,
    Requests: requests.length,
    "Tokens sent": Math.round(characters / CHARACTERS_A_TOKEN),
    "Repeats the last prefix, %": (100 * repeated) / characters,
    "Suggestions that land, %": (100 * decided.filter(landed).length) / decided.length,
  };
}

/** The same cycles at their cheapest: no history and no summaries, the whole draft, and void after any typing. */
const wholeDocument = ({ request: { body }, draft }) =>
  JSON.stringify([body.tools, body.messages[0]]) + draft.join("\n\n");

const asSent = ({ request: { body } }) => JSON.stringify([body.tools, body.messages]);
const turns = sent.filter(({ request }) => !isSummary(request));
console.log(
  JSON.stringify([
    row("What changed (measured)", sent, asSent, ({ hasLanded }) => hasLanded),
    row("Whole document (computed)", turns, wholeDocument, ({ wasUndisturbed }) => wasUndisturbed),
  ]),
);
stores.close();
for (const cleanUp of cleanUps) cleanUp();
