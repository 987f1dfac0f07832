import { valueOf } from "../../../support/blocks.ts";
import { heldReply, runAgent } from "../../../support/running-agent.ts";
import {
  bookOf,
  labelOf,
  paragraphsRead,
  quietReader,
  report,
  tokensIn,
  withUsage,
} from "../../../support/scripts.ts";
import { projectId } from "../../../support/storage.ts";

const ALL = { type: "all" };
const upTo = (count) => Array.from({ length: count }, (_, index) => index);
const sorted = (numbers) => numbers.toSorted((a, b) => a - b);
const unreadWords = async (agent) => valueOf(await agent.call("review.estimate")).words;
const unfinished = async ({ storage }) => (await storage.snapshot()).project.details.unfinishedReview;
const addSource = ({ storage }, name, text) =>
  storage.must("source.import", { projectId, file: storage.file(name, text) });

describe("Review all", () => {
  it("estimates without a request, then sends each page once, with one tool and no history", async () => {
    const agent = await runAgent(bookOf(200), withUsage(quietReader), { limits: { dailyTokens: 1_000 } });
    const { words, budget } = valueOf(await agent.call("review.estimate"));
    expect([words, agent.requests]).toEqual([1 + 200 * 62, []]);

    expect(await agent.start({ ...ALL, budget })).toMatchObject({ status: "waiting", review: undefined });
    expect(sorted(paragraphsRead(agent.requests))).toEqual(upTo(200));
    for (const { body } of agent.requests) expect([body.messages.length, body.tools.length]).toEqual([2, 1]);
    const progress = agent.notices().flatMap(({ state }) => state?.review?.readWords ?? []);
    expect(progress).toEqual(sorted(progress));
    expect(new Set(progress).size).toBeGreaterThan(5);
    expect(await unfinished(agent)).toBeUndefined();

    const sent = agent.requests.length;
    await agent.write(1, "The daily budget still allows a request.");
    expect(agent.requests).toHaveLength(sent + 1);
  });

  it("has four pages out at a time, and sends no more once it is stopped", async () => {
    const four = Promise.withResolvers();
    const agent = await runAgent(bookOf(200), () => {
      if (agent.requests.length === 4) four.resolve();
      return new Promise(() => undefined);
    });
    await agent.call("partner.start", ALL);
    await four.promise;
    await agent.call("partner.stop");
    expect(agent.requests).toHaveLength(4);
    expect(await unfinished(agent)).toEqual({ readWords: 0, totalWords: await unreadWords(agent) });
  });

  it("never spends more than was confirmed, and goes on after a restart from where it stopped", async () => {
    const agent = await runAgent(bookOf(200), withUsage(quietReader));
    const capped = await agent.start({ ...ALL, budget: { tokens: 25_000, usd: 0 } });
    expect(capped).toMatchObject({ status: "capped", diagnostic: expect.stringContaining("This review") });
    expect(agent.requests.reduce((sum, request) => sum + tokensIn(request) + 20, 0)).toBeLessThan(25_000);

    await agent.launch();
    const { readWords, totalWords } = await unfinished(agent);
    expect(readWords).toBeGreaterThan(0);
    expect(await unreadWords(agent)).toBe(totalWords - readWords);
    await agent.start(ALL);
    expect(sorted(paragraphsRead(agent.requests))).toEqual(upTo(200));
  });

  it("gives up on a model that never reports, and counts nothing as read", async () => {
    const agent = await runAgent(bookOf(400), () => ({ text: "What a fine page." }));
    expect(await agent.start(ALL)).toMatchObject({
      status: "error",
      diagnostic: expect.stringContaining("no report"),
    });
    expect(agent.requests.length).toBeLessThan(8);
    expect(await unreadWords(agent)).toBe(1 + 400 * 62);
  });

  it("does not take findings under another name for a clean page", async () => {
    const agent = await runAgent("A whale.", () =>
      report({ claims: [{ sentence: "s1", verdict: "not_found" }] }),
    );
    await agent.start(ALL);
    expect(await unreadWords(agent)).toBe(2);
  });

  it("goes on past one page that is not answered, and leaves only that unread", async () => {
    const script = ({ message }) => (message.includes("] Paragraph 0.") ? { text: "Hm." } : report());
    const agent = await runAgent(bookOf(100), script);
    expect(await agent.start(ALL)).toMatchObject({ diagnostic: expect.stringContaining("on 1 page,") });
    expect(await unreadWords(agent)).toBeLessThan(30 * 62);
  });

  it("still has a paragraph to read that was rewritten after its page was sent", async () => {
    const reply = heldReply();
    const agent = await runAgent("A whale.\n\nA squid.", () => reply.hold());
    const started = agent.start(ALL);
    await reply.asked;
    await agent.draft.rewrite(1, "A giant squid.");
    reply.release(report());
    await started;
    expect(await unreadWords(agent)).toBe(3);
  });

  it("takes a second look at doubted claims alone, and raises those that it cannot settle", async () => {
    const draft = "The vessel foundered at dusk.\n\nThe bell was cast from melted cannon.\n\nIt rained.";
    const agent = await runAgent(draft, ({ agent: reader, message, turn, results }) => {
      if (reader === "reviewer") {
        const doubt = (words) => ({ sentence: labelOf(message, words), verdict: "not_found" });
        return report({ verdicts: [doubt("The vessel"), doubt("The bell")] });
      }
      if (turn === 0) return { calls: [["search_sources", { queries: ["schooner sank"] }]] };
      const passages = results[0].match(/p\d+/);
      return report({
        verdicts: [{ sentence: labelOf(message, "The vessel"), verdict: "supported", passages }],
      });
    });
    await addSource(agent, "log.md", "The schooner sank as night fell.");
    await agent.start(ALL);

    expect(agent.requests.map((request) => request.agent)).toEqual([
      "reviewer",
      "second-look",
      "second-look",
    ]);
    expect(agent.requests[1].message).not.toContain("It rained");
    expect(agent.storage.stores.claims.list(agent.draft.documentId)).toMatchObject([
      { verdict: "not_found" },
      { verdict: "supported", evidence: [{ quote: "The schooner sank as night fell." }] },
    ]);
    expect((await agent.storage.snapshot()).suggestions).toMatchObject([
      { anchor: { quote: "The bell was cast from melted cannon." } },
    ]);
  });

  it("lets no second look settle a doubt by a passage that it was not shown", async () => {
    const agent = await runAgent("The schooner sank as night fell, with forty men.", ({ agent: reader }) => {
      const verdict = reader === "reviewer" ? "partly_supported" : "supported";
      return report({ verdicts: [{ sentence: "s1", verdict, passages: ["p1"] }] });
    });
    await addSource(agent, "log.md", "The schooner sank as night fell.");
    await agent.start(ALL);
    expect(agent.storage.stores.claims.list(agent.draft.documentId)).toMatchObject([
      { verdict: "partly_supported" },
    ]);
  });

  it("lets the model mend a report once, and shows every card whatever the inbox's limit", async () => {
    const note = (sentence) => ({ sentence, title: `About ${sentence}` });
    const script = ({ turn }) =>
      report({ notes: turn === 0 ? [note("s1"), note("s9")] : [note("s1"), note("s2")] });
    const agent = await runAgent("A whale.\n\nA squid.", script, { limits: { openSuggestions: 1 } });
    await agent.start(ALL);
    expect(agent.requests[1].results).toEqual([expect.stringContaining('"s9"')]);
    expect((await agent.storage.snapshot()).suggestions).toHaveLength(2);
  });
});
