import { describeTally } from "../../../domain/evidence/provenance.ts";
import { openSourcedDraft } from "../../support/evidence.ts";
import { projectId } from "../../support/storage.ts";

const BOATS =
  "The ferrymen of the lower river kept their flat boats tarred and ready through the whole winter, although hardly a traveller came down to the landing.";
const SOURCES = {
  "crossings.md": `# Crossings\n\nBy Edith Marsh\n\n${BOATS} Their wives mended nets in the lofts above the toll house, and sold smoked eels to passing bargemen.`,
  "log.md": "I counted every boat home before I put the mallet down.",
};
const DRAFT = [
  "They “kept their flat boats … through the whole winter”, and had a “toll house”.[^1]",
  "She wrote: “I counted every ship home before I put the mallet down.”",
  "Somebody wrote that “no bridge will ever earn such love”. “Come in out of the rain,” said Tom.",
  BOATS,
  "Up in the toll house lofts the wives were mending nets or selling smoked eels.",
  "[^1]: Their wives “mended nets in the lofts”.",
].join("\n\n");

async function open(sources = SOURCES, markdown = DRAFT) {
  const project = await openSourcedDraft(sources, markdown);
  const { documentId, blocks } = project.draft;
  const ask = (name, input) =>
    project.storage.must(`provenance.${name}`, { projectId, documentId, ...input });
  return { ...project, ask, blockIds: blocks.map(({ block }) => block.id) };
}

describe("the provenance of a draft", () => {
  it("marks each kind of borrowing, with its passage, and leaves dialogue alone", async () => {
    const { ask, blockIds } = await open();
    const marks = await ask("marks", { blockIds });
    expect(marks.map(({ kind, anchor, evidence }) => [kind, anchor.quote, evidence?.source])).toEqual([
      ["quotation-verified", "kept their flat boats … through the whole winter", "crossings.md"],
      ["quotation-verified", "toll house", "crossings.md"],
      ["quotation-verified", "\uFFFC", "crossings.md"],
      ["quotation-differs", "I counted every ship home before I put the mallet down.", "log.md"],
      ["quotation-not-found", "no bridge will ever earn such love", undefined],
      ["copied", BOATS, "crossings.md"],
      ["paraphrase", expect.stringMatching(/^Up in .* eels$/), "crossings.md"],
    ]);
    expect(await ask("marks", { blockIds: [blockIds[3]] })).toMatchObject([{ kind: "copied" }]);
  });

  it("shows a copy that is too short for a card", async () => {
    const { ask, blockIds, check } = await open(SOURCES, BOATS.replace("whole", "long"));
    expect(await ask("marks", { blockIds })).toMatchObject([{ kind: "copied" }]);
    expect(await check()).toEqual([]);
  });

  it("goes round the marks of a kind", async () => {
    const { ask } = await open();
    const at = async (kind, index) => (await ask("markAt", { kind, index }))?.anchor.quote;
    expect([await at("quotation-verified", 1), await at("quotation-verified", 4)]).toEqual([
      "toll house",
      "toll house",
    ]);
    expect(await at("figure-found", 0)).toBeUndefined();
  });

  it("totals the words taken from each source, in a document or in all", async () => {
    const { ask, addDocument } = await open();
    await addDocument("Two.md", "> I counted every boat home");
    const rows = async (input) =>
      (await ask("tally", input)).totals.map((each) => [
        each.title,
        each.quotedWords,
        each.quotations,
        each.longestQuotationWords,
        each.copiedWords,
      ]);
    expect(await rows()).toEqual([
      ["Crossings", 15, 3, 8, 26],
      ["log", 11, 1, 11, 0],
    ]);
    expect((await rows({ documentId: undefined }))[1]).toEqual(["log", 16, 2, 11, 0]);
  });

  it("says what was matched, what was not, and what needs a model", async () => {
    const said = async (...given) => describeTally(await (await open(...given)).ask("tally"));
    expect(await said()).toBe(
      "Of 5 quotations, 3 matched a source, 1 differed from one and 1 was not found. " +
        "1 line of dialogue or short phrase was passed over. " +
        "Only a model can check whether your own wording says what the sources mean.",
    );
    expect(await said(SOURCES, "Rain fell.")).toMatch(
      /^No quotation or figure was found to check\. Only a model/,
    );
    expect(await said({})).toMatch(/^There are no sources yet/);
    expect(describeTally({ hasSources: true, counts: { "figure-found": 4, "figure-not-found": 2 } })).toMatch(
      /^Of 6 figures, 4 matched a source and 2 were not found\./,
    );
  });
});
