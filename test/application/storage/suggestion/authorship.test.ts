import { anchorQuote } from "../../../../domain/manuscript/anchor/anchor.ts";
import { passagesOf } from "../../../../domain/manuscript/document/passage.ts";
import { BUILT_IN_CHECK } from "../../../../domain/suggestion/author.ts";
import { paragraph, valueOf } from "../../../support/blocks.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

async function setUp() {
  const storage = openTestStorage();
  const draft = await storage.importDraft("He sailed on a big ship.\n\nIt was cold.");
  const propose = (kind, quote, replacement, author = { kind: "model", name: "scripted/reader" }) => {
    const anchor = valueOf(
      anchorQuote(
        quote,
        draft.blocks.flatMap(({ block }) => passagesOf(block)),
      ),
    );
    const proposal = { kind, anchor, title: "A point", body: "", replacement, evidence: [], author };
    return storage.call("suggestion.propose", {
      commandId: storage.newId(),
      documentId: draft.documentId,
      readRevision: 1,
      proposal,
    });
  };
  async function accept(proposed, put, rewording) {
    const { id: suggestionId, replacement } = valueOf(await proposed);
    const wording = rewording ?? replacement;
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
    await accept(propose("edit", "cold", "warm", BUILT_IN_CHECK), draft.reworded(1, "It was warm."));
    const { base64 } = await storage.must("aiUse.export", { projectId, extension: "md" });
    const statement = Buffer.from(base64, "base64").toString();
    expect(statement).toContain("2 of 9 words (22%)");
    expect(statement).toMatch(/“ten-gun brig” \(scripted\/reader, \d+ \w+ 19\d\d\)/);
    expect(statement).not.toContain("warm");
  });

  it.each(["editor", "writer"])("leaves out wording by the %s, whatever their name", async (kind) => {
    const { draft, propose, accept, wordings } = await setUp();
    const author = { kind, name: "scripted/reader" };
    await accept(propose("edit", "cold", "bitter", author), draft.reworded(1, "It was bitter."));
    expect(await wordings()).toEqual([]);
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

  // With no fact of a rewording before the accept, which is how format 1 stored it.
  it.each([
    ["wholly", "Darwin kept to his hammock for a week.", []],
    ["in one word", "The Beagle pitched in the swell.", ["The Beagle … in the swell"]],
    [
      "by adding to it",
      "The Beagle rolled in the swell. Darwin kept to his hammock.",
      ["The Beagle rolled in the swell"],
    ],
    ["in its emphasis", "The *Beagle* rolled in the swell.", ["The Beagle rolled in the swell"]],
  ])("counts only the model's words of an insert that was reworded %s", async (_how, wording, expected) => {
    const { propose, accept, wordings } = await setUp();
    const put = { position: "a9", block: paragraph("added", wording.replaceAll("*", "")) };
    await accept(propose("insert", "cold", "The Beagle rolled in the swell."), put, wording);
    expect(await wordings()).toEqual(expected);
  });

  it("goes by the version that was accepted, though an update crossed the accept", async () => {
    const { storage, propose, accept, wordings } = await setUp();
    const text = "The Beagle rolled in the swell.";
    const proposed = await propose("insert", "cold", text);
    const { id: suggestionId, kind, anchor, title, body, evidence, author } = proposed.value;
    const proposal = { kind, anchor, title, body, evidence, author, replacement: "Nobody slept." };
    await storage.must("suggestion.revise", { commandId: "update", suggestionId, readRevision: 1, proposal });
    await accept(proposed, { position: "a9", block: paragraph("added", text) });
    expect(await wordings()).toEqual(["The Beagle rolled in the swell"]);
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
