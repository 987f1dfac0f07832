import { RevisionWatch } from "../../../application/agent/revision-watch.ts";
import { openTestStorage, projectId } from "../../support/storage.ts";

describe("RevisionWatch", () => {
  it("ignores duplicates, and closes a gap by announcing the latest revision once", async () => {
    const { call, importDraft, deliveries, snapshot } = openTestStorage();
    const draft = await importDraft("Text.");
    const announced = [];
    const watch = new RevisionWatch(call, projectId, (revision) => announced.push(revision));
    await watch.refresh();
    const start = (await snapshot()).project.revision;
    for (const text of ["a", "b", "c", "d"]) await draft.rewrite(0, text);

    const [a, b, c, d] = deliveries.slice(-4);
    for (const delivery of [a, a, c, b, d]) await watch.hear({ type: "project.committed", delivery });
    await watch.hear({ type: "project.invalidated" });
    expect(announced).toEqual([start, start + 1, start + 4]);
  });
});
