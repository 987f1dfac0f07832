import { openSourcedDraft } from "../../../support/evidence.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

describe.each([
  ["log.md", "# The Log\n\nIt rained."],
  ["log.html", "<title>The Log</title><p>It rained."],
])("a file that is added twice (%s)", (name, content) => {
  function setUp() {
    const storage = openTestStorage();
    const add = (as = name, to = projectId) =>
      storage.call("source.import", { projectId: to, file: storage.file(as, content) });
    return { ...storage, add };
  }

  it("is added once, whatever its name, even at the same moment", async () => {
    const { add, snapshot, files } = setUp();
    // Either may be hashed first.
    const results = await Promise.all([add(), add(`copy of ${name}`)]);
    expect(results.flatMap(({ message }) => message ?? [])).toEqual([
      expect.stringContaining(`${name} is already in this project, as “The Log”. It was not added again.`),
    ]);
    expect((await snapshot()).sources).toHaveLength(1);
    expect(files.sourceNames(projectId)).toHaveLength(1);
  });

  it("is found in the trash, until it is deleted", async () => {
    const { add, must } = setUp();
    const { id } = (await add()).value;
    await must("source.trash", { sourceId: id });
    expect((await add()).message).toContain("is in the trash, as “The Log”");
    await must("trash.erase", { id });
    expect((await add()).ok).toBe(true);
  });

  it("can go into another project", async () => {
    const { add, must } = setUp();
    await add();
    expect((await add(name, (await must("project.create", { name: "Other" })).id)).ok).toBe(true);
  });
});

describe("a source", () => {
  it("is listed by the name that the writer gives it, though its file cannot be", async () => {
    const { storage, sources } = await openSourcedDraft({ "log.md": "# The Log" }, "Text.");
    const sourceId = sources["log.md"].id;
    await storage.must("source.rename", { sourceId, name: "Log: 1871/72" });
    expect((await storage.snapshot()).sources).toMatchObject([
      { name: "Log_ 1871_72.md", details: { title: "Log: 1871/72" } },
    ]);
    await storage.must("source.trash", { sourceId });
    expect(await storage.must("trash.list", { projectId })).toMatchObject([{ name: "Log: 1871/72" }]);
  });

  it("gives each hit, and each of the partner's quotations, its own occurrence", async () => {
    const twin = "No further remarks were recorded.";
    const text = `# Labour\n\nThe mill employed women. ${twin}\n\n# Closure\n\nThe bank withdrew its credit. ${twin}`;
    const { storage, sources, search, draft } = await openSourcedDraft(
      { "survey.md": text },
      "The bank withdrew.",
    );
    const places = await search(twin);
    expect(places.map(({ heading, offset }) => [heading, offset]).toSorted()).toEqual([
      ["Closure", 104],
      ["Labour", 32],
    ]);
    const spans = await storage.must("source.locate", { sourceId: sources["survey.md"].id, places });
    expect(spans.map(({ from }) => from)).toEqual(places.map(({ offset }) => offset));

    const { documentId } = draft;
    await storage.must("claims.record", {
      documentId,
      anchor: { blockId: draft.blocks[0].block.id, quote: "The bank withdrew.", prefix: "", suffix: "" },
      readRevision: storage.stores.documents.get(documentId).revision,
      quotes: [{ source: "survey", quote: twin }],
      verdict: "supported",
      note: "",
      model: "m",
    });
    expect(storage.stores.claims.list(documentId)).toMatchObject([
      { evidence: [{ heading: "Closure", offset: 104 }] },
    ]);
  });
});
