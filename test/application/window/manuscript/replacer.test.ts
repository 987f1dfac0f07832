import { REPEAT_MS } from "../../../../application/window/manuscript/replacer.ts";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { settle } from "../../../fakes/fake-clock.ts";
import { openTestHost } from "../../../support/host.ts";
import { projectId } from "../../../support/storage.ts";

async function setUp(markdown, text) {
  const { storage, clock, openWindow } = await openTestHost();
  const chapter = await storage.importDraft(markdown);
  await storage.must("document.create", { projectId });
  const window = await openWindow();
  const { finder, alerts } = window.features.manuscript;
  const { projects } = window.features.library;
  finder.open("project");
  finder.ask({ text });
  const { blocks, documents } = storage.stores;
  const stored = () => blocks.list(chapter.documentId, { filter: "all" }).map(({ block }) => textOf(block));
  return {
    finder,
    alerts,
    projects,
    chapter,
    clock,
    stored,
    title: () => documents.get(chapter.documentId).title,
  };
}

describe("Replace all", () => {
  it("runs once when it is asked for while it runs, or just afterwards", async () => {
    const { finder, stored } = await setUp("aaaa", "aa");
    await Promise.all([finder.replaceAll("a"), finder.replaceAll("a")]);
    await finder.replaceAll("a");
    expect(stored()).toEqual(["aa"]);
  });

  it("passes over its own words when it is asked for again later", async () => {
    const { finder, chapter, clock, stored } = await setUp("Ann came.\n\nRain.", "Ann");
    await finder.replaceAll("Mary Ann");
    await clock.advance(REPEAT_MS);
    await chapter.rewrite(1, "Ann left.");
    await finder.replaceAll("Mary Ann");
    expect(stored()).toEqual(["Mary Ann came.", "Mary Ann left."]);
  });

  it("renames a closed document with its heading, and still offers Undo once the bar is closed", async () => {
    const { finder, alerts, stored, title } = await setUp("# Draft", "Draft");
    await finder.replaceAll("Loomings");
    expect(title()).toBe("Loomings");
    finder.close();
    expect(alerts.offered.get().message).toBe("Replaced 1 match in 1 document.");
    alerts.takeOffer();
    await settle();
    expect([title(), stored(), finder.replacer.last.get()]).toEqual(["Draft", ["Draft"], undefined]);
  });

  it("can be undone only from its own project", async () => {
    const { finder, projects, stored } = await setUp("Ann came.", "Ann");
    await finder.replaceAll("Eve");
    await projects.create("Other");
    await settle();
    await finder.replacer.undo();
    expect([finder.replacer.last.get(), stored()]).toEqual([undefined, ["Eve came."]]);
    await projects.open(projectId);
    await settle();
    await finder.replacer.undo();
    expect(stored()).toEqual(["Ann came."]);
  });
});
