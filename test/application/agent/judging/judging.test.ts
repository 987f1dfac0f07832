import { PageBuilder } from "../../../../application/agent/judging/page-builder.ts";
import { Reporter } from "../../../../application/agent/judging/reporter.ts";
import { describeLabelledPage, takePage } from "../../../../domain/partner/judging/labelled-page.ts";
import { Labels } from "../../../../domain/partner/judging/labels.ts";
import { readReport } from "../../../../domain/partner/judging/report.ts";
import { valueOf } from "../../../support/blocks.ts";
import { openSourcedDraft } from "../../../support/evidence.ts";
import { projectId } from "../../../support/storage.ts";

const LOG =
  "The schooner struck the ledge in thick fog. The finished bell was heavier than the old one, and a clockwork hammer struck it.";
const DRAFT =
  "# The bell\n\nThe schooner struck the ledge in fog. The finished bell was lighter than the “old” one.\n\nNobody in town could sleep.";

async function openPage(markdown = DRAFT, sources = { "log.md": LOG }) {
  const opened = await openSourcedDraft(sources, markdown);
  const { storage, draft } = opened;
  const reporter = new Reporter(storage.call, { admit: (create) => create(false) }, () => "m", storage.newId);
  async function pages(maxTokens = 3_000) {
    const request = { documentId: draft.documentId, filter: "unread", maxTokens: 3_000 };
    const page = await storage.must("reading.page", request);
    const items = valueOf(await new PageBuilder(storage.call, projectId).itemsOf(page));
    const [labels, all] = [new Labels(), []];
    while (items.length > 0) all.push(takePage(page, items, labels, maxTokens));
    return all;
  }
  async function report(answer, shown) {
    const { judgements, refusals } = readReport(shown ?? (await pages()), answer);
    return {
      refusals: [...refusals, ...valueOf(await reporter.record(judgements))],
      cards: (await storage.snapshot()).suggestions,
      claims: storage.stores.claims.list(draft.documentId),
    };
  }
  return { ...opened, pages, report, text: async () => describeLabelledPage((await pages())[0]) };
}

describe("a page for a model", () => {
  it("names its chapter, also where it begins in the middle", async () => {
    const pages = (await (await openPage()).pages(1)).slice(1).map(describeLabelledPage);
    expect(pages.map((page) => page.split("\n")[1])).toEqual(Array(3).fill("(context) # The bell"));
  });

  it("says when the sources have nothing for it, and is silent where there are none", async () => {
    const textWith = async (sources) => (await openPage("Nobody in town could sleep.", sources)).text();
    expect(await textWith({ "log.md": LOG })).toContain("Source passages:\nNone was found.");
    expect(await textWith({})).not.toContain("Source passages");
  });

  it("labels each sentence, and gives each passage once", async () => {
    expect(await (await openPage()).text()).toBe(
      [
        "Document: Draft",
        "# [s1] The bell",
        "[s2] The schooner struck the ledge in fog. [s3] The finished bell was lighter than the “old” one.",
        "[s4] Nobody in town could sleep.",
        "",
        "Source passages:",
        `[p1] (log; for s2 s3) ${LOG}`,
      ].join("\n"),
    );
  });

  it("keeps a table's columns, and lets no text pass for a label", async () => {
    const { text } = await openPage("| a | b | c |\n|---|---|---|\n| One | | Two \\[s9\\] |", {});
    expect(await text()).toContain("[s4] One |  | [s5] Two (s9)");
  });

  it("shows only what has changed in a reviewed paragraph, with its neighbours", async () => {
    const sentences = Array.from({ length: 9 }, (_, index) => `Boat ${index} came home.`);
    const { storage, draft, text } = await openPage(sentences.join(" "), {});
    const mark = { documentId: draft.documentId, blockId: draft.blocks[0].block.id, revision: 1 };
    await storage.must("reading.markReviewed", { marks: [mark] });
    await draft.rewrite(0, sentences.with(7, "Boat 7 sank.").join(" "));
    expect(await text()).toContain(
      "… [s1] Boat 5 came home. [s2] Boat 6 came home. [s3 changed] Boat 7 sank. [s4] Boat 8 came home.",
    );
  });

  it("marks a new paragraph as changed beside an edited one, so that it is judged too", async () => {
    const { storage, draft, text } = await openPage("It rained. We left.\n\nAll is new.", {});
    const mark = { documentId: draft.documentId, blockId: draft.blocks[0].block.id, revision: 1 };
    await storage.must("reading.markReviewed", { marks: [mark] });
    await draft.rewrite(0, "It rained. We stayed.");
    expect(await text()).toContain("[s1] It rained. [s2 changed] We stayed.\n[s3 changed] All is new.");
  });

  it("is shared out over several where it is too long, even with no full stop, and loses no word", async () => {
    const words = Array.from({ length: 3_000 }, (_, index) => `w${index}`).join(" ");
    const pages = await (await openPage(words, {})).pages(1_000);
    expect(pages.length).toBeGreaterThan(4);
    expect(pages.flatMap(({ items }) => items.map(({ sentence }) => sentence.text)).join(" ")).toBe(words);
  });
});

describe("a model's report", () => {
  const wrong = { sentence: "[S3]", verdict: "contradicted", passages: ["p1"], reason: "It was heavier." };

  it("becomes a card with the source's own sentence, and the gravest verdict on a sentence stands", async () => {
    const { report, text } = await openPage();
    const { cards, claims, refusals } = await report({
      verdicts: [
        { ...wrong, words: 'lighter than the "old"', fix: 'heavier than the "old"' },
        { sentence: "s3", verdict: "supported", passages: ["p1"] },
      ],
    });
    expect(refusals).toEqual([]);
    expect(cards).toMatchObject([
      { kind: "edit", replacement: "heavier than the “old”", evidence: [{ quote: LOG.split("fog. ")[1] }] },
    ]);
    expect(claims).toMatchObject([{ verdict: "contradicted", note: "It was heavier." }]);
    expect(await text()).toContain("Already raised:\ns3: The source says otherwise");
  });

  it.each([
    ["are not in the sentence", { words: "feather", fix: "lead" }],
    ["are not named", { fix: "heavier" }],
    ["have an empty fix", { words: "lighter", fix: "" }],
    ["have the whole sentence as a fix", { words: "lighter", fix: "The finished bell was heavier." }],
    ["would double the word before", { words: "lighter", fix: "was heavier" }],
    ["would double the word after", { words: "lighter", fix: "heavier than" }],
    ["are many, with a fix for one", { words: "The finished bell was lighter", fix: "heavier" }],
    ["are mended from memory", { words: "lighter", fix: "heavier", passages: [] }],
  ])("makes a note, never an edit, of words that %s", async (_name, point) => {
    const { cards } = await (await openPage()).report({ verdicts: [{ ...wrong, ...point }] });
    expect(cards).toMatchObject([{ kind: "note", replacement: "" }]);
  });

  it("puts the mild verdicts of a page on one card", async () => {
    const { cards, claims } = await (
      await openPage()
    ).report({
      verdicts: [
        { sentence: "s4", verdict: "not_found" },
        { sentence: "s2", verdict: "partly_supported", passages: ["p1"], reason: "The fog was thick." },
      ],
    });
    expect(claims).toHaveLength(2);
    expect(cards).toMatchObject([{ anchor: { quote: "The schooner struck the ledge in fog." } }]);
    expect(cards[0].body).toMatch(/The fog was thick[^]*Nobody in town/);
  });

  const unfound = ["s2", "s4"].map((sentence) => ({ sentence, verdict: "not_found" }));
  const onLast = expect.objectContaining({
    anchor: expect.objectContaining({ quote: "Nobody in town could sleep." }),
  });

  it("keeps the other mild verdicts when the words of the first have changed", async () => {
    const { pages, draft, report } = await openPage();
    const shown = await pages();
    await draft.rewrite(1, "All is changed.");
    expect((await report({ verdicts: unfound }, shown)).cards).toEqual([onLast]);
  });

  it("keeps the other mild verdicts when the first has another card", async () => {
    const { report } = await openPage();
    const { cards } = await report({ verdicts: unfound, notes: [{ sentence: "s2", title: "Which ledge?" }] });
    expect(cards).toContainEqual(onLast);
  });

  it("keeps its good entries, and is told of the bad", async () => {
    const { cards, refusals } = await (
      await openPage()
    ).report({
      verdicts: [wrong, { ...wrong, sentence: "s40" }, { sentence: "s2", verdict: "supported" }],
    });
    expect(cards).toHaveLength(1);
    expect(refusals).toEqual([expect.stringContaining("s40"), expect.stringContaining("s2 needs")]);
  });

  it("says nothing of words that the writer has changed meanwhile", async () => {
    const { pages, draft, report } = await openPage();
    const shown = await pages();
    await draft.rewrite(1, "All is changed.");
    expect(await report({ verdicts: [wrong] }, shown)).toEqual({ cards: [], claims: [], refusals: [] });
  });
});
