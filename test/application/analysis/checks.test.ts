import { openSourcedDraft } from "../../support/evidence.ts";
import { projectId } from "../../support/storage.ts";

const REPORT = `# The wreck

The schooner struck the ledge in thick fog on 14 October 1871, with the loss of eleven of her crew.
The finished bell weighed 1,200 pounds and was struck by a clockwork hammer every twenty seconds.

The keeper, Marit Halvorsen, wrote: I could not feel my arms by morning, but I counted every boat home before I put the
mallet down. The town raised 1,187 crowns for the timber tower on the breakwater. It was a well-
known and finan-
cially sound scheme from the start. I do not know what it means.

灯台は明治四年に建てられ、毎晩欠かさず霧鐘を鳴らした。`;

async function fixesFor(markdown, sources = { "report.md": REPORT }) {
  const { check } = await openSourcedDraft(sources, markdown);
  return (await check()).map(({ anchor, replacement }) => `${anchor.quote} → ${replacement}`);
}

describe("the check of quotations", () => {
  it.each([
    [
      "a changed word",
      "“I could not feel my hands by morning,” she wrote.",
      "I could not feel my arms by morning",
    ],
    [
      "a dropped word",
      'She wrote "but I counted every boat before I put the mallet down".',
      "but I counted every boat home before I put the mallet down",
    ],
    ["an added word", "She ‘counted every single boat home before’ dawn.", "counted every boat home before"],
    [
      "a wrong last word",
      "She wrote: “I counted every boat home before I put the hammer.”",
      "I counted every boat home before I put the mallet",
    ],
    [
      "a block quote",
      "> I counted each boat home before I put the mallet down. (Halvorsen 1873)",
      "I counted every boat home before I put the mallet down",
    ],
    [
      "a slip beside an ellipsis",
      "“I could not … counted every ship home before I put”",
      "counted every boat home before I put",
    ],
    ["Japanese", "記録には「毎朝欠かさず霧鐘を鳴らした」とある。", "毎晩欠かさず霧鐘を鳴らした"],
  ])("gives the true wording for %s", async (_name, draft, wording) => {
    expect(await fixesFor(draft)).toEqual([expect.stringMatching(new RegExp(`→ ${wording}$`))]);
  });

  it.each([
    ["another capital and a full stop", "“But I counted every boat home.”"],
    ["an ellipsis", "“I could not feel my arms . . . but I counted every boat home”"],
    ["brackets", "“[She] could not feel [her] arms by morning, but [she] count[s] every boat home”"],
    ["line-end hyphens in the source", "“a well-known and financially sound scheme”"],
    ["dialogue", "“I do not know what you mean,” said Tom. “I counted every boat twice,” Ann replied."],
    ["words that are parted otherwise", "“the timber tower on the break water”"],
    ["a remark on emphasis", "“I counted every boat home (emphasis added) before I put the mallet down”"],
    ["an attribution", "> I counted every boat home before I put the mallet down. — Halvorsen, p. 4"],
    [
      "an attribution with no stop",
      "> I counted every boat home before I put the mallet down — M. Halvorsen",
    ],
    [
      "an attribution with no dash",
      "> I counted every boat home before I put the mallet down. Halvorsen 1873",
    ],
    ["a lead-in to a block quote", "> She says: “I counted every boat home before I put the mallet down”"],
    ["a paraphrase", "She could not feel her hands by morning, but she counted the boats."],
    ["code", '```\nprint("I could not feel my hands by morning")\n```'],
  ])("lets pass %s", async (_name, draft) => expect(await fixesFor(draft)).toEqual([]));

  it("offers to mend a footnote that misquotes, on its mark", async () => {
    const { check } = await openSourcedDraft(
      { "report.md": REPORT },
      "She rang all night.[^1] Then she slept.[^2]\n\n" +
        "[^1]: “I could not feel my *hands* by morning”, she wrote.\n\n[^2]: “I counted every boat home”.",
    );
    const found = await check();
    expect(found).toMatchObject([
      {
        kind: "edit",
        anchor: { quote: "night.\uFFFC" },
        footnoteQuote: "I could not feel my hands by morning",
        replacement: "I could not feel my arms by morning",
        evidence: [{ quote: "I could not feel my arms by morning" }],
      },
    ]);
    expect(await check()).toEqual(found);
  });

  it("keeps apart two misquotations in one footnote, and remembers which was dismissed", async () => {
    const { check, draft } = await openSourcedDraft(
      { "report.md": REPORT },
      "She rang.[^1]\n\n[^1]: “I could not feel my hands by morning”, or “I could not feel my legs by morning”.",
    );
    const [hands, legs] = await check();
    await draft.save({ decisions: [{ type: "dismiss", suggestionId: hands.id }] });
    expect(await check()).toEqual([legs]);
  });

  it("checks a paragraph again when it becomes a block quote or code, and when it is one no more", async () => {
    const { check, draft } = await openSourcedDraft(
      { "report.md": REPORT },
      "I could not feel my hands by morning",
    );
    const [{ position, block }] = draft.blocks;
    const counts = [(await check()).length];
    for (const type of ["quote", "codeBlock", "quote", "paragraph"]) {
      await draft.save({ put: [{ position, block: { ...block, type } }] });
      counts.push((await check()).length);
    }
    expect(counts).toEqual([0, 1, 0, 1, 0]);
  });

  it("lets pass a compound whose hyphen was lost in converting the source", async () => {
    const sources = { "paper.md": "It was a wellknown scheme from the start." };
    expect(await fixesFor("“a well-known scheme from the start”", sources)).toEqual([]);
  });

  it("lets pass words that another source has exactly", async () => {
    const sources = { "report.md": REPORT, "letter.md": "I could not feel my hands by morning." };
    expect(await fixesFor("“I could not feel my hands by morning”", sources)).toEqual([]);
  });
});

describe("the check of figures", () => {
  it.each([
    ["The schooner struck the ledge in thick fog on 14 October 1872.", "1872 → 1871"],
    ["The schooner struck the ledge in thick fog on 14 November 1871.", "November → October"],
    ["In a fog of 1873, the schooner struck the ledge.", "1873 → 1871"],
    ["A clockwork hammer struck the bell, which weighed 1,400 pounds.", "1,400 → 1,200"],
    ["The town raised 1,817 crowns.", "1,817 → 1,187"],
    ["The bell was struck by a clockwork hammer every twenty-five seconds.", "twenty-five → twenty"],
  ])("corrects: %s", async (draft, fix) => expect(await fixesFor(draft)).toEqual([fix]));

  it.each([
    "The finished bell weighed 1200 pounds and was struck by a clockwork hammer every 20 seconds.",
    "The finished bell weighed twelve hundred pounds and was struck by a clockwork hammer.",
    "The schooner struck the ledge in thick fog on October 14th, 1871, with the loss of 11 of her crew.",
    "The town raised about 1,100 crowns for the timber tower on the breakwater.",
    "The town raised 1,200 crowns for the timber tower on the breakwater.",
    "The schooner struck the ledge in thick fog (see page 12).",
    "A town in Fife once raised 90 crowns.",
    "A bell of 300 pounds hangs in the church at Leith.",
  ])("lets pass: %s", async (draft) => expect(await fixesFor(draft)).toEqual([]));
});

describe("the check of names", () => {
  it("goes by the rest of the draft when there is no source", async () => {
    const draft = "We met Lindqvist there.\n\nThen Lindqvist left.\n\nLindquist never wrote.";
    expect(await fixesFor(draft, {})).toEqual(["Lindquist → Lindqvist"]);
  });

  it("goes by the source, however often the draft says otherwise", async () => {
    expect(await fixesFor("We thank Marit Halvorson.")).toEqual(["Halvorson → Halvorsen"]);
  });

  it.each([
    ["two people", "We met John Larsen, and John Larsen met Mary Larson."],
    ["another ending", "We met Julia, and Julia met Julio."],
    ["a plural", "An Englishman met an Englishman and two Englishmen."],
    ["an ordinary word", "We met Martin, and Martin waved. Marten fur is warm, as any marten knows."],
    ["two spellings side by side", "We met Francis and Frances. Then Francis left, and Francis wept."],
    ["a word that opens a sentence", "We met Harry, and then Harry ran. Hurry, he said."],
    ["a headline", "We watched Stars, and then Stars again.\n\n# Subsidy Freeze Stirs Outrage"],
    ["an accent that the others lack", "We met Andre, and Andre waved. Then André left."],
    ["a German plural", "Er sah den Bruder und sprach mit dem Bruder. Dann kamen die Brüder."],
    ["a stranger with a like name", "My dentist is called Halvorson."],
  ])("lets pass %s", async (_name, draft) => expect(await fixesFor(draft)).toEqual([]));
});

describe("the built-in checks", () => {
  const WRONG = "The schooner struck the ledge in thick fog on 14 October 1872.";

  it("say what they are and what they go by, once", async () => {
    const { check, sources } = await openSourcedDraft({ "report.md": REPORT }, WRONG);
    const first = await check();
    const evidence = {
      sourceId: sources["report.md"].id,
      heading: "The wreck",
      quote: expect.stringContaining("1871"),
    };
    expect(first).toMatchObject([
      { kind: "edit", author: { kind: "check", name: "built-in" }, evidence: [evidence] },
    ]);
    expect(await check()).toEqual(first);
  });

  it("follow the text and the sources as they change", async () => {
    const { check, draft, addSource, storage } = await openSourcedDraft({}, `${WRONG}\n\nFine.`);
    expect(await check()).toEqual([]);
    const source = await addSource("report.md", REPORT);
    expect(await check()).toHaveLength(1);
    await draft.rewrite(1, "The finished bell weighed 1,500 pounds and was struck by a clockwork hammer.");
    expect(await check()).toHaveLength(2);
    await draft.rewrite(0, "My grandmother was born in 1872.");
    expect(await check()).toHaveLength(1);
    await storage.must("source.trash", { sourceId: source.id });
    expect(await check()).toEqual([]);
  });

  it("count what there is no room for, and offer it once there is", async () => {
    const years = ["1872", "1875", "1876"].map((year) => WRONG.replace("1872", year));
    const { check, draft, storage } = await openSourcedDraft({ "report.md": REPORT }, years.join("\n\n"));
    const waiting = async () =>
      (await storage.must("checks.run", { projectId, openInEachDocument: 1 })).waiting[draft.documentId];
    for (const [year, left] of [
      ["1872", 2],
      ["1875", 1],
      ["1876", 0],
    ]) {
      const [{ id, anchor }] = await check({ openInEachDocument: 1 });
      expect([anchor.quote, await waiting()]).toEqual([year, left]);
      await draft.save({ decisions: [{ type: "dismiss", suggestionId: id }] });
    }
  });

  it("keep to a limit, and never bring back what was dismissed", async () => {
    const { check, draft } = await openSourcedDraft(
      { "report.md": REPORT },
      `${WRONG}\n\n${WRONG.replace("1872", "1875")}`,
    );
    const [first, ...rest] = await check({ openInEachDocument: 1 });
    expect(rest).toEqual([]);
    await draft.save({ decisions: [{ type: "dismiss", suggestionId: first.id }] });
    expect((await check()).map(({ anchor }) => anchor.quote)).toEqual(["1875"]);
  });
});
