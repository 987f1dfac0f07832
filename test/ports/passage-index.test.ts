import { join } from "node:path";
import { sqlitePassageIndex } from "../../adapters/sqlite/passage-index.ts";
import { memoryPassageIndex } from "../fakes/memory-passage-index.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

describe.each([
  ["memory", memoryPassageIndex],
  ["sqlite", () => sqlitePassageIndex(join(temporaryFolder(), "index.sqlite3"))],
])("PassageIndex (%s)", (_name, open) => {
  const TEXTS = ["fog at dawn", "a bell in fog", "fog bell", "calm", "rain", "snow", "hail"];
  function filled() {
    const index = open();
    TEXTS.forEach((text, ordinal) =>
      index.add("sources", { ownerId: ordinal < 2 ? "a" : "b", ordinal, text }),
    );
    index.add("draft", { ownerId: "d", blockId: "1", ordinal: 0, text: "my bell" });
    index.add("draft", { ownerId: "d", blockId: "2", ordinal: 0, text: "your bell" });
    const texts = (corpus, keys, more) =>
      index.search(corpus, { keys, limit: 9, ...more }).map(({ text }) => text);
    return { index, texts };
  }

  it("finds any key, a run of terms, or one owner's, with the fullest match first", () => {
    const { index, texts } = filled();
    expect(texts("sources", ["fog", "dawn"], { limit: 1 })).toEqual(["fog at dawn"]);
    expect(texts("sources", ["fog bell"])).toEqual(["fog bell"]);
    expect(texts("sources", ["bell"], { ownerIds: ["a"] })).toEqual(["a bell in fog"]);
    expect(texts("sources", [])).toEqual([]);
    index.close();
  });

  it("counts, completes and reads in order", () => {
    const { index } = filled();
    expect([index.count("sources"), index.count("sources", "fog"), index.count("draft", "fog")]).toEqual([
      7, 3, 0,
    ]);
    expect([index.complete("sources", "da"), index.complete("sources", "db")]).toEqual(["dawn", undefined]);
    expect(index.range("b", 0, 3).map(({ text }) => text)).toEqual(["fog bell", "calm"]);
    index.close();
  });

  it("forgets a block, an owner or a note", () => {
    const { index, texts } = filled();
    index.remove("draft", "d", "1");
    index.remove("sources", "a");
    expect([texts("draft", ["bell"]), texts("sources", ["fog"])]).toEqual([["your bell"], ["fog bell"]]);
    index.note("topic", "kept", 0);
    index.note("topic", "gone", [1]);
    index.note("topic", "gone", undefined);
    expect([...index.notes("topic")]).toEqual([["kept", 0]]);
    index.close();
  });
});
