import { ok } from "../../../../domain/result.ts";
import { settle } from "../../../fakes/fake-clock.ts";
import { openTestHost } from "../../../support/host.ts";
import { projectId } from "../../../support/storage.ts";

describe("importing several files", () => {
  it("finishes in the project that it began in", async () => {
    const { storage, windows, openWindow } = await openTestHost();
    const { features, bridge } = await openWindow();
    async function turnAway() {
      await features.library.projects.create("Other");
      await settle();
    }
    bridge.pickFiles = async () => [
      ok(windows.pickedFiles.offer(storage.file("One.md", "One."), turnAway)),
      ok(windows.pickedFiles.offer(storage.file("Two.md", "Two."))),
    ];
    await features.library.files.importDocuments();
    const titles = storage.stores.documents.list(projectId).map(({ title }) => title);
    expect([titles, features.feed.project.get().name]).toEqual([["Untitled", "One", "Two"], "Other"]);
  });
});
