import { diskWorkspaceFiles } from "../../adapters/filesystem/workspace-files.ts";
import { memoryWorkspaceFiles } from "../fakes/memory-workspace-files.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

describe.each([
  ["memory", memoryWorkspaceFiles],
  ["disk", () => diskWorkspaceFiles(temporaryFolder())],
])("WorkspaceFiles (%s)", (_name, open) => {
  it("holds each project's sources until they are removed", async () => {
    const files = open();
    files.prepare("p");
    files.prepare("q");
    await files.writeSource("p", "a.md", Buffer.from("a"));
    await files.writeSource("p", "b.md", Buffer.from("b"));
    await files.removeSource("p", "a.md");
    await files.removeSource("p", "never there.md");
    expect([files.sourceNames("p"), files.sourceNames("q")]).toEqual([["b.md"], []]);
    expect(["p", "q", "r"].map((project) => files.hasSource(project, "b.md"))).toEqual([true, false, false]);
    files.renameSource("p", "b.md", "B.md");
    expect(files.sourceNames("p")).toEqual(["B.md"]);
  });

  it("holds each project's attachments apart from its sources", async () => {
    const files = open();
    files.prepare("p");
    await files.writeAttachment("p", { path: "originals/1/a.pdf", bytes: Buffer.from("a") });
    const read = async (project) => (await files.readAttachment(project, "originals/1/a.pdf"))?.toString();
    expect([await read("p"), await read("q"), files.sourceNames("p")]).toEqual(["a", undefined, []]);
    for (const folder of ["originals/1", "originals/never"]) files.moveAttachments("p", folder, "q");
    expect([await read("p"), await read("q")]).toEqual([undefined, "a"]);
    await files.removeAttachment("q", "originals/1/a.pdf");
    expect(await read("q")).toBeUndefined();
  });

  it("reads an original by ranges", async () => {
    const files = open();
    await files.writeAttachment("p", { path: "originals/1/a.pdf", bytes: Buffer.from("abcdef") });
    const ranges = [
      { from: 1, length: 2 },
      { from: 4, length: 9 },
      { from: 9, length: 1 },
    ];
    const { pieces, size } = await files.readOriginalRanges("p", "originals/1", ranges);
    expect([pieces.map((bytes) => Buffer.from(bytes).toString()), size]).toEqual([["bc", "ef", ""], 6]);
    expect(await files.readOriginalRanges("p", "originals/10", [])).toBeUndefined();
  });

  it("removes a folder of attachments, or a project, and nothing beside it", async () => {
    const files = open();
    const places = [
      ["p", "originals/1/a"],
      ["p", "originals/10/a"],
      ["p2", "originals/1/a"],
    ];
    for (const [project, path] of places)
      await files.writeAttachment(project, { path, bytes: Buffer.from("a") });
    const present = () =>
      Promise.all(places.map(async (place) => Boolean(await files.readAttachment(...place))));
    await files.removeAttachment("p", "originals/1");
    expect(await present()).toEqual([false, true, true]);
    await files.removeProject("p");
    expect(await present()).toEqual([false, false, true]);
  });
});
