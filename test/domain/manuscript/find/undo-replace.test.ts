import * as fc from "fast-check";
import { allWordsOf } from "../../../../domain/manuscript/document/all-words.ts";
import { matcherFor } from "../../../../domain/manuscript/find/query.ts";
import { planReplace, replaceInBlock } from "../../../../domain/manuscript/find/replace.ts";
import { searchTextsOf } from "../../../../domain/manuscript/find/search-text.ts";
import { undoReplace } from "../../../../domain/manuscript/find/undo-replace.ts";
import { paragraph } from "../../../support/blocks.ts";

const run = (text, styles = {}) => ({ type: "text", text, styles });
const note = (markdown) => ({ type: "footnote", props: { markdown } });
const block = (...content) => ({ ...paragraph("p", ""), content });
const paragraphs = (texts) => Object.entries(texts).map(([id, text]) => paragraph(id, text));

/** Replaces in `before`, lets the writer edit the outcome, and undoes. */
function undone(before, text, replacement, edit) {
  const matcher = matcherFor({ text, matchCase: false, wholeWord: false });
  const passages = before.flatMap((each) => searchTextsOf(each));
  const blockOf = (id) => before.find((each) => each.id === id);
  const planned = planReplace({ id: "d", passages, blockOf }, matcher, replacement);
  const present = edit(before.map((each) => replaceInBlock(each, matcher, replacement)));
  const { blocks, left } = undoReplace(present, planned, matcher, replacement);
  return { left, blocks: present.map((each) => blocks.find(({ id }) => id === each.id) ?? each) };
}

describe("undoing a Replace all", () => {
  it.each([
    [
      "typing after",
      "Ann>Mary Ann",
      { p: "Ann left." },
      { p: "Mary Ann left. Then rain." },
      ["Ann left. Then rain."],
      0,
    ],
    [
      "typing on both sides",
      "cat>dog",
      { p: "The cat sat." },
      { p: "The old dog soon sat." },
      ["The old cat soon sat."],
      0,
    ],
    [
      "typing the new words",
      "Ann>Mary Ann",
      { p: "Ann went home." },
      { p: "Mary Ann came. Mary Ann went home." },
      ["Mary Ann came. Ann went home."],
      0,
    ],
    [
      "typing near words that were there",
      "cat>dog",
      { p: "A dog, a CAT." },
      { p: "So. A dog, a dog!" },
      ["So. A dog, a CAT!"],
      0,
    ],
    [
      "a split",
      "cat>dog",
      { p: "A cat came. A cat left." },
      { p: "A dog came.", q: "A dog left." },
      ["A cat came.", "A cat left."],
      0,
    ],
    [
      "a merge",
      "cat>dog",
      { p: "Rain.", q: "A cat left." },
      { p: "Rain. A dog left." },
      ["Rain. A cat left."],
      0,
    ],
    [
      "typing around a removal",
      "very >",
      { p: "A very big sea." },
      { p: "Oh. A big sea, too." },
      ["Oh. A very big sea, too."],
      0,
    ],
    [
      "Ctrl+Z and typing",
      "Mary Ann>Ann",
      { p: "So Mary Ann left." },
      { p: "So Mary Ann left. Rain." },
      ["So Mary Ann left. Rain."],
      0,
    ],
    ["a rewrite", "cat>dog", { p: "The cat sat." }, { p: "My own dog barks." }, ["My own dog barks."], 1],
    [
      "typing on into another word",
      "cat>dog",
      { p: "The cat sat." },
      { p: "The dogged sat." },
      ["The dogged sat."],
      1,
    ],
    [
      "deleting one of two twins",
      "cat>dog",
      { p: "The cat sat.", q: "The dog sat." },
      { q: "The dog sat." },
      ["The dog sat."],
      1,
    ],
    [
      "a split that leaves a like phrase behind",
      ",>",
      { p: "For some time we rowed. For some time, we slept." },
      { p: "For some time we rowed.", q: "For some time we slept." },
      ["For some time we rowed.", "For some time, we slept."],
      0,
    ],
    [
      "a split in mid-sentence",
      "cat>dog",
      { p: "We all knew that the cat had been out on the roof for the whole night." },
      { p: "We all knew that", q: "the dog had been out on the roof for the whole night." },
      ["We all knew that", "the cat had been out on the roof for the whole night."],
      0,
    ],
  ])("after %s", (_name, change, before, edited, expected, left) => {
    const result = undone(paragraphs(before), ...change.split(">"), () => paragraphs(edited));
    expect([result.blocks.map(allWordsOf), result.left]).toEqual([expected, left]);
  });

  it("keeps formatting applied since, and brings back what the old words had", () => {
    const [bold, italic] = [{ bold: true }, { italic: true }];
    const link = (text) => ({ type: "link", href: "a.html", content: [run(text)] });
    const before = block(run("A wh"), run("ale", italic), run(" met a whale."));
    const edited = { ...block(run("A seal", bold), run(" met a "), link("seal"), run(".")), type: "quote" };
    expect(undone([before], "whale", "seal", () => [edited]).blocks).toEqual([
      {
        ...edited,
        content: [
          run("A wh", bold),
          run("ale", { ...italic, ...bold }),
          run(" met a "),
          link("whale"),
          run("."),
        ],
      },
    ]);
  });

  it("keeps a note that was added, and words typed in one that it changed", () => {
    const before = block(run("A whale."), note("The *whale* again."));
    const edited = block(run("A seal."), note("My seal."), note("The *seal* again. See p. 4."));
    expect(undone([before], "whale", "seal", () => [edited]).blocks).toEqual([
      block(run("A whale."), note("My seal."), note("The *whale* again. See p. 4.")),
    ]);
  });

  it("restores any text that was only added to at its end", async () => {
    const text = fc.string({ unit: fc.constantFrom("a", "A", "b", " ", "😀"), maxLength: 12 });
    const word = fc.constantFrom("a", "ab", "aa", "b a", " ");
    await fc.assert(
      fc.property(text, word, text, text, fc.boolean(), (head, query, tail, replacement, isTypedIn) => {
        const before = block(run(head + query + tail), note(`*${query.trim()}x* ${tail}`));
        const typed = (each) => (isTypedIn ? { ...each, content: [...each.content, run(" More.")] } : each);
        const { blocks, left } = undone([before], query, replacement, (after) => after.map(typed));
        expect([blocks, left]).toEqual([[typed(before)], 0]);
      }),
    );
  });
});
