import { nextTurn } from "../../../../application/async/next-turn.ts";
import { UNAVAILABLE } from "../../../../application/rpc/peer.ts";
import {
  boundedConverter,
  LINGER_MS,
  TIME_LIMIT_MS,
} from "../../../../application/storage/library/bounded-converter.ts";
import { ok } from "../../../../domain/result.ts";
import { FakeClock } from "../../../fakes/fake-clock.ts";
import { PNG } from "../../../support/formats.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";

describe("importing documents", () => {
  it("splits at headings, and each part takes its own notes", async () => {
    const storage = openTestStorage();
    const file = storage.file("Book.md", "Preface\n\n# One[^a]\n\n## Inside\n\n# *Two*\n\n[^a]: Note.");
    expect(await storage.must("document.import", { projectId, file, splitLevel: 1 })).toMatchObject({
      title: "Book",
      parts: 3,
    });
    const [, ...parts] = (await storage.snapshot()).documents;
    expect(parts.map(({ title }) => title)).toEqual(["Book", "One", "Two"]);
    const { base64 } = await storage.must("document.export", { documentIds: [parts[1].id], extension: "md" });
    expect(atob(base64)).toBe("# One[^1]\n\n## Inside\n\n[^1]: Note.\n");
  });

  it.each([
    ["Rain.", /no headings/, undefined],
    ["# One\n\nRain.", /only heading is its first line/, undefined],
    ["# Book\n\n## Chapter 1\n\n## Chapter 2", /are of level 2/, 2],
  ])("says why %j was not split, and where its chapters are", async (text, reason, level) => {
    const storage = openTestStorage();
    const file = storage.file("Book.md", text);
    const { report, chapterLevel } = await storage.must("document.import", {
      projectId,
      file,
      splitLevel: 1,
    });
    expect([report, chapterLevel]).toEqual([[expect.stringMatching(reason)], level]);
  });

  it.each([
    ["goes, and is not offered from the trash", undefined, ["Untitled"]],
    ["stays if the writer has named it", "Preface", ["Preface", "Untitled"]],
  ])("the project's first empty page %s", async (_what, name, titles) => {
    const storage = openTestStorage();
    const [blank] = (await storage.snapshot()).documents;
    if (name) await storage.must("document.rename", { documentId: blank.id, name });
    await storage.must("project.dropBlankPage", { projectId });
    for (const each of ["Untitled.md", "Two.md"]) {
      await storage.must("document.import", { projectId, file: storage.file(each, "Text.") });
      await storage.must("project.dropBlankPage", { projectId });
    }
    expect((await storage.snapshot()).documents.map(({ title }) => title)).toEqual([...titles, "Two"]);
    expect(await storage.must("trash.list", { projectId })).toEqual([]);
  });

  it("copies the images beside a file, and nothing that is not one", async () => {
    const storage = openTestStorage();
    storage.file("red one.png", PNG);
    storage.file("diary.txt", "Private.");
    const file = storage.file(
      "a.md",
      "![][r] ![](diary.txt) ![](https://example.com/a.png)\n\n[r]: red%20one.png",
    );
    const { report } = await storage.must("document.import", { projectId, file });
    const copied = [...storage.files.attachments].filter(([path]) => !path.endsWith("/a.md"));
    expect(copied.map(([, bytes]) => bytes)).toEqual([PNG]);
    expect(report.join()).toMatch(/not found.*diary\.txt.*not fetched/);
  });
});

describe("a project's images", () => {
  it("are read only by their stored names, and what is fetched must be an image", async () => {
    const storage = openTestStorage({ download: async () => ok(Buffer.from("<html>")) });
    const { url } = await storage.must("image.add", { projectId, base64: PNG.toString("base64") });
    expect(await storage.must("image.read", { projectId, url })).toEqual({ base64: PNG.toString("base64") });
    expect(await storage.call("image.read", { projectId, url: "sources/a.md" })).toMatchObject({
      code: "invalid-input",
    });
    expect(await storage.call("image.fetch", { projectId, url: "https://example.com" })).toMatchObject({
      code: "not-an-image",
    });
  });
});

describe("the bounded converter", () => {
  /** A thread that answers at once, except for a file named "slow". */
  function start() {
    const clock = new FakeClock();
    const thread = {
      stops: 0,
      call: (_name, { name }) =>
        new Promise((settle) => (name === "slow" ? (thread.end = settle) : settle(ok(name)))),
      async stop() {
        thread.stops++;
        thread.end?.(UNAVAILABLE);
      },
    };
    const converter = boundedConverter(thread, clock);
    return { clock, thread, converter, convert: (name) => converter.call("convert.document", { name }) };
  }

  it("gives up on one file, goes on to the next, and then lets the thread go", async () => {
    const { clock, thread, convert } = start();
    const results = Promise.all([convert("slow"), convert("next")]);
    await nextTurn();
    await clock.advance(TIME_LIMIT_MS);
    expect(await results).toMatchObject([{ code: "too-complex" }, ok("next")]);
    await clock.advance(LINGER_MS);
    expect(thread.stops).toBe(2);
  });

  it("cancels what is running and what is waiting, but not what comes later", async () => {
    const { converter, convert } = start();
    const results = Promise.all([convert("slow"), convert("waiting")]);
    await nextTurn();
    await converter.stop();
    expect(await results).toMatchObject([{ code: "cancelled" }, { code: "cancelled" }]);
    expect(await convert("later")).toEqual(ok("later"));
  });
});
