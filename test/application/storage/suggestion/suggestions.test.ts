import { evolve } from "../../../../domain/suggestion/fact.ts";
import { paragraph } from "../../../support/blocks.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

const PROPOSAL = {
  kind: "edit",
  title: "Year",
  body: "",
  replacement: "1831",
  evidence: [],
  author: { kind: "model", name: "m" },
};

describe("a stored suggestion", () => {
  async function setUp(changes = {}) {
    const storage = openTestStorage();
    const draft = await storage.importDraft("He sailed in 1836.\n\nAnother paragraph.");
    const anchor = { blockId: draft.blocks[0].block.id, quote: "1836", prefix: "He sailed in ", suffix: "." };
    const proposal = { ...PROPOSAL, anchor, ...changes };
    const propose = (commandId = storage.newId()) =>
      storage.call("suggestion.propose", {
        commandId,
        documentId: draft.documentId,
        readRevision: 1,
        proposal,
      });
    return { storage, draft, propose, proposal, suggestions: storage.stores.suggestions };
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
      { type: "accepted", version: 1, author: { kind: "model", name: "m" }, wording: "1831", at: 0 },
      { type: "reopened" },
    ]);
    expect(facts.reduce(evolve, undefined)).toEqual(suggestions.get(suggestionId));
  });

  it("returns with its words, however many others have gone outdated since", async () => {
    const storage = openTestStorage();
    const texts = Array.from({ length: 40 }, (_, index) => `Ship ${index} sailed late.`);
    const draft = await storage.importDraft(texts.join("\n\n"));
    for (const [index, { block }] of draft.blocks.entries()) {
      const anchor = { blockId: block.id, quote: "late", prefix: `Ship ${index} sailed `, suffix: "." };
      const command = { commandId: storage.newId(), documentId: draft.documentId, readRevision: 1 };
      await storage.must("suggestion.propose", { ...command, proposal: { ...PROPOSAL, anchor } });
      await draft.rewrite(index, "Gone.");
    }
    await draft.rewrite(0, texts[0]);
    expect((await storage.snapshot()).suggestions).toMatchObject([{ anchor: { prefix: "Ship 0 sailed " } }]);
  });

  it("catches up with the text when its dismissal is undone, and takes back the rule that it added", async () => {
    const { storage, draft, propose, suggestions } = await setUp();
    const { id: suggestionId } = (await propose()).value;
    const rules = () => storage.must("list.read", { projectId, list: "houseRules" });
    await storage.must("list.change", { projectId, list: "houseRules", add: ["An old rule."], remove: [] });
    for (const [reason, text, status] of [
      ["A new  rule.", "He sailed south in 1836.", "open"],
      ["An old rule.", "He sailed south.", "outdated"],
    ]) {
      await draft.save({ decisions: [{ type: "dismiss", suggestionId, reason }] });
      await draft.rewrite(0, text);
      await draft.save({ decisions: [{ type: "reopen", suggestionId }] });
      expect(suggestions.get(suggestionId)).toMatchObject({
        status,
        anchor: { prefix: "He sailed south in " },
      });
      expect(await rules()).toEqual(["An old rule."]);
    }
  });

  describe("that the writer has reworded", () => {
    async function setUpInsert() {
      const { storage, draft, propose, proposal, suggestions } = await setUp({
        kind: "insert",
        replacement: "Theirs.",
      });
      const { id: suggestionId } = (await propose()).value;
      const command = () => ({ commandId: storage.newId(), suggestionId, readRevision: 1 });
      return {
        draft,
        suggestions,
        suggestionId,
        open: async () => (await storage.snapshot()).suggestions,
        reword: (wording) =>
          draft.save({ decisions: [{ type: "reword", suggestionId, version: 1, wording }] }),
        update: () =>
          storage.call("suggestion.revise", {
            ...command(),
            proposal: { ...proposal, kind: "edit", replacement: "1831" },
          }),
        retract: () => storage.call("suggestion.retract", command()),
      };
    }
    const MINE = [{ kind: "insert", replacement: "Theirs.", rewording: "Mine." }];

    it.each(["update", "retract"])("refuses the partner's %s, until it reads as it did", async (act) => {
      const insert = await setUpInsert();
      await insert.reword("Mine.");
      expect((await insert[act]()).code).toBe("reworded");
      expect(await insert.open()).toMatchObject(MINE);
      await insert.reword("Theirs.");
      expect((await insert[act]()).ok).toBe(true);
    });

    it.each(["update", "retract"])("takes back the partner's %s that crossed the rewording", async (act) => {
      const insert = await setUpInsert();
      expect((await insert[act]()).ok).toBe(true);
      await insert.reword("Mine.");
      expect(await insert.open()).toMatchObject(MINE);
    });

    it("stays open without its anchor's words, and its facts replay to the same", async () => {
      const { draft, reword, open, suggestions, suggestionId } = await setUpInsert();
      await reword("Mine.");
      await draft.save({ remove: [draft.blocks[0].block.id] });
      expect(await open()).toMatchObject(MINE);
      expect([suggestions.facts(suggestionId).reduce(evolve, undefined)]).toEqual(await open());
    });
  });

  it("never costs the writer text when a decision is refused", async () => {
    const { draft } = await setUp();
    const decisions = [{ type: "dismiss", suggestionId: "unknown" }];
    expect(await draft.save({ put: [draft.reworded(0, "Kept.")], decisions })).toEqual({ revision: 2 });
  });
});
