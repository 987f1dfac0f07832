import { join } from "node:path";
import { Database } from "../../adapters/sqlite/database.ts";
import { sqliteStores } from "../../adapters/sqlite/stores.ts";
import { memoryStores } from "../fakes/memory-stores.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

describe.each([
  ["memory", memoryStores],
  ["sqlite", () => sqliteStores(Database.open(join(temporaryFolder(), "scribe.sqlite3")))],
])("TrashStore (%s)", (_name, open) => {
  it("hides what it holds from lists, but not from a look-up until it is erased", () => {
    const stores = open();
    const lists = () => [stores.projects.list(), stores.documents.list("p"), stores.sources.list("p")].flat();
    stores.projects.put({ id: "p", name: "p", revision: 0, openDocumentId: "d", details: {} });
    stores.documents.put({ id: "d", projectId: "p", title: "d", position: "a0", revision: 1, details: {} });
    stores.sources.put({
      id: "s",
      projectId: "p",
      name: "s.md",
      bytes: 1,
      importedAt: 0,
      absences: [],
      details: {},
    });
    const items = Object.entries({ p: "project", d: "document", s: "source" }).map(([id, kind]) => ({
      id,
      kind,
      projectId: "p",
      name: id,
      trashedAt: 1,
    }));

    for (const item of items) stores.trash.add(item);
    const source = { ...stores.sources.get("s"), name: "t.md", absences: [{ from: 1, to: 2 }] };
    stores.sources.put(source);
    expect(lists()).toEqual([]);
    expect(stores.trash.list()).toEqual(items.toReversed());
    expect([stores.trash.get("d"), stores.sources.get("s")]).toEqual([items[1], source]);

    for (const { id } of items) stores.trash.remove(id);
    expect(lists().map(({ id }) => id)).toEqual(["p", "d", "s"]);

    for (const item of items) stores.trash.add(item);
    stores.trash.erase(items[1]);
    expect([stores.documents.get("d"), stores.trash.list().length]).toEqual([undefined, 2]);
    stores.trash.erase(items[0]);
    expect([stores.projects.get("p"), stores.sources.get("s"), stores.trash.list()]).toEqual([
      undefined,
      undefined,
      [],
    ]);
    stores.close();
  });
});
