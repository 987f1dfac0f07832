import { takeCheckpoint } from "../../../../application/storage/suggestion/checkpoints.ts";
import { auditFacts, problemsOf, rebuild } from "../../../../application/storage/suggestion/fact-audit.ts";
import { proposalAt } from "../../../../domain/suggestion/rewording.ts";
import { paragraph } from "../../../support/blocks.ts";
import { proposalOf } from "../../../support/facts.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";
import { quickSqliteStores } from "../../../support/vault.ts";

const S = "The keeper rang the bell in 1836.";
const [HOME, CUT, BARE, PASTED] = [
  `Fog came. ${S} So it went.`,
  "Fog came. So it went.",
  "Rain.",
  `Rain. ${S}`,
];
const anchorOf = ({ block }, quote) => ({ blockId: block.id, quote, prefix: "", suffix: "" });

async function setUp(markdown = HOME) {
  const storage = openTestStorage({ stores: quickSqliteStores() });
  const [one, two] = [await storage.importDraft(markdown), await storage.importDraft(BARE)];
  const command = () => ({ commandId: storage.newId(), documentId: one.documentId, readRevision: 1 });
  const propose = (anchor, kind = "note") =>
    storage.call("suggestion.propose", { ...command(), proposal: { ...proposalOf(anchor), kind } });
  const check = (anchor) =>
    storage.must("claims.record", {
      documentId: one.documentId,
      anchor,
      readRevision: 1,
      verdict: "not_found",
      quotes: [],
      note: "",
      model: "m",
    });
  const claims = async () =>
    (
      await storage.must("claims.list", {
        projectId,
        documentId: one.documentId,
        isWholeProject: true,
        limit: 9,
      })
    ).entries;
  const cards = async () => (await storage.snapshot()).suggestions;
  const problems = async () => (await storage.must("maintenance.verify", null)).problems;
  return { ...storage, one, two, propose, check, claims, cards, problems };
}

async function setUpMoved() {
  const project = await setUp();
  const { one, two, propose, check, cards, claims } = project;
  const { id } = (await propose(anchorOf(one.blocks[0], "1836"))).value;
  await check(anchorOf(one.blocks[0], "1836"));
  await one.rewrite(0, CUT);
  await two.rewrite(0, PASTED);
  async function expectIn({ documentId }) {
    expect(await cards()).toMatchObject([{ id, documentId }]);
    expect(await claims()).toMatchObject([{ documentId, sentence: S, standing: "current" }]);
    expect(await project.problems()).toEqual([]);
  }
  async function erase({ documentId }) {
    await project.must("document.trash", { documentId });
    await project.must("trash.erase", { id: documentId });
  }
  return { ...project, id, expectIn, erase };
}

describe("a card and a claim whose words are cut, and pasted in another document", () => {
  it("go along, and come back whichever is undone first", async () => {
    const { one, two, expectIn } = await setUpMoved();
    await expectIn(two);
    await two.rewrite(0, BARE);
    await one.rewrite(0, HOME);
    await expectIn(one);
    await one.rewrite(0, CUT);
    await two.rewrite(0, PASTED);
    await one.rewrite(0, HOME);
    await expectIn(two);
    await two.rewrite(0, BARE);
    await expectIn(one);
  });

  it.each(["before", "after"])("come back if the cut is undone %s the other is trashed", async (when) => {
    const { one, two, must, expectIn } = await setUpMoved();
    if (when === "before") await one.rewrite(0, HOME);
    await must("document.trash", { documentId: two.documentId });
    if (when === "after") await one.rewrite(0, HOME);
    await expectIn(one);
    await must("trash.erase", { id: two.documentId });
    await expectIn(one);
  });

  it("go to the trash and return with their words, if the cut stands", async () => {
    const { two, must, cards, expectIn } = await setUpMoved();
    await must("document.trash", { documentId: two.documentId });
    expect(await cards()).toEqual([]);
    await must("trash.restore", { id: two.documentId });
    await expectIn(two);
  });

  it("replay from each document's checkpoints, and are left alone by a rebuild of either", async () => {
    const { one, two, stores, clock, expectIn } = await setUpMoved();
    for (const { documentId } of [one, two]) takeCheckpoint(stores, documentId);
    await expectIn(two);
    for (const { documentId } of [two, one])
      expect(rebuild(stores, auditFacts(stores, clock, documentId))).toEqual([]);
    await two.rewrite(0, BARE);
    await one.rewrite(0, HOME);
    await expectIn(one);
  });

  it("are put right by the facts if the projection has the card in the document that it left", async () => {
    const { one, two, id, stores, clock, expectIn } = await setUpMoved();
    stores.factLog.project(id, { ...stores.suggestions.get(id), documentId: one.documentId });
    for (const { documentId } of [two, one].toReversed()) {
      const audit = auditFacts(stores, clock, documentId);
      expect(problemsOf(audit)).toMatchObject([{ kind: "projection-mismatch" }]);
      rebuild(stores, audit);
    }
    await expectIn(two);
  });

  it("never take a card back to words that it is no longer about", async () => {
    const { one, two, id, must, newId, cards } = await setUpMoved();
    const proposal = proposalOf(anchorOf(two.blocks[0], "keeper"));
    await must("suggestion.revise", { commandId: newId(), suggestionId: id, readRevision: 2, proposal });
    await one.rewrite(0, HOME);
    await two.rewrite(0, BARE);
    expect(await cards()).toEqual([]);
  });

  it("outlive the document that they left", async () => {
    const { one, two, id, stores, expectIn, erase } = await setUpMoved();
    await erase(one);
    await two.rewrite(0, `${PASTED} More.`);
    await expectIn(two);
    expect(proposalAt(stores.suggestions.facts(id), 1)).toMatchObject({ title: proposalOf().title });
  });

  it("are deleted for ever with the document that they went to", async () => {
    const { two, erase, cards, claims, problems } = await setUpMoved();
    await erase(two);
    expect([await cards(), await claims(), await problems()]).toEqual([[], [], []]);
  });
});

describe("a save", () => {
  it("leaves a card and a claim where they were when their words are copied", async () => {
    const { one, two, propose, check, cards, claims } = await setUp();
    await propose(anchorOf(one.blocks[0], "1836"));
    await check(anchorOf(one.blocks[0], "1836"));
    await two.rewrite(0, PASTED);
    expect([...(await cards()), ...(await claims())].map((each) => each.documentId)).toEqual([
      one.documentId,
      one.documentId,
    ]);
  });

  it("keeps a claim on a short sentence that is moved within its paragraph, or has a footnote put into it", async () => {
    const { one, check, claims } = await setUp();
    await check(anchorOf(one.blocks[0], "Fog"));
    await one.rewrite(0, S);
    await one.rewrite(0, `${S} Fog came.`);
    expect(await claims()).toMatchObject([{ standing: "current" }]);
    const { position, block } = one.reworded(0, `${S} Fog`);
    block.content.push(
      { type: "footnote", props: { markdown: "Note." } },
      ...paragraph("", " came.").content,
    );
    await one.save({ put: [{ position, block }] });
    expect(await claims()).toMatchObject([{ sentence: "Fog came.", standing: "current" }]);
  });

  it("follows a note that spans paragraphs, whichever of them it touches", async () => {
    const { one, propose, cards } = await setUp(`${S}\n\nThen he slept. It was late.`);
    const anchor = {
      ...anchorOf(one.blocks[0], "in 1836."),
      rest: [anchorOf(one.blocks[1], "Then he slept.")],
    };
    expect((await propose(anchor, "edit")).code).toBe("spans-paragraphs");
    await propose(anchor);
    await one.rewrite(1, "Then he woke. It was late.");
    expect(await cards()).toEqual([]);
    expect((await propose(anchor)).code).toBe("stale");
    await one.rewrite(1, "Then he slept. It was early.");
    expect(await cards()).toMatchObject([{ anchor: { rest: [{ suffix: " It was early." }] } }]);
  });

  it("is not stopped by a claim that cannot be read", async () => {
    const { one, stores } = await setUp();
    stores.claims.put({
      id: "damaged",
      documentId: one.documentId,
      anchor: { blockId: one.blocks[0].block.id },
    });
    expect(await one.rewrite(0, CUT)).toEqual({ revision: 2 });
  });

  it("reads only the claims that it can affect, with or without their sentences", async () => {
    const { one, stores, check } = await setUp(
      Array.from({ length: 60 }, (_, n) => `Ship number${n} sank.`).join("\n\n"),
    );
    for (const placed of one.blocks) await check(anchorOf(placed, "sank"));
    await one.save({ remove: one.blocks.slice(30).map(({ block }) => block.id) });
    const filedUnder = stores.claims.filedUnder;
    const read = [];
    stores.claims.filedUnder = (keys) => filedUnder(keys).filter((claim) => read.push(claim.anchor.quote));
    await one.rewrite(0, "Ship number0 sank. Ship number40 sank.");
    expect(read).toEqual(["Ship number0 sank.", "Ship number40 sank."]);
  });
});
