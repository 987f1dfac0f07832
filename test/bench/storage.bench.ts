import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { chromium } from "@playwright/test";
import Sqlite from "better-sqlite3";
import { paragraph } from "../support/blocks.ts";
import { browserOptions } from "../support/browser.ts";
import { proposalOf } from "../support/facts.ts";
import { startStorageProcess } from "../support/killable.ts";
import { installScribe } from "../support/product.ts";
import { generateManuscript } from "./manuscript.ts";
import { median, medianMs, mustRun, percentile, printTable, timeMs } from "./measure.ts";

const SAVES = 300;
const FACTS = 100_000;
const PARAGRAPH = "A sentence of ten words is saved over and over. ".repeat(6);

/** A storage process with the text imported, and a way to save its middle paragraph again. */
async function openManuscript(markdown) {
  const scribe = installScribe();
  await mustRun(scribe, "import", scribe.file("Book.md", markdown));
  const { call, kill } = await startStorageProcess(scribe.dataFolder);
  const documentId = (await call("project.open", {})).project.openDocumentId;
  const blocks = JSON.parse((await call("document.open", { documentId })).blocksJson);
  const { position, block } = blocks[blocks.length >> 1];
  let revision = 1;
  async function save() {
    const put = [{ position, block: paragraph(block.id, `${PARAGRAPH}Take ${revision}.`) }];
    const input = {
      commandId: randomUUID(),
      documentId,
      baseRevision: revision,
      changes: { put, remove: [] },
      decisions: [],
    };
    ({ revision } = await call("document.save", input));
    return revision;
  }
  return { scribe, call, kill, documentId, save };
}

async function saving(manuscripts) {
  const opened = [];
  for (const { name, markdown } of manuscripts)
    opened.push({ name, times: [], ...(await openManuscript(markdown)) });
  // Interleaved, so that every size meets the same disk and the same load.
  for (let round = 0; round < SAVES; round++)
    for (const { save, times } of opened) times.push(await timeMs(save));

  const rows = [];
  for (const { name, times, scribe, call, kill, documentId, save } of opened) {
    const during = [];
    let backupMs;
    void timeMs(() => call("backup.create")).then((ms) => (backupMs = ms));
    while (backupMs === undefined) during.push(await timeMs(save));
    const compare = { documentId, from: 1, to: await save(), limit: 200 };
    const compareMs = await medianMs(5, () => call("history.compare", compare));
    const restoreMs = await timeMs(() =>
      call("history.restore", { commandId: randomUUID(), documentId, revision: 1 }),
    );
    await kill();
    rows.push({
      Text: name,
      "Save p50": median(times),
      "Against the first": `${(median(times) / median(opened[0].times)).toFixed(2)}x`,
      "Save p95": percentile(times, 0.95),
      Backup: backupMs,
      "Save p95 during it": percentile(during, 0.95),
      "History diff": compareMs,
      Restore: restoreMs,
      "scribe doctor": await timeMs(() => mustRun(scribe, "doctor")),
    });
    await scribe.remove();
  }
  printTable("Saving one paragraph through the storage process, ms", rows);
}

/** What a writer in a short document feels of work on a long one. */
async function waiting({ name, markdown }) {
  const { scribe, call, kill, save } = await openManuscript(generateManuscript(2_000));
  async function longestSaveDuring(operation, input) {
    let [longest, isRunning] = [0, true];
    const work = call(operation, input).finally(() => (isRunning = false));
    do longest = Math.max(longest, await timeMs(save));
    while (await setTimeout(20).then(() => isRunning));
    return { longest, value: await work };
  }
  const projectId = (await call("project.open", {})).project.id;
  const file = { name: "Long.md", path: scribe.file("Long.md", markdown) };
  const imported = await longestSaveDuring("document.import", { projectId, file });
  const { id } = imported.value;
  const exported = await longestSaveDuring("document.export", { documentIds: [id], extension: "md" });
  const verified = await longestSaveDuring("maintenance.verify", null);
  await call("document.trash", { documentId: id });
  const erased = await longestSaveDuring("trash.erase", { id });
  await kill();
  await scribe.remove();
  printTable("The longest wait of a save during other work, ms", [
    {
      Text: name,
      Import: imported.longest,
      Export: exported.longest,
      Doctor: verified.longest,
      "Delete for ever": erased.longest,
    },
  ]);
}

/** Two facts a suggestion, written straight to the file: 100,000 commits of their own would take minutes. */
function plantFacts(dataFolder, documentId) {
  const sqlite = new Sqlite(join(dataFolder, "scribe.sqlite3"));
  const insert = sqlite.prepare(
    `INSERT INTO suggestion_facts (document_id, ordinal, suggestion_id, recorded_at, version, checksum, json)
     VALUES (?, ?, ?, 0, 1, ?, ?)`,
  );
  sqlite.transaction(() => {
    for (let ordinal = 1; ordinal <= FACTS; ordinal++) {
      const suggestionId = `s${String(Math.ceil(ordinal / 2)).padStart(35, "0")}`;
      const proposal = { ...proposalOf(), body: PARAGRAPH };
      const json = JSON.stringify(
        ordinal % 2 ? { type: "proposed", suggestionId, documentId, proposal } : { type: "dismissed" },
      );
      insert.run(
        documentId,
        ordinal,
        suggestionId,
        crc32([documentId, ordinal, suggestionId, json].join("\n")),
        json,
      );
    }
    sqlite.prepare("INSERT INTO fact_heads (document_id, length) VALUES (?, ?)").run(documentId, FACTS);
  })();
  sqlite.close();
}

async function opening() {
  const browser = await chromium.launch(browserOptions());
  const rows = [];
  for (const facts of [0, FACTS]) {
    const { scribe, kill, documentId } = await openManuscript(generateManuscript(2_000));
    await kill();
    if (facts > 0) plantFacts(scribe.dataFolder, documentId);
    // Repair builds the projection and the checkpoint from the facts.
    const repair = await timeMs(() => mustRun(scribe, "doctor", "--repair"));
    const storage = await medianMs(3, async () => {
      const { call, kill: end } = await startStorageProcess(scribe.dataFolder);
      await call("project.snapshot", { projectId: (await call("project.open", {})).project.id });
      await call("document.open", { documentId });
      await end();
    });
    const page = await browser.newPage();
    const launch = await timeMs(async () => {
      await page.goto(await scribe.serve());
      await page.locator(".bn-editor:focus").waitFor();
    });
    await page.close();
    await scribe.stop();
    rows.push({
      "Suggestion facts": facts,
      "Storage start to open document": storage,
      "Launch to editable": launch,
      "scribe doctor": await timeMs(() => mustRun(scribe, "doctor")),
      "scribe doctor --repair": repair,
    });
    await scribe.remove();
  }
  await browser.close();
  printTable("Opening, ms", rows);
}

export default async function storageSuite({ manuscripts }) {
  await saving(manuscripts);
  await waiting(manuscripts.at(-1));
  await opening();
}
