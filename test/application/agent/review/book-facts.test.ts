import { valueOf } from "../../../support/blocks.ts";
import { runAgent } from "../../../support/running-agent.ts";
import { labelOf, report } from "../../../support/scripts.ts";
import { projectId } from "../../../support/storage.ts";

const ALL = { type: "all" };
const [OLDER, YOUNGER] = ["Marit Halvorsen was forty-one.", "Mrs Halvorsen was not yet thirty."];
const FACTS = {
  [OLDER]: { about: "Marit Halvorsen", says: "is 41" },
  [YOUNGER]: { about: "Mrs Halvorsen", says: "is under 30" },
};
const factLabel = (message, says) => new RegExp(String.raw`\[(f\d+)\].*${says}`).exec(message)?.[1];
const isComparison = ({ message }) => message.startsWith("Facts of the draft");
const contradiction = (sentence, other) => ({
  sentence,
  verdict: "contradicted",
  passages: [other],
  reason: "Her age.",
});

/** Notes her age, and objects wherever it sees both. */
function reader(request) {
  const { message } = request;
  const [older, younger] = [factLabel(message, "is 41"), factLabel(message, "is under 30")];
  if (isComparison(request))
    return report({ verdicts: [contradiction(younger, older), contradiction(older, younger)] });
  const here = Object.keys(FACTS).filter((sentence) => message.includes(sentence));
  const facts = here.map((sentence) => ({ sentence: labelOf(message, sentence), ...FACTS[sentence] }));
  const other = here[0] === OLDER ? younger : older;
  return report({ facts, verdicts: other && facts[0] ? [contradiction(facts[0].sentence, other)] : [] });
}

async function openBook(first, script = reader) {
  const agent = await runAgent(first, script);
  const { storage } = agent;
  return {
    agent,
    add: (text) => storage.importDraft(text),
    cards: async () => (await storage.snapshot()).suggestions,
    listed: async () => {
      const { subjects } = await storage.must("bookFacts.list", { projectId, query: "is", limit: 10 });
      return subjects.flatMap(({ facts }) => facts);
    },
  };
}

/** Holds the first page's reply until the second has been sent. */
function sideBySide(script) {
  const both = Promise.withResolvers();
  let pages = 0;
  return async (request) => {
    if (++pages === 2) both.resolve();
    await both.promise;
    return script(request);
  };
}

describe("the facts of the book", () => {
  it("are shown with a later chapter, whose card quotes the very block, though titles and words repeat", async () => {
    const { agent, add, cards } = await openBook("It snowed.");
    const second = await add(`# The ferry\n\nIt rained.\n\n${OLDER}`);
    await agent.start(ALL);
    await agent.draft.rewrite(0, `${YOUNGER} They said, “${OLDER.slice(0, -1)}”`);
    await agent.start(ALL);

    expect(agent.requests.at(-1).message).toMatch(/\[f1\] \(.*The ferry\) Marit Halvorsen: is 41$/);
    const { blockId } = agent.storage.stores.bookFacts.list(second.documentId)[0].anchor;
    expect(await cards()).toMatchObject([
      { anchor: { quote: YOUNGER }, evidence: [{ quote: OLDER, documentId: second.documentId, blockId }] },
    ]);
    expect(agent.requests.filter(isComparison)).toEqual([]);
  });

  it("are compared once at the end, where their pages were read side by side", async () => {
    const { agent, add, cards } = await openBook(OLDER, sideBySide(reader));
    await add("Mrs Halvorsen[^1] sat down.\n\nMrs Halvorsen was not yet thirty.\n\n[^1]: A note.");
    expect(await agent.start(ALL)).toMatchObject({ status: "waiting" });
    expect(agent.requests.map(isComparison)).toEqual([false, false, true]);
    expect(await cards()).toMatchObject([{ anchor: { quote: YOUNGER }, evidence: [{ quote: OLDER }] }]);
    expect(valueOf(await agent.call("review.estimate"))).toMatchObject({ words: 0, facts: 0 });
  });

  it("are still compared after a restart, when nothing is left to read", async () => {
    let isFumbling = true;
    const script = (request) => (isComparison(request) && isFumbling ? { text: "Hm." } : reader(request));
    const { agent, add, cards } = await openBook(OLDER, sideBySide(script));
    await add("Mrs Halvorsen[^1] was not yet thirty.\n\n[^1]: A note.");
    expect(await agent.start(ALL)).toMatchObject({
      diagnostic: expect.stringContaining("compare the facts"),
    });

    isFumbling = false;
    await agent.launch();
    expect(valueOf(await agent.call("review.estimate"))).toMatchObject({ words: 0, facts: 2 });
    await agent.start(ALL);
    expect(await cards()).toMatchObject([{ evidence: [{ quote: OLDER }] }]);
  });

  it("follow their sentence to another chapter, go with it, and are replaced when it is read again", async () => {
    const { agent, add, listed } = await openBook(`It snowed. ${OLDER}`);
    const second = await add("It rained.");
    await agent.start(ALL);
    await agent.draft.rewrite(0, "It snowed.");
    expect(await listed()).toEqual([]);
    await second.rewrite(0, `It rained. ${OLDER}`);
    const [moved] = await listed();
    expect(moved).toMatchObject({ documentId: second.documentId, sentence: OLDER });

    await agent.start(ALL);
    expect(agent.requests.at(-1).message).not.toContain("[f1]");
    expect(await listed()).toEqual([{ ...moved, id: expect.not.stringMatching(`^${moved.id}$`) }]);
    await agent.storage.must("document.trash", { documentId: second.documentId });
    expect(await listed()).toEqual([]);
  });

  it("are kept when another sentence of the paragraph changes while the page is out", async () => {
    const { agent, listed } = await openBook(`It snowed. ${OLDER}`, async (request) => {
      await agent.draft.rewrite(0, `It hailed. ${OLDER}`);
      return reader(request);
    });
    await agent.start(ALL);
    expect(await listed()).toMatchObject([{ says: "is 41" }]);
  });

  it("let one sentence of a page contradict another, but never support it", async () => {
    const verdicts = [contradiction("s2", "s1"), { sentence: "s3", verdict: "supported", passages: ["s1"] }];
    const { agent, cards } = await openBook(`${OLDER}\n\n${YOUNGER}\n\nShe was past forty.`, () =>
      report({ verdicts }),
    );
    await agent.start(ALL);
    expect(await cards()).toMatchObject([{ anchor: { quote: YOUNGER }, evidence: [{ quote: OLDER }] }]);
    expect(agent.storage.stores.claims.list(agent.draft.documentId)).toHaveLength(1);
  });
});
