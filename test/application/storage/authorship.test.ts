import { passagesOf } from "../../../domain/document/passage.ts";
import { anchorQuote } from "../../../domain/suggestion/anchor.ts";
import { paragraph, valueOf } from "../../support/blocks.ts";
import { openTestStorage, projectId } from "../../support/storage.ts";

async function setUp() {
  const storage = openTestStorage();
  const draft = await storage.importDraft("He sailed on a big ship.\n\nIt was cold.");
  const propose = (kind, quote, replacement, model = "scripted/reader") => {
    const anchor = valueOf(
      anchorQuote(
        quote,
        draft.blocks.flatMap(({ block }) => passagesOf(block)),
      ),
    );
    const proposal = { kind, anchor, title: "A point", body: "", replacement, evidence: [], model };
    return storage.call("suggestion.propose", {
      commandId: storage.newId(),
      documentId: draft.documentId,
      readAt: 1,
      proposal,
    });
  };
  async function accept(proposed, put) {
    const { id: suggestionId, replacement: wording } = valueOf(await proposed);
    await draft.save({ put: [put], decisions: [{ type: "accept", suggestionId, version: 1, wording }] });
    return suggestionId;
  }
  const wordings = async () =>
    (await storage.must("aiUse.read", { projectId })).documents[0].uses.map(({ wording }) => wording);
  return { storage, draft, propose, accept, wordings };
}

describe("the statement of AI use", () => {
  it("gives the words that a model added, with model, date and share", async () => {
    const { storage, draft, propose, accept } = await setUp();
    await accept(
      propose("edit", "a big ship", "a ten-gun brig"),
      draft.reworded(0, "He sailed on a ten-gun brig."),
    );
    await accept(propose("edit", "cold", "warm", "built-in"), draft.reworded(1, "It was warm."));
    const { base64 } = await storage.must("aiUse.export", { projectId, extension: "md" });
    const statement = Buffer.from(base64, "base64").toString();
    expect(statement).toContain("2 of 9 words (22%)");
    expect(statement).toMatch(/“ten-gun brig” \(scripted\/reader, \d+ \w+ 19\d\d\)/);
    expect(statement).not.toContain("warm");
  });

  it("leaves out an accept that was undone", async () => {
    const { draft, propose, accept, wordings } = await setUp();
    const suggestionId = await accept(propose("edit", "cold", "bitter"), draft.reworded(1, "It was bitter."));
    expect(await wordings()).toEqual(["bitter"]);
    await draft.save({
      put: [draft.reworded(1, "It was cold.")],
      decisions: [{ type: "reopen", suggestionId }],
    });
    expect(await wordings()).toEqual([]);
  });

  it("keeps the words of an insert that the writer has not rewritten", async () => {
    const { draft, propose, accept, wordings } = await setUp();
    const added = (text) => ({ position: "a9", block: paragraph("added", text) });
    await accept(
      propose("insert", "cold", "The *Beagle* rolled in the swell. All were sick."),
      added("The Beagle rolled in the swell. All were sick."),
    );
    await draft.save({ put: [added("The Beagle pitched in the swell. Darwin was sick.")] });
    expect(await wordings()).toEqual(["The Beagle … in the swell"]);
  });

  it("follows words into another document, also once their own is in the trash", async () => {
    const { storage, draft, propose, accept } = await setUp();
    const [STAYS, MOVES] = ["All hands were sick", "The Beagle rolled in the long Atlantic swell"];
    const added = (text) => ({ position: "a9", block: paragraph("added", text) });
    const byDocument = async () =>
      (await storage.must("aiUse.read", { projectId })).documents.map(({ uses }) =>
        uses.map(({ wording }) => wording),
      );
    await accept(propose("insert", "cold", `${STAYS}. ${MOVES}.`), added(`${STAYS}. ${MOVES}.`));
    await storage.importDraft(`We left port.\n\n${MOVES}.`);
    await draft.save({ put: [added(`${STAYS}.`)] });
    expect(await byDocument()).toEqual([[STAYS], [MOVES]]);
    await storage.must("document.trash", { documentId: draft.documentId });
    expect(await byDocument()).toEqual([[MOVES]]);
  });
});

describe("a dismissal", () => {
  it("keeps its reason as a house rule, and bars the same point", async () => {
    const { storage, draft, propose } = await setUp();
    const { id: suggestionId } = valueOf(await propose("edit", "big", "large"));
    await draft.save({ decisions: [{ type: "dismiss", suggestionId, reason: " I like short words. " }] });
    expect(await storage.must("list.read", { projectId, list: "houseRules" })).toEqual([
      "I like short words.",
    ]);
    expect((await propose("edit", "a big ship", "a great ship")).code).toBe("already-dismissed");
  });
});
