import { openTestStorage, projectId } from "../../../support/storage.ts";

describe("importing a source", () => {
  it("stores it under a free name, raises the project revision and says so", async () => {
    const storage = openTestStorage();
    const add = (text) =>
      storage.must("source.import", { projectId, file: { ...storage.file(text, text), name: "notes.md" } });
    await Promise.all([add("Notes"), add("Others")]);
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

describe("a source's name", () => {
  const actions = {
    import: ({ must, file }) => must("source.import", { projectId, file: file("Paper.txt", "Imported") }),
    rename: ({ must, notes }) => must("source.rename", { sourceId: notes.id, name: "paper" }),
    restore: ({ must, trashed }) => must("trash.restore", { id: trashed.id }),
  };

  it.each([
    ["import", "rename", ["Imported", "Renamed"]],
    ["rename", "import", ["Imported", "Renamed"]],
    ["import", "restore", ["Imported", "Renamed", "Restored"]],
    ["restore", "import", ["Imported", "Renamed", "Restored"]],
  ])("is its own when a slow %s meets a %s", async (first, second, texts) => {
    const storage = openTestStorage();
    const { must, file, files } = storage;
    const notes = await must("source.import", { projectId, file: file("notes.md", "Renamed") });
    const trashed = await must("source.import", { projectId, file: file("paper.md", "Restored") });
    await must("source.trash", { sourceId: trashed.id });

    const { writeSource } = files;
    files.writeSource = async (...given) => {
      files.writeSource = writeSource;
      await actions[second]({ must, file, notes, trashed });
      await writeSource(...given);
    };
    await actions[first]({ must, file, notes, trashed });

    const { sources } = await storage.snapshot();
    const read = async ({ name }) => Buffer.from(await files.readSource(projectId, name)).toString();
    expect((await Promise.all(sources.map(read))).toSorted((a, b) => a.localeCompare(b))).toEqual(texts);
    expect(new Set(sources.map(({ name }) => name.toLowerCase())).size).toBe(texts.length);
  });

  it("is not taken by an import into another project", async () => {
    const { must, file } = openTestStorage();
    const other = await must("project.create", { name: "Other" });
    const added = await Promise.all(
      [projectId, other.id].map((id) => must("source.import", { projectId: id, file: file("a.md", "A") })),
    );
    expect(added.map(({ name }) => name)).toEqual(["a.md", "a.md"]);
  });
});
