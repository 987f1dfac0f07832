import { openTestStorage, projectId } from "../../support/storage.ts";

describe("importing a source", () => {
  it("stores it under a free name, raises the project revision and says so", async () => {
    const storage = openTestStorage();
    const add = () => storage.must("source.import", { projectId, file: storage.file("notes.md", "Notes") });
    await Promise.all([add(), add()]);
    expect(storage.files.sourceNames(projectId)).toEqual(["notes.md", "notes (2).md"]);
    expect(storage.deliveries.at(-1).event).toMatchObject({ type: "source.imported", projectRevision: 3 });
  });

  it("leaves no file behind if its record cannot be committed", async () => {
    const storage = openTestStorage();
    storage.stores.sources.put = () => {
      throw new Error("The disk is full.");
    };
    expect(
      (await storage.call("source.import", { projectId, file: storage.file("notes.md", "Notes") })).ok,
    ).toBe(false);
    expect(storage.files.sourceNames(projectId)).toEqual([]);
    expect((await storage.snapshot()).project.revision).toBe(1);
  });
});
