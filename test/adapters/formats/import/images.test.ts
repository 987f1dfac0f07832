import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { readOutsideFile } from "../../../../adapters/filesystem/outside-files.ts";
import { importDocument } from "../../../../adapters/formats/import/import-file.ts";
import { counter, valueOf } from "../../../support/blocks.ts";
import { PNG } from "../../../support/formats.ts";
import { temporaryFolder } from "../../../support/temporary-folder.ts";

const home = temporaryFolder();
const at = (path) => join(home, path);
for (const folder of ["book/text", "book/images", "book-private"]) {
  mkdirSync(at(folder), { recursive: true });
  writeFileSync(at(`${folder}/x.png`), PNG);
}
symlinkSync(at("book-private"), at("book/text/linked"), "junction");
symlinkSync(at("book"), at("alias"), "junction");

async function imported(url, { path = at("book/text/1.md"), ...chosen } = {}) {
  writeFileSync(path, `![](<${url}>)`);
  const ports = { readFile: readOutsideFile, newId: counter() };
  const { images, report } = valueOf(await importDocument({ name: "1.md", path, ...chosen }, ports));
  return { copied: images.length, report };
}

describe("an image that a file names", () => {
  const COPIED = { copied: 1, report: [] };
  const LEFT = { copied: 0, report: [expect.stringMatching(/^Images outside the folder were not copied/)] };

  it.each([
    ["a relative path", "../../book-private/x.png"],
    ["an escaped path", "%2E%2E%2F..%5Cbook-private/x.png"],
    ["an absolute path", at("book-private/x.png")],
    ["a file URL", pathToFileURL(at("book-private/x.png")).href],
    ["a link", "linked/x.png"],
  ])("is not copied from outside the folder by %s, and the writer is told", async (_how, url) => {
    expect(await imported(url)).toEqual(LEFT);
    expect(await imported(url, { folder: at("book") })).toEqual(LEFT);
  });

  it("is copied from beside the chapters when the folder that holds both was chosen", async () => {
    expect(await imported("../images/x.png")).toEqual(LEFT);
    expect(await imported("../images/x.png", { folder: at("book") })).toEqual(COPIED);
  });

  it("is copied from the file's own folder, however either is reached", async () => {
    expect(await imported(pathToFileURL(at("book/text/x.png")).href)).toEqual(COPIED);
    expect(await imported("../text/x.png", { path: at("alias/text/1.md") })).toEqual(COPIED);
  });
});
