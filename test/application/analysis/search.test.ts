import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { sqlitePassageIndex } from "../../../adapters/sqlite/passage-index.ts";
import { memoryAnalysis } from "../../fakes/memory-analysis.ts";
import { memoryStores } from "../../fakes/memory-stores.ts";
import { memoryWorkspaceFiles } from "../../fakes/memory-workspace-files.ts";
import { openSourcedDraft } from "../../support/evidence.ts";
import { projectId } from "../../support/storage.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

const SOURCES = {
  "bell.md":
    "<!-- page 7 -->\n\n# Casting\n\nIt was cold. The bell weighed 1,200 pounds and was cast in Malmö.",
  "tides.md": "The tide does not wait. To be or not to be afloat is a finan-\ncial question.",
  "東京.md": "東京の灯台は明治四年に建てられた。\n\n# 京都\n\n京都の東には山がある。등대는 서울에 없다.",
};

function openOnSqlite(path = ":memory:") {
  const [stores, files] = [memoryStores(), memoryWorkspaceFiles()];
  const analysis = memoryAnalysis(stores, files, () => sqlitePassageIndex(path));
  return openSourcedDraft(SOURCES, "The keeper slept.\n\nThe fog lifted.", { stores, files, analysis });
}

describe("search", () => {
  it("gives the passage with its place and its best sentence", async () => {
    const { search } = await openOnSqlite();
    expect(await search("How much did the bells weigh?")).toMatchObject([
      {
        source: "bell.md",
        heading: "Casting",
        page: 7,
        quote: "The bell weighed 1,200 pounds and was cast in Malmö.",
      },
    ]);
  });

  it.each([
    ["1200", "bell.md"],
    ["MALMO", "bell.md"],
    ["poun", "bell.md"],
    ["to be or not to be", "tides.md"],
    ["financial", "tides.md"],
    ["灯台", "東京.md"],
    ["山", "東京.md"],
    ["서울", "東京.md"],
  ])("finds %s", async (query, source) => {
    expect((await (await openOnSqlite()).search(query))[0].source).toBe(source);
  });

  it("keeps the order of Chinese characters", async () => {
    expect(await (await openOnSqlite()).search("東京")).toMatchObject([
      { quote: expect.stringContaining("灯台") },
    ]);
  });

  it("takes any query as words, never as operators", async () => {
    const { search } = await openOnSqlite();
    expect((await search("bell NOT cast"))[0].source).toBe("bell.md");
    const piece = fc.oneof(
      fc.constantFrom('"', "*", "(", "NEAR(", " OR ", "terms:", "^", "-", "'", "\0", "\u00AD", "bell"),
      fc.string({ unit: "binary" }),
    );
    await fc.assert(
      fc.asyncProperty(fc.array(piece), async (pieces) =>
        expect(await search(pieces.join(""))).toBeInstanceOf(Array),
      ),
    );
  });

  it("offers nothing for a sentence that no passage bears on", async () => {
    const { search } = await openOnSqlite();
    expect(await search("My aunt kept a brass bell beside her sewing basket.", { isClaim: true })).toEqual(
      [],
    );
  });

  it("follows edits, renames and the trash", async () => {
    const { search, storage, draft, sources } = await openOnSqlite();
    const names = async (query, within) => (await search(query, { within })).map(({ source }) => source);
    expect(await names("keeper", "draft")).toEqual(["Draft"]);
    await draft.save({ put: [draft.reworded(0, "The pilot slept.")], remove: [draft.blocks[1].block.id] });
    expect([await names("keeper fog", "draft"), await names("pilot", "draft")]).toEqual([[], ["Draft"]]);

    const sourceId = sources["bell.md"].id;
    await storage.must("source.rename", { sourceId, name: "foundry" });
    expect(await names("bell")).toEqual(["foundry.md"]);
    await storage.must("source.trash", { sourceId });
    await storage.must("document.trash", { documentId: draft.documentId });
    expect([await names("bell"), await names("pilot", "draft")]).toEqual([[], []]);
    await storage.must("trash.restore", { id: sourceId });
    await storage.must("trash.restore", { id: draft.documentId });
    expect([await names("bell"), await names("pilot", "draft")]).toEqual([["foundry.md"], ["Draft"]]);
  });

  it("makes a damaged index again", async () => {
    const path = join(temporaryFolder(), "index.sqlite3");
    writeFileSync(path, "not a database ".repeat(100));
    expect(await (await openOnSqlite(path)).search("bell")).toHaveLength(1);
  });

  it("goes on without a source whose file is missing", async () => {
    const { search, storage } = await openOnSqlite();
    await storage.files.removeSource(projectId, "bell.md");
    expect((await search("bell tide")).map(({ source }) => source)).toEqual(["tides.md"]);
  });
});
