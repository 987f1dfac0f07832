// Runs cycles through real Pi, and prints the request size and the heap after each hundred, as JSON.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { Database } from "../../adapters/sqlite/database.ts";
import { sqliteStores } from "../../adapters/sqlite/stores.ts";
import { put } from "../support/pi-files.ts";
import { bookOf, NOTES, searchingReader, tokensIn, withUsage } from "../support/scripts.ts";

const cleanUps = [];
globalThis.afterAll = (cleanUp) => cleanUps.push(cleanUp);
const { runAgent } = await import("../support/running-agent.ts");
const { temporaryFolder } = await import("../support/temporary-folder.ts");

const stores = sqliteStores(Database.open(join(temporaryFolder(), "scribe.sqlite3")));
const agent = await runAgent(bookOf(40), withUsage(searchingReader), {
  stores,
  limits: { dailyTokens: 1e9 },
});
const { workspace } = agent.pi.assignment;
const sessions = join(workspace, ".pi", "sessions");
put(join(workspace, "sources", "notes.md"), NOTES);
await agent.start();

const rows = [];
let largest = 0;
for (let cycle = 1; cycle <= Number(process.argv[2]); cycle++) {
  await agent.write(1 + (cycle % 40), `Version ${cycle}. ${"Other words. ".repeat(40)}`);
  // What the scripted server and the test support remember is not the agent's memory.
  largest = Math.max(largest, ...agent.requests.splice(0).map(tokensIn));
  agent.notices().splice(
    0,
    agent.notices().findLastIndex(({ type }) => type === "agent.runtime"),
  );
  if (cycle % 100 > 0) continue;
  globalThis.gc();
  rows.push({
    Cycles: cycle,
    "Largest request, tokens": largest,
    "Heap, MB": process.memoryUsage().heapUsed / 1e6,
    "Transcript, KB": statSync(join(sessions, readdirSync(sessions)[0])).size / 1e3,
  });
  largest = 0;
}
console.log(JSON.stringify(rows));
await agent.call("agent.close");
stores.close();
for (const cleanUp of cleanUps) cleanUp();
