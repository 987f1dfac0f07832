import { join } from "node:path";
import { Database } from "../../adapters/sqlite/database.ts";
import { sqliteStores } from "../../adapters/sqlite/stores.ts";
import { memoryStores } from "../fakes/memory-stores.ts";
import { heading, paragraph } from "../support/blocks.ts";
import { suggestionOf } from "../support/facts.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const project = (id) => ({ id, name: id, revision: 0, openDocumentId: "d", details: {} });
const document = (id, position) => ({ id, projectId: "p", title: id, position, revision: 1, details: {} });
const version = (block, position, changedRevision = 1) => ({
  block,
  position,
  changedRevision,
  reviewedRevision: 0,
});
const ids = (items) => items.map((item) => item.block?.id ?? item.id);

describe.each([
  ["memory", memoryStores],
  ["sqlite", () => sqliteStores(Database.open(join(temporaryFolder(), "scribe.sqlite3")))],
])("Stores (%s)", (_name, open) => {
  let stores;
  beforeEach(() => {
    stores = open();
    stores.projects.put(project("p"));
    stores.documents.put(document("d", "a1"));
    const blocks = [
      version(heading("h", "One"), "a0"),
      version(paragraph("x", "x"), "a1"),
      version(paragraph("y", "y"), "a2"),
    ];
    stores.blocks.commit("d", 1, blocks, []);
  });
  afterEach(() => stores.close());

  it("stamps each current block, in order", () => {
    stores.blocks.commit("d", 2, [version(paragraph("h", "Moved"), "a3", 2)], ["x"]);
    stores.blocks.markReviewed({ documentId: "d", blockId: "y", revision: 2 });
    expect(stores.blocks.stamps("d")).toEqual([
      { blockId: "y", changedRevision: 1, reviewedRevision: 2 },
      { blockId: "h", changedRevision: 2, reviewedRevision: 0 },
    ]);
  });

  it("keeps claims by document and block, oldest first", () => {
    const verdict = { verdict: "not_found", note: "", evidence: [], model: "m", checkedAt: 0 };
    expect(stores.claims.hasAny("d")).toBe(false);
    for (const [id, blockId] of ["cx", "ay", "bx"])
      stores.claims.put({
        id,
        documentId: "d",
        anchor: { blockId, quote: "q", prefix: "", suffix: "" },
        ...verdict,
      });
    expect(ids(stores.claims.filedUnder(["x"]))).toEqual(["c", "b"]);
    stores.claims.remove("c");
    expect([stores.claims.hasAny("d"), ids(stores.claims.list("d"))]).toEqual([true, ["a", "b"]]);
  });

  it("lists projects by last opening, and documents by position", () => {
    stores.projects.put(project("q"));
    stores.projects.markOpened("q", 5);
    stores.documents.put(document("e", "Zz"));
    expect(stores.projects.list()).toEqual([project("q"), project("p")]);
    expect(ids(stores.documents.list("p"))).toEqual(["e", "d"]);
    stores.projects.markOpened("p", 1);
    expect(ids(stores.projects.list())).toEqual(["p", "q"]);
  });

  it("gives the current version of each block, in order", () => {
    const moved = version(paragraph("y", "changed"), "a0V", 2);
    stores.blocks.commit("d", 2, [moved], ["x"]);
    expect(ids(stores.blocks.list("d", { filter: "all" }))).toEqual(["h", "y"]);
    expect(stores.blocks.get("d", "y")).toEqual(moved);
    expect(JSON.parse(stores.blocks.listAsJson("d"))).toEqual([
      { position: "a0", block: stores.blocks.get("d", "h").block },
      { position: moved.position, block: moved.block },
    ]);
    expect(stores.blocks.get("d", "x")).toBeUndefined();
  });

  it("pages through blocks and looks back from one", () => {
    expect(ids(stores.blocks.list("d", { filter: "all", from: "a1", limit: 1 }))).toEqual(["x"]);
    expect(stores.blocks.before("d", "a2", "all").block.id).toBe("x");
    expect(stores.blocks.before("d", "a2", "headings").block.id).toBe("h");
  });

  it("tells edited from unread from reviewed", () => {
    stores.blocks.commit("d", 2, [version(paragraph("y", "changed"), "a2", 2)], []);
    for (const blockId of ["x", "y"]) stores.blocks.markReviewed({ documentId: "d", blockId, revision: 1 });
    expect(ids(stores.blocks.list("d", { filter: "unread" }))).toEqual(["h", "y"]);
    expect(ids(stores.blocks.list("d", { filter: "edited" }))).toEqual(["y"]);
  });

  it("keeps every fact, and the latest state of each suggestion", () => {
    for (const id of ["s", "t", "u"])
      stores.suggestions.append({ type: "reopened" }, suggestionOf(id, "open"), 0);
    stores.suggestions.append({ type: "dismissed" }, suggestionOf("s", "dismissed"), 0);
    expect(stores.suggestions.facts("s")).toEqual([{ type: "reopened" }, { type: "dismissed" }]);
    expect(ids(stores.suggestions.list("d", "open"))).toEqual(["t", "u"]);
    expect(ids(stores.suggestions.list("d", "open", 1))).toEqual(["u"]);
  });

  it("finds the suggestions that a change may bear on", () => {
    for (const [id, status, blockId, quote] of [
      ["here", "outdated", "x", "gone"],
      ["quoted", "outdated", "y", "“café”"],
      ["unrelated", "outdated", "y", "gone"],
      ["open", "open", "x", "“café”"],
      ["elsewhere", "open", "y", "“café”"],
      ["settled", "dismissed", "x", "“café”"],
    ]) {
      const anchor = { blockId, quote, prefix: "", suffix: "" };
      stores.suggestions.append({ type: "outdated" }, { ...suggestionOf(id, status), anchor }, 0);
    }
    expect(ids(stores.suggestions.filedUnder(["x", "A", "café"]))).toEqual(["here", "quoted", "open"]);
  });

  it("keeps each of a project's lists apart", () => {
    for (const entries of [["a"], ["b", "c"]]) stores.lists.write("p", "dictionary", entries);
    expect([stores.lists.read("p", "dictionary"), stores.lists.read("p", "houseRules")]).toEqual([
      ["b", "c"],
      [],
    ]);
  });

  it("keeps the last value of each preference", () => {
    for (const value of [1, { on: true }]) stores.preferences.set("name", value);
    expect(stores.preferences.all()).toEqual({ name: { on: true } });
  });

  it("numbers deliveries without gaps", () => {
    const sequences = [1, 2].map(() => stores.deliveries.append("p", { type: "document.saved" }).sequence);
    expect([...sequences, stores.deliveries.lastSequence()]).toEqual([1, 2, 2]);
    expect(stores.deliveries.after(1, 5)).toEqual([
      { sequence: 2, projectId: "p", event: { type: "document.saved" } },
    ]);
  });

  it("keeps nothing of a transaction that throws", () => {
    const work = () => {
      stores.receipts.add("command", null, 0);
      stores.sources.put({
        id: "s",
        projectId: "p",
        name: "s.md",
        bytes: 1,
        importedAt: 0,
        absences: [],
        details: {},
      });
      stores.blocks.commit("d", 2, [], ["x"]);
      throw new Error("midway");
    };
    expect(() => stores.transaction(work)).toThrow("midway");
    expect([stores.receipts.get("command"), stores.sources.list("p")]).toEqual([undefined, []]);
    expect(stores.blocks.get("d", "x")).toBeDefined();
  });

  it("finds who has a file by its checksum", () => {
    stores.checksums.put("a", "", "11");
    stores.checksums.put("a", "originals/a/a.txt", "11");
    stores.checksums.put("b", "", "22");
    expect(["11", "33"].map((sha256) => stores.checksums.ownersOf(sha256))).toEqual([["a"], []]);
  });
});
