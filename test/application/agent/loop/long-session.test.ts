import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { put } from "../../../support/pi-files.ts";
import { runAgent } from "../../../support/running-agent.ts";
import {
  bookOf,
  isSummary,
  NOTES,
  quietReader,
  searchingReader,
  tokensIn,
  withUsage,
} from "../../../support/scripts.ts";

const sent = ({ body }) => JSON.stringify(body.messages).slice(0, -1);

describe("a long session", () => {
  it("of small edits stays short, being summarised now and then while the partner rests", async () => {
    const agent = await runAgent(bookOf(40), withUsage(quietReader));
    await agent.start();
    for (let cycle = 0; cycle < 40; cycle++)
      await agent.write(1 + cycle, `Version ${cycle}. ${"Other words. ".repeat(40)}`);
    expect(Math.max(...agent.requests.slice(-40).map(tokensIn))).toBeLessThan(5_500);
    expect(agent.requests.filter(isSummary).length).toBeLessThanOrEqual(8);
    expect(agent.requests.filter((request) => !isSummary(request))).toHaveLength(41);
  }, 60_000);

  it("levels off within 300 cycles, seldom breaks the cached prefix, and resumes after a restart", async () => {
    const agent = await runAgent(bookOf(40), withUsage(searchingReader), { limits: { dailyTokens: 1e9 } });
    const { workspace } = agent.pi.assignment;
    const sessions = join(workspace, ".pi", "sessions");
    put(join(workspace, "sources", "notes.md"), NOTES.repeat(3));
    const { sessionId } = await agent.start();

    const cycles = [];
    for (let cycle = 0; cycle < 300; cycle++) {
      await agent.write(1 + (cycle % 40), `Version ${cycle}. ${"Other words. ".repeat(40)}`);
      // Pi holds in memory exactly what is in this file.
      const { size } = statSync(join(sessions, readdirSync(sessions)[0]));
      cycles.push({ tokens: tokensIn(agent.requests.at(-1)), size });
    }
    const peak = (from, to, measure) => Math.max(...cycles.slice(from, to).map((each) => each[measure]));
    expect(peak(200, 300, "tokens")).toBeLessThan(peak(0, 150, "tokens") * 1.1);
    expect(peak(200, 300, "size")).toBeLessThan(peak(0, 150, "size") * 1.1);

    const turns = agent.requests.filter((request) => !isSummary(request)).map(sent);
    // Only the last two cycles are sent, so what stands before them is what can be cached.
    const settled = (request) => request.slice(0, request.indexOf("A cycle begins"));
    const breaks = turns.slice(1).filter((request, index) => !request.startsWith(settled(turns[index])));
    // One summary in ten cycles.
    expect(breaks.length).toBeLessThanOrEqual(cycles.length / 10 + 1);

    await agent.launch();
    agent.requests.length = 0;
    expect([await agent.start(), agent.requests]).toMatchObject([{ status: "waiting", sessionId }, []]);
    await agent.write(1, "One more.");
    expect(sent(agent.requests.at(-1))).toMatch(/Your job in Scribe.*So far, so good.*One more/s);
  }, 240_000);
});
