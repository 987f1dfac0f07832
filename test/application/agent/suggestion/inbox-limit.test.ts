import { openTestAgent } from "../../../support/agent.ts";

const WORDS = ["whale", "white", "sea", "calm"];
const notes = WORDS.map((quote) => ["create_suggestion", { kind: "note", title: quote, quote }]);

async function withFullInbox() {
  const turns = [notes, [["wait_for_changes"]]];
  const agent = await openTestAgent("The whale was white.\n\nThe sea was calm.", ({ turn }) => ({
    calls: turns[turn],
  }));
  const { storage, draft } = agent;
  await storage.must("preferences.update", { openSuggestions: 2 });
  await storage.clock.advance(0);
  await agent.start();
  await agent.stop();
  async function titles() {
    const { suggestions, queued } = await storage.snapshot();
    return [suggestions, queued].map((list) => list.map(({ title }) => title).join(" "));
  }
  const dismissFirst = async () =>
    draft.save({
      decisions: [{ type: "dismiss", suggestionId: (await storage.snapshot()).suggestions[0].id }],
    });
  return { ...agent, titles, dismissFirst };
}

describe("what the partner finds while the inbox is full", () => {
  it("is kept, and shown as room is made, with no model", async () => {
    const { titles, dismissFirst, requests } = await withFullInbox();
    const sent = requests.length;
    expect(await titles()).toEqual(["whale white", "sea calm"]);
    await dismissFirst();
    expect(await titles()).toEqual(["white sea", "calm"]);
    expect(requests).toHaveLength(sent);
  });

  it("is shown when the limit is raised", async () => {
    const { titles, storage } = await withFullInbox();
    await storage.must("preferences.update", { openSuggestions: 10 });
    expect(await titles()).toEqual(["whale white sea calm", ""]);
  });

  it("follows its words while it waits, and is not shown once they are gone", async () => {
    const { titles, draft } = await withFullInbox();
    await draft.rewrite(1, "By noon the bay was calm.");
    await draft.rewrite(0, "The shark was white.");
    expect(await titles()).toEqual(["white calm", ""]);
  });
});
