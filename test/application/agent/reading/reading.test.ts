import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { valueOf } from "../../../support/blocks.ts";
import { runAgent } from "../../../support/running-agent.ts";
import {
  bookOf,
  isSummary,
  paragraphsRead,
  quietReader,
  READ,
  tokensIn,
  WAIT,
  withUsage,
} from "../../../support/scripts.ts";
import { projectId } from "../../../support/storage.ts";
import { BOTH_STORES } from "../../../support/vault.ts";

const ALL = { type: "all" };
const SMALL = { model: { contextWindow: 8_192 } };
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const HUGE_BLOCK = upTo(1_500)
  .map((index) => `Sentence ${index} runs on.`)
  .join(" ");
const sentencesRead = (requests) =>
  requests
    .flatMap(({ results, message }) => (results.at(-1) ?? message).match(/(?<=[ …])\d+(?= )/g) ?? [])
    .map(Number);

/** Reads for as long as it is told that there is more. */
const keenReader = (request) =>
  request.turn > 0 && request.results.at(-1)?.includes("call read_document again")
    ? READ
    : quietReader(request);

describe("reading", () => {
  it.each([30, 3_000])("adds under 2,000 tokens for one edit in %i paragraphs", async (paragraphs) => {
    const agent = await runAgent(bookOf(paragraphs), quietReader);
    await agent.start();
    await agent.write(20, "A first edit.");
    const before = tokensIn(agent.requests.at(-1));
    await agent.write(25, "A long paragraph. ".repeat(270));
    expect(agent.requests.at(-1).results[0].match(/A long paragraph/g)).toHaveLength(270);
    expect(tokensIn(agent.requests.at(-1)) - before).toBeLessThan(2_000);
  });

  it("adds under 2,000 tokens for a huge new paragraph, beside a full list of house rules", async () => {
    const agent = await runAgent(bookOf(5), keenReader);
    await agent.start();
    const rules = upTo(60).map((index) => `Rule ${index}: leave my commas and my dashes alone.`);
    agent.storage.stores.lists.write(projectId, "houseRules", rules);
    await agent.write(1, "A first edit.");
    const before = agent.requests.at(-1);
    await agent.write(2, HUGE_BLOCK);
    const after = agent.requests.at(-1);
    expect(tokensIn(after) - tokensIn(before)).toBeLessThan(2_000);
    expect(JSON.stringify(after.body).match(/Rule 59/g)).toHaveLength(1);
    expect(after.results[0]).toMatch(/Sentence 0 runs.*long paragraph.*cursor "/s);
    expect(valueOf(await agent.call("review.estimate")).words).toBe(6_000);

    await agent.write(1, "A second edit.");
    expect(sentencesRead(agent.requests.slice(-2))).toContain(300);
  });

  it("takes a huge block in parts, and afterwards only the part that changes", async () => {
    const agent = await runAgent(HUGE_BLOCK, withUsage(quietReader), SMALL);
    await agent.start(ALL);
    expect(new Set(sentencesRead(agent.requests)).size).toBe(1_500);
    expect(valueOf(await agent.call("review.estimate")).words).toBe(0);

    const sent = agent.requests.length;
    await agent.write(0, HUGE_BLOCK.replace("Sentence 700 runs", "Sentence 700 limps"));
    const pages = agent.requests.slice(sent).flatMap(({ results }) => results);
    expect(pages).toEqual([expect.stringContaining("700 limps")]);
    expect(pages[0].length).toBeLessThan(1_000);
  });

  it.each(BOTH_STORES)(
    "shows only the change in a long paragraph that was reviewed before a restart (%s)",
    async (_name, openStores) => {
      const agent = await runAgent(HUGE_BLOCK, quietReader, { stores: openStores() });
      await agent.start(ALL);
      await agent.launch();
      await agent.draft.rewrite(0, HUGE_BLOCK.replace("Sentence 700 runs", "Sentence 700 limps"));
      const sent = agent.requests.length;
      await agent.start();
      const pages = agent.requests.slice(sent).flatMap(({ results }) => results);
      expect(pages).toEqual([expect.stringContaining("700 limps")]);
      expect(pages[0].length).toBeLessThan(1_000);
    },
  );

  it("does not count a page as reviewed when the model waits in the turn that asks for it", async () => {
    const hasty = { calls: [...READ.calls, ...WAIT.calls] };
    const agent = await runAgent("A whale.", () => hasty);
    expect(await agent.start()).toMatchObject({ status: "waiting" });
    expect(agent.requests.map(({ results }) => results)).toEqual([
      [],
      [expect.stringContaining("A whale."), expect.stringContaining("Check it")],
    ]);
  });

  it("reaches the text around the caret when edits have taken a small model's one page", async () => {
    const agent = await runAgent(bookOf(100), quietReader, SMALL);
    const { documentId, blocks } = agent.draft;
    await agent.draft.rewrite(1, "Changed.");
    await agent.start({ type: "caret", documentId, blockId: blocks[81].block.id });
    expect(paragraphsRead(agent.requests)).toContain(80);
  });

  it("follows a cursor through a huge block", async () => {
    const script = ({ turn, results }) => {
      const cursor = /cursor "(.*)"/.exec(results.at(-1))?.[1];
      return turn === 0 || cursor ? { calls: [["read_document", { document: "Draft", cursor }]] } : WAIT;
    };
    const agent = await runAgent(HUGE_BLOCK, script);
    await agent.start();
    expect(sentencesRead(agent.requests)).toEqual(upTo(1_500));
  });

  it("fits a model with 8k tokens, and leaves it room to answer", async () => {
    const batches = [READ, { calls: [["read", { path: "sources/long.md" }]] }];
    const script = (request) => (isSummary(request) ? quietReader(request) : (batches[request.turn] ?? WAIT));
    const agent = await runAgent(bookOf(60), withUsage(script), SMALL);
    writeFileSync(
      join(agent.pi.assignment.workspace, "sources", "long.md"),
      "A line of the source.\n".repeat(5_000),
    );
    expect(await agent.start()).toMatchObject({ status: "waiting" });

    expect(agent.requests.flatMap(({ results }) => results).join()).toMatch(/Go on with offset \d+/);
    expect(Math.max(...agent.requests.map(tokensIn))).toBeLessThan(8_192 - 500);
    expect(Math.min(...agent.requests.map(({ body }) => body.max_tokens ?? Infinity))).toBeGreaterThan(400);
  });
});
