import { mkdirSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { diskWorkspaceFiles, indexPathOf } from "../../../../adapters/filesystem/workspace-files.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";
import { temporaryFolder } from "../../../support/temporary-folder.ts";
import { appendFacts, manySteps, openStorageIn } from "../../../support/vault.ts";

/** Real SQL and real files: two documents with history, facts and a checkpoint, and two converted sources. */
async function library() {
  const root = temporaryFolder();
  const storage = openStorageIn(root, { files: diskWorkspaceFiles(root) });
  const { importDraft, stores, database, must, file } = storage;
  const [documentIds, sourceIds] = [[], []];
  for (const name of ["first", "second"]) {
    const { documentId, rewrite } = await importDraft("Text.");
    await rewrite(0, "More text.");
    appendFacts(stores, documentId, manySteps(501));
    stores.claims.put({ id: name, documentId, anchor: { blockId: "b", quote: "Text." } });
    stores.quarantine.add({ documentId, subject: "fact 1", reason: "gap", json: "" });
    documentIds.push(documentId);
    sourceIds.push(
      (await must("source.import", { projectId, file: file(`${name}.txt`, `The ${name} notes.`) })).id,
    );
  }
  await must("list.change", { projectId, list: "dictionary", add: ["Pequod"], remove: [] });

  const tablesWith = (column, id) =>
    database
      .all("SELECT t.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE c.name = ?", column)
      .map(({ name }) => name)
      .filter((table) => database.get(`SELECT 1 FROM ${String(table)} WHERE ${column} = ?`, id));
  const fileNames = () =>
    readdirSync(root, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.parentPath !== root)
      .map(({ name }) => name)
      .toSorted();
  const isHealthy = async () => (await must("maintenance.verify", null)).isHealthy;
  return { ...storage, root, documentIds, sourceIds, tablesWith, fileNames, isHealthy };
}

describe("deleting for ever", () => {
  it("takes a document with its history and facts, and nothing of its neighbour's", async () => {
    const { must, documentIds, tablesWith, isHealthy } = await library();
    const [id, neighbour] = documentIds;
    const before = tablesWith("document_id", neighbour);
    expect(before).toHaveLength(10);
    await must("document.trash", { documentId: id });
    await must("trash.erase", { id });
    expect([tablesWith("document_id", id), tablesWith("document_id", neighbour)]).toEqual([[], before]);
    expect([await must("trash.list", { projectId }), await isHealthy()]).toEqual([[], true]);
  });

  it("is the only way in which a fact changes or goes", async () => {
    const { database } = await library();
    expect(() => database.run("DELETE FROM suggestion_facts")).toThrow("are kept");
    expect(() => database.run("UPDATE suggestion_facts SET json = '{}'")).toThrow("immutable");
  });

  it("takes a source with its original", async () => {
    const { must, sourceIds, fileNames, stores } = await library();
    await must("source.trash", { sourceId: sourceIds[0] });
    await must("trash.erase", { id: sourceIds[0] });
    expect([fileNames(), stores.sources.get(sourceIds[0])]).toEqual([
      ["Draft.md", "Draft.md", "second.md", "second.txt"],
      undefined,
    ]);
  });

  it("takes a project with its own trash, its files and its index", async () => {
    const { must, root, documentIds, sourceIds, tablesWith, fileNames, isHealthy } = await library();
    const other = await must("project.create", { name: "Other" });
    const indexes = [projectId, other.id].map((id) => indexPathOf(root, id));
    mkdirSync(dirname(indexes[0]));
    for (const path of indexes) writeFileSync(path, "");
    await must("source.trash", { sourceId: sourceIds[0] });
    await must("document.trash", { documentId: documentIds[0] });
    await must("project.trash", { projectId });
    await must("trash.erase", { id: projectId });

    expect(tablesWith("project_id", projectId)).toEqual([]);
    expect(documentIds.flatMap((id) => tablesWith("document_id", id))).toEqual([]);
    expect([fileNames(), await isHealthy()]).toEqual([[basename(indexes[1])], true]);
    expect((await must("project.snapshot", { projectId: other.id })).documents).toHaveLength(1);
  });

  it("leaves the first project gone at the next launch, and the stream counting on", async () => {
    const { must, call, root, stores } = await library();
    const other = await must("project.create", { name: "Other" });
    await must("project.trash", { projectId });
    const sequence = stores.deliveries.lastSequence();
    await must("trash.erase", { id: projectId });
    expect((await call("delivery.replay", { after: 0 })).code).toBe("history-gone");
    await must("storage.close", null);

    const next = openStorageIn(root, { files: diskWorkspaceFiles(root) });
    expect(await next.must("project.list", {})).toMatchObject([{ id: other.id }]);
    expect(next.stores.deliveries.lastSequence()).toBe(sequence);
  });

  it("refuses what is not in the trash, or is on its way out of it", async () => {
    const { call, must, importDraft, file, snapshot } = openTestStorage();
    const { documentId } = await importDraft("Text.");
    const { id: sourceId } = await must("source.import", { projectId, file: file("notes.md", "Notes.") });
    await must("source.trash", { sourceId });
    const restored = call("trash.restore", { id: sourceId });
    for (const id of [sourceId, documentId, projectId, ".."])
      expect((await call("trash.erase", { id })).code).toBe("not-in-trash");
    expect([(await restored).ok, (await snapshot()).sources.length]).toEqual([true, 1]);
  });
});

describe("a source whose file was deleted by hand", () => {
  it("is named by the doctor and by the reader, and can be trashed, restored and deleted", async () => {
    const { must, call, root, sourceIds, isHealthy } = await library();
    const [sourceId] = sourceIds;
    rmSync(join(root, "projects", projectId, "sources", "first.md"));
    expect((await must("maintenance.verify", null)).problems).toEqual([
      { kind: "missing-source", message: expect.stringContaining("first.md") },
    ]);
    expect((await must("maintenance.repair", null)).newestBackup?.reason).not.toBe("before-repair");
    expect((await call("source.readPart", { sourceId, index: 0 })).code).toBe("missing-source");

    await must("source.trash", { sourceId });
    await must("trash.restore", { id: sourceId });
    await must("source.trash", { sourceId });
    expect(await isHealthy()).toBe(true);
    await must("trash.erase", { id: sourceId });
  });
});
