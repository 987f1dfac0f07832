import { evolve } from "../../../domain/suggestion/fact.ts";
import { paragraph } from "../../support/blocks.ts";
import { openTestStorage } from "../../support/storage.ts";

describe("a stored suggestion", () => {
  async function setUp() {
    const storage = openTestStorage();
    const draft = await storage.importDraft("He sailed in 1836.\n\nAnother paragraph.");
    const anchor = { blockId: draft.blocks[0].block.id, quote: "1836", prefix: "He sailed in ", suffix: "." };
    const proposal = {
      kind: "edit",
      anchor,
      title: "Year",
      body: "",
      replacement: "1831",
      evidence: [],
      model: "m",
    };
    const propose = (commandId = storage.newId()) =>
      storage.call("suggestion.propose", {
        commandId,
        documentId: draft.documentId,
        readAt: 1,
        proposal,
      });
    return { draft, propose, suggestions: storage.stores.suggestions };
  }

  it("is recorded once when its command repeats, although its block has changed since", async () => {
    const { draft, propose, suggestions } = await setUp();
    const first = await propose("same");
    await draft.rewrite(0, "He sailed in 1836. Then he wrote.");
    expect(await propose("same")).toEqual(first);
    expect(suggestions.list(draft.documentId, "open")).toHaveLength(1);
  });

  it("is stale only if its own block changed after it was read", async () => {
    const { draft, propose } = await setUp();
    await draft.rewrite(1, "Typing elsewhere.");
    expect((await propose()).ok).toBe(true);
    await draft.rewrite(0, "He sailed in 1836, at last.");
    expect((await propose()).code).toBe("stale");
  });

  it("is outdated when its words go, and open again when they are pasted elsewhere", async () => {
    const { draft, propose, suggestions } = await setUp();
    const { id } = (await propose()).value;
    await draft.save({ remove: [draft.blocks[0].block.id] });
    expect(suggestions.get(id).status).toBe("outdated");
    await draft.save({ put: [{ position: "a9", block: paragraph("pasted", "He sailed in 1836.") }] });
    expect(suggestions.get(id)).toMatchObject({ status: "open", anchor: { blockId: "pasted" } });
  });

  it("records an accept with its text, and an undo as a reopening", async () => {
    const { draft, propose, suggestions } = await setUp();
    const { id: suggestionId } = (await propose()).value;
    const accept = { type: "accept", suggestionId, version: 1, wording: "1831" };
    await draft.save({ put: [draft.reworded(0, "He sailed in 1831.")], decisions: [accept] });
    await draft.save({
      put: [draft.reworded(0, "He sailed in 1836.")],
      decisions: [{ type: "reopen", suggestionId }],
    });

    const facts = suggestions.facts(suggestionId);
    expect(facts.slice(1)).toEqual([
      { type: "accepted", version: 1, model: "m", wording: "1831", at: 0 },
      { type: "reopened" },
    ]);
    expect(facts.reduce(evolve, undefined)).toEqual(suggestions.get(suggestionId));
  });

  it("never costs the writer text when a decision is refused", async () => {
    const { draft } = await setUp();
    const decisions = [{ type: "dismiss", suggestionId: "unknown" }];
    expect(await draft.save({ put: [draft.reworded(0, "Kept.")], decisions })).toEqual({ revision: 2 });
  });
});
