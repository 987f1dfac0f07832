import { Database } from "../../../../adapters/sqlite/database.ts";
import { sqliteStores } from "../../../../adapters/sqlite/stores.ts";
import { Delivery } from "../../../../domain/data/delivery/event.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

async function library() {
  const database = Database.open(":memory:");
  const storage = openTestStorage({ stores: sqliteStores(database) });
  const draft = await storage.importDraft("Text.");
  await storage.must("source.import", { projectId, file: storage.file("Notes.md", "Notes.") });
  const sourceId = (await storage.snapshot()).sources[0].id;
  const ids = { project: projectId, document: draft.documentId, source: sourceId };
  async function shown(kind) {
    const { project, documents, sources } = await storage.snapshot();
    return [project, ...documents, ...sources].find(({ id }) => id === ids[kind]);
  }
  const set = (kind, changes) => storage.call(`${kind}.setDetails`, { [`${kind}Id`]: ids[kind], changes });
  const store = (kind, json) => database.run(`UPDATE ${kind}s SET details = ? WHERE id = ?`, json, ids[kind]);
  return { ...storage, database, draft, ids, shown, set, store };
}

describe.each(["document", "project"])("the word target of a %s", (kind) => {
  it("is set, told to the window and cleared, and is no change to the text", async () => {
    const { set, shown, deliveries } = await library();
    const before = await shown(kind);
    await set(kind, { wordTarget: 500 });
    await set(kind, {});
    const after = { ...before, details: { wordTarget: 500 } };
    expect(await shown(kind)).toEqual(after);
    expect(deliveries.at(-1).event).toEqual({ type: `${kind}.changed`, [kind]: after });

    await set(kind, { wordTarget: null });
    expect(await shown(kind)).toEqual(before);
  });

  it.each([{ wordTarget: 0 }, { wordTarget: "many" }, { originalPath: "a" }])(
    "is not set by %j",
    async (changes) => {
      expect(await (await library()).set(kind, changes)).toMatchObject({ code: "invalid-input" });
    },
  );

  it("counts as unset if this version cannot read it", async () => {
    const { store, shown } = await library();
    store(kind, '{"wordTarget":{"atLeast":5},"mood":"dark"}');
    expect((await shown(kind)).details).toEqual({ mood: "dark" });
  });
});

describe.each(["document", "source", "project"])("the details of a %s", (kind) => {
  it("keep a field that this version does not know, through a change, a save, a new name and the trash", async () => {
    const { store, set, shown, must, draft, ids } = await library();
    const owner = { [`${kind}Id`]: ids[kind] };
    store(kind, '{"cast":["Marit"]}');
    expect((await set(kind, kind === "source" ? {} : { wordTarget: null })).ok).toBe(true);
    await draft.rewrite(0, "Other text.");
    await must(`${kind}.rename`, { ...owner, name: "Renamed" });
    await must("project.create", { name: "Other" });
    await must(`${kind}.trash`, owner);
    await must("trash.restore", { id: ids[kind] });
    expect((await shown(kind)).details).toMatchObject({ cast: ["Marit"] });
  });

  it("do not keep the project from opening when they are damaged", async () => {
    const { store, shown } = await library();
    store(kind, '{"wordTa');
    expect((await shown(kind)).details).toEqual({});
  });
});

describe("an empty page with a detail", () => {
  it("is not dropped as blank", async () => {
    const { must, snapshot } = await library();
    const [{ id: documentId }] = (await snapshot()).documents;
    await must("document.setDetails", { documentId, changes: { wordTarget: 500 } });
    await must("project.dropBlankPage", { projectId });
    expect((await snapshot()).documents[0].id).toBe(documentId);
  });
});

describe("an event that format 1 stored", () => {
  it("gives its document empty details", () => {
    const document = { id: "d", projectId, title: "d", position: "a0", revision: 1 };
    const { event } = Delivery.parse({
      sequence: 1,
      projectId,
      event: { type: "document.changed", document },
    });
    expect(event.document.details).toEqual({});
  });
});
