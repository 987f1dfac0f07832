import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { valueOf } from "../../../support/blocks.ts";
import { runAgent } from "../../../support/running-agent.ts";
import {
  bookOf,
  isSummary,
  paragraphsRead,
  quietReader,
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

describe("reading", () => {
  it.each([30, 3_000])("adds under 2,000 tokens for one edit in %i paragraphs", async (paragraphs) => {
    const agent = await runAgent(bookOf(paragraphs), quietReader);
    await agent.start();
    await agent.write(20, "A first edit.");
    const before = tokensIn(agent.requests.at(-1));
    await agent.write(25, "A long paragraph goes on for a good while, and then some more. ".repeat(70));
    expect(agent.requests.at(-1).message.match(/A long paragraph/g)).toHaveLength(70);
    expect(tokensIn(agent.requests.at(-1)) - before).toBeLessThan(2_000);
  });

  it("takes a huge new paragraph in several cycles, each sentence once, and sends the house rules once", async () => {
    const agent = await runAgent(bookOf(5), quietReader);
    await agent.start();
    agent.storage.stores.lists.write(projectId, "houseRules", ["Leave my commas alone."]);
    const sent = agent.requests.length;
    await agent.write(2, HUGE_BLOCK);
    const pages = agent.requests.slice(sent).map(({ message }) => message.match(/(?<=Sentence )\d+/g));
    expect(pages.length).toBeGreaterThan(1);
    expect(pages.flat().map(Number)).toEqual(upTo(1_500));
    expect(JSON.stringify(agent.requests.at(-1).body).match(/my commas/g)).toHaveLength(1);
    expect(valueOf(await agent.call("review.estimate")).words).toBe(0);
  });

  it("takes a huge block in parts, and afterwards only the part that changes", async () => {
    const agent = await runAgent(HUGE_BLOCK, withUsage(quietReader), SMALL);
    await agent.start(ALL);
    expect(new Set(sentencesRead(agent.requests)).size).toBe(1_500);
    expect(valueOf(await agent.call("review.estimate")).words).toBe(0);

    const sent = agent.requests.length;
    await agent.write(0, HUGE_BLOCK.replace("Sentence 700 runs", "Sentence 700 limps"));
    const pages = agent.requests.slice(sent).map(({ message }) => message);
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
      const pages = agent.requests.slice(sent).map(({ message }) => message);
      expect(pages).toEqual([expect.stringContaining("700 limps")]);
      expect(pages[0].length).toBeLessThan(1_000);
    },
  );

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
    await agent.call("conversation.ask", { text: "Read it all.", documentId: agent.draft.documentId });
    await agent.until(() => agent.latest("agent.message").isStreaming === false && agent.requests.length > 1);
    expect(sentencesRead(agent.requests)).toEqual(upTo(1_500));
  });

  it("fits a model with 8k tokens, and leaves it room to answer", async () => {
    const batches = [{ calls: [["read", { path: "sources/long.md" }]] }];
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
