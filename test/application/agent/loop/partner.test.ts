import { openTestAgent } from "../../../support/agent.ts";
import { firstCycle } from "../../../support/scripted-model.ts";

const READ = [["read_document"]];
const suggest = (remark) => [["create_suggestion", { kind: "edit", title: "Fix", ...remark }]];
const BOOK = [
  "# One",
  ...Array.from({ length: 400 }, (_, index) => `Paragraph ${index}. ${"Words. ".repeat(30)}`),
].join("\n\n");

describe("the partner", () => {
  it("leaves a suggestion in the draft's typography, without leaked reasoning", async () => {
    const remark = { quote: `"Don't--go"`, replacement: `<think>hm</think>"Don't--stay"` };
    const { storage, start, status } = await openTestAgent(
      "“Don’t—go” he said.",
      firstCycle(READ, suggest(remark)),
    );
    await start();
    expect((await storage.snapshot()).suggestions).toMatchObject([
      { replacement: "“Don’t—stay”", author: { kind: "model", name: "scripted/reader" } },
    ]);
    expect(status()).toBe("waiting");
  });

  it("can update, list and retract its own suggestion", async () => {
    const turns = (id) => [
      READ,
      suggest({ quote: "teh", replacement: "ten" }),
      [["update_suggestion", { id, replacement: "the" }]],
      [["list_suggestions"]],
      [["retract_suggestion", { id }]],
    ];
    const script = ({ turn, results }) => ({
      calls: turns(/id\d+/.exec(results[1])?.[0])[turn] ?? [["wait_for_changes"]],
    });
    const { storage, start, requests } = await openTestAgent("On teh sea.", script);
    await start();
    expect(JSON.parse(requests.at(-1).results[3])).toMatchObject({ quote: "teh", replacement: "the" });
    expect((await storage.snapshot()).suggestions).toEqual([]);
  });

  it("is told how to succeed when it invents a quote, forgets the replacement or puts Markdown in it", async () => {
    const script = firstCycle(
      READ,
      suggest({ quote: "a squid", replacement: "x" }),
      suggest({ quote: "whale" }),
      suggest({ quote: "whale", replacement: "*Physeter*" }),
    );
    const { start, requests } = await openTestAgent("A whale.", script);
    await start();
    expect(requests.at(-1).results.slice(1)).toEqual([
      expect.stringContaining("Copy whole words"),
      expect.stringContaining("needs a replacement"),
      expect.stringContaining("Leave out the asterisks"),
    ]);
  });

  it("reads around the caret at the start, and afterwards only what changed", async () => {
    const { draft, start, requests, clock } = await openTestAgent(BOOK, firstCycle(READ));
    await start({ type: "caret", documentId: draft.documentId, blockId: draft.blocks[201].block.id });
    expect(requests.at(-1).message).toContain("Paragraph 200.");
    expect(requests.at(-1).message).not.toContain("Paragraph 20.");

    await draft.rewrite(51, "Rewritten.");
    await clock.advance(10_000);
    expect(requests.at(-1).message.match(/# One|Paragraph \d+|Rewritten/g)).toEqual([
      "# One",
      "Paragraph 49",
      "Rewritten",
    ]);
  });

  it("offers stopped work again", async () => {
    const { start, stop, requests } = await openTestAgent("A whale.", () => new Promise(() => undefined));
    await start();
    await stop();
    await start();
    expect(requests.map(({ message }) => message.includes("[s1] A whale."))).toEqual([true, true]);
  });

  it("tells two paragraphs with the same words apart by a label", async () => {
    const script = firstCycle(suggest({ quote: "whale", replacement: "squid", blockId: "s2" }));
    const { start, storage, draft } = await openTestAgent("A whale.\n\nA whale.", script);
    await start();
    expect((await storage.snapshot()).suggestions).toMatchObject([
      { anchor: { blockId: draft.blocks[1].block.id } },
    ]);
  });
});
