import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { openTestStorage } from "../../../support/storage.ts";

const query = { text: "whale", matchCase: false, wholeWord: false };

async function twoChapters() {
  const storage = openTestStorage();
  const first = await storage.importDraft("A *whale*.\n\nNo fish.\n\nOne whale more.");
  const second = await storage.importDraft("| whale | 白鯨 |\n| - | - |\n| a | whale |");
  const documentIds = [first.documentId, second.documentId];
  const blocksOf = ({ documentId }) =>
    storage.stores.blocks.list(documentId, { filter: "all" }).map(({ block }) => block);
  return { ...storage, first, second, documentIds, blocksOf };
}

describe("the manuscript", () => {
  it("is counted and searched as it stands after each save", async () => {
    const { must, first, documentIds } = await twoChapters();
    const find = async (limit) => (await must("manuscript.find", { documentIds, query, limit })).length;
    expect([await must("manuscript.countWords", { documentIds }), await find(10), await find(3)]).toEqual([
      12, 4, 3,
    ]);
    await first.rewrite(1, "Whale, whale, whale.");
    expect([await must("manuscript.countWords", { documentIds }), await find(10)]).toEqual([13, 7]);
  });

  it("undoes a replacement everywhere but where the writer has written since", async () => {
    const { must, first, second, documentIds, blocksOf } = await twoChapters();
    const documents = await must("manuscript.replace", { documentIds, query, replacement: "" });
    expect(blocksOf(first).map(textOf)).toEqual(["A .", "No fish.", "One  more."]);

    await first.rewrite(2, "New words.");
    expect(await must("manuscript.undoReplace", { documents, query, replacement: "" })).toBe(1);
    expect(blocksOf(first)[0]).toEqual(first.blocks[0].block);
    expect(textOf(blocksOf(first)[2])).toBe("New words.");
    expect(blocksOf(second)).toEqual([second.blocks[0].block]);
  });
});
