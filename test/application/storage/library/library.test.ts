import * as fc from "fast-check";
import { documentsAfter } from "../../../../domain/library/contents.ts";
import { partAt } from "../../../../domain/library/reader/source-map.ts";
import { partsOf } from "../../../../domain/library/source/parts.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

const titlesIn = async (storage) => (await storage.snapshot()).documents.map(({ title }) => title);

async function addSource(storage, name, text) {
  await storage.must("source.import", { projectId, file: storage.file(name, text) });
  return (await storage.snapshot()).sources.at(-1).id;
}

describe("documents in the library", () => {
  it("come back from the trash in their place, with their text", async () => {
    const storage = openTestStorage();
    const { documentId, blocks } = await storage.importDraft("Kept.");
    await storage.must("document.create", { projectId });
    await storage.must("document.rename", { documentId, name: "  Cafe\u0301\n one " });

    await storage.must("document.trash", { documentId });
    expect(await titlesIn(storage)).toEqual(["Untitled", "Untitled"]);
    await storage.must("trash.restore", { id: documentId });

    expect(await titlesIn(storage)).toEqual(["Untitled", "Café one", "Untitled"]);
    expect(JSON.parse((await storage.must("document.open", { documentId })).blocksJson)).toEqual(blocks);
  });

  it.each([
    [" \n", "empty-name"],
    ["x".repeat(201), "long-name"],
  ])("refuse a name that cannot be shown", async (name, code) => {
    const storage = openTestStorage();
    const { documentId } = await storage.importDraft("Text.");
    expect(await storage.call("document.rename", { documentId, name })).toMatchObject({ code });
  });

  it("always leave one open, in an order that a window can follow from the events alone", async () => {
    const step = fc.tuple(fc.constantFrom("create", "move", "trash", "restore"), fc.nat(), fc.nat());
    await fc.assert(
      fc.asyncProperty(fc.array(step, { maxLength: 25 }), async (steps) => {
        const { must, snapshot, deliveries } = openTestStorage();
        for (const [act, a, b] of steps) {
          const ids = (await snapshot()).documents.map(({ id }) => id);
          const [documentId, beforeId] = [ids[a % ids.length], ids[b % (ids.length + 1)]];
          const trashed = await must("trash.list", { projectId });
          if (act === "create") await must("document.create", { projectId });
          if (act === "move") await must("document.move", { documentId, beforeId });
          if (act === "trash") await must("document.trash", { documentId });
          if (act === "restore" && trashed[0])
            await must("trash.restore", { id: trashed[a % trashed.length].id });
        }
        const { project, documents } = await snapshot();
        expect(documents.map(({ id }) => id)).toContain(project.openDocumentId);
        expect(new Set(documents.map(({ position }) => position)).size).toBe(documents.length);
        expect(deliveries.reduce((list, { event }) => documentsAfter(list, event), [])).toEqual(documents);
      }),
      { numRuns: 60 },
    );
  });
});

describe("projects in the library", () => {
  it("have names of their own, also when one returns from the trash", async () => {
    const { call, must } = openTestStorage();
    const first = await must("project.create", { name: "Whales" });
    expect(await call("project.rename", { projectId, name: "Whales" })).toMatchObject({ code: "name-taken" });

    await must("project.trash", { projectId: first.id });
    expect(await call("project.trash", { projectId })).toMatchObject({ code: "only-project" });
    expect(await call("project.open", { name: "Whales" })).toMatchObject({ code: "no-such-project" });
    await must("project.rename", { projectId, name: "Whales" });
    await must("trash.restore", { id: first.id });

    expect((await must("project.list", {})).map(({ name }) => name)).toEqual(["Whales", "Whales (2)"]);
  });
});

describe("sources in the library", () => {
  it("leave the partner's folder for the trash, and return beside a namesake", async () => {
    const storage = openTestStorage();
    const sourceId = await addSource(storage, "log.md", "First.");
    await storage.must("source.trash", { sourceId });
    expect(storage.files.sourceNames(projectId)).toEqual([]);
    expect(await storage.call("source.readPart", { sourceId, index: 0 })).toMatchObject({
      code: "no-such-source",
    });

    await addSource(storage, "log.md", "Second.");
    await storage.must("trash.restore", { id: sourceId });
    expect(storage.files.sourceNames(projectId)).toEqual(["log.md", "log (2).md"]);
    expect(await storage.must("source.readPart", { sourceId, index: 0 })).toMatchObject({
      markdown: "First.",
    });
  });

  it.each([
    ["LOG", "LOG.md"],
    ["other", "other (2).md"],
    ["../up", "_up.md"],
  ])("renamed to %j are filed as %j", async (name, filed) => {
    const storage = openTestStorage();
    await addSource(storage, "other.md", "Other.");
    const sourceId = await addSource(storage, "log.md", "Text.");
    await storage.must("source.rename", { sourceId, name });
    expect(storage.files.sourceNames(projectId)).toEqual(["other.md", filed]);
    expect((await storage.snapshot()).sources[1].name).toBe(filed);
  });

  it("open at the part that holds a quotation", async () => {
    const storage = openTestStorage();
    const sourceId = await addSource(storage, "long.md", `${"Filler.\r\n\r\n".repeat(9_000)}The *very* end.`);
    const [span] = await storage.must("source.locate", { sourceId, places: [{ quote: "The very end" }] });
    const map = await storage.must("source.map", { sourceId });
    expect([partAt(map, span.from), map.parts.length]).toEqual([2, 3]);
    expect(await storage.must("source.readStretches", { sourceId, spans: [span] })).toMatchObject([
      { text: "The very end" },
    ]);
  });

  it("are cut into parts that lose nothing and split no character", async () => {
    await fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom("a", " ", "\n", "😀"), maxLength: 80 }), (text) => {
        const parts = partsOf(text, 8).map(({ from, to }) => text.slice(from, to));
        expect(parts.join("")).toBe(text);
        expect(parts.every((part) => part.length <= 8 && part.isWellFormed())).toBe(true);
      }),
    );
  });
});
