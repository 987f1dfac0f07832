import { join } from "node:path";
import { Database } from "../../adapters/sqlite/database.ts";
import { sqliteStores } from "../../adapters/sqlite/stores.ts";
import { checkUp } from "../../application/storage/data/check-up.ts";
import { FakeClock } from "../fakes/fake-clock.ts";
import { memoryStores } from "../fakes/memory-stores.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

const openDatabase = () => Database.open(join(temporaryFolder(), "scribe.sqlite3"));
const highlight = (id, sourceId, note = "") => ({ id, sourceId, quote: "the ferry", offset: 4, note });

function withSources(stores) {
  for (const id of ["p", "q"])
    stores.projects.put({ id, name: id, revision: 0, openDocumentId: "d", details: {} });
  for (const [id, projectId] of Object.entries({ s: "p", t: "p", u: "q" }))
    stores.sources.put({ id, projectId, name: id, bytes: 1, importedAt: 0, absences: [], details: {} });
  for (const sourceId of ["s", "t", "u"]) stores.highlights.put(highlight(`in ${sourceId}`, sourceId));
  return stores;
}

describe.each([
  ["memory", memoryStores],
  ["sqlite", () => sqliteStores(openDatabase())],
])("HighlightStore (%s)", (_name, open) => {
  let stores;
  beforeEach(() => (stores = withSources(open())));
  afterEach(() => stores.close());

  it("gives those of a source, or of a project", () => {
    expect(stores.highlights.changes("s", 0).put).toEqual([highlight("in s", "s")]);
    expect(stores.highlights.changes("p", 0).put.map(({ id }) => id)).toEqual(["in s", "in t"]);
  });

  it("gives only what has changed since an earlier answer", () => {
    const { sequence } = stores.highlights.changes("p", 0);
    expect(stores.highlights.changes("p", sequence)).toEqual({ sequence, put: [], removed: [] });
    stores.highlights.put(highlight("in t", "t", "Check this"));
    stores.highlights.remove("in s");
    expect(stores.highlights.changes("p", sequence)).toMatchObject({
      put: [highlight("in t", "t", "Check this")],
      removed: ["in s"],
    });
  });

  it("remembers that one was there after it is removed", () => {
    stores.highlights.remove("in s");
    stores.highlights.remove("never");
    expect(stores.highlights.get("in s")).toBeUndefined();
    expect(["in s", "never"].map(stores.highlights.wasEverPut)).toEqual([true, false]);
  });

  it.each([
    ["source", "s", [false, true, true]],
    ["project", "p", [false, false, true]],
  ])("keeps them in the trash, and erases them with their %s", (kind, id, left) => {
    const item = { id, kind, projectId: "p", name: id, trashedAt: 1 };
    stores.trash.add(item);
    expect(stores.highlights.get("in s")).toBeDefined();
    stores.trash.erase(item);
    expect(["in s", "in t", "in u"].map(stores.highlights.wasEverPut)).toEqual(left);
  });
});

it("passes over a highlight that cannot be read, and the doctor tells of it", () => {
  const database = openDatabase();
  const stores = withSources(sqliteStores(database));
  database.run("UPDATE highlights SET json = '{' WHERE id = 'in s'");
  expect(stores.highlights.changes("p", 0).put).toEqual([highlight("in t", "t")]);
  expect(checkUp(stores, new FakeClock()).problems).toMatchObject([{ kind: "damaged-highlight" }]);
  stores.close();
});
