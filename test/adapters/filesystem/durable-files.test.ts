import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { outsideFileWriter } from "../../../adapters/filesystem/save-outside.ts";
import { ok } from "../../../domain/result.ts";
import { onPosix, withLittleRoom } from "../../support/little-room.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

const base64Of = (text) => Buffer.from(text).toString("base64");
const writeOutsideFile = (path, base64) => outsideFileWriter(temporaryFolder())(path, base64, "export");

describe("writing a file", () => {
  onPosix("leaves the last export as it was when the disk fills half way", () => {
    const folder = temporaryFolder();
    const path = join(folder, "Book.md");
    writeFileSync(path, "The last export.");
    const call = `adapter.outsideFileWriter(${JSON.stringify(temporaryFolder())})(${JSON.stringify(path)}, book.toString("base64"), "export")`;
    expect(withLittleRoom("filesystem/save-outside.ts", call)).toBe("unwritable");
    expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["Book.md"], "The last export."]);
  });

  onPosix("leaves no part of a source when the disk fills half way", () => {
    const folder = temporaryFolder();
    const files = `adapter.diskWorkspaceFiles(${JSON.stringify(folder)})`;
    const call = `(${files}.prepare("p"), ${files}.writeSource("p", "Notes.md", book))`;
    expect(withLittleRoom("filesystem/workspace-files.ts", call)).toBe("EFBIG");
    expect(readdirSync(join(folder, "projects", "p", "sources"))).toEqual([]);
  });

  it("takes the longest name that the disk does", async () => {
    expect(await writeOutsideFile(join(temporaryFolder(), `${"n".repeat(252)}.md`), "")).toEqual(ok([]));
  });

  onPosix("replaces the file that a link names, and keeps it private", async () => {
    const [path, link] = ["Book.md", "Link.md"].map((name) => join(temporaryFolder(), name));
    writeFileSync(path, "Old.", { mode: 0o600 });
    symlinkSync(path, link);
    await writeOutsideFile(link, base64Of("New."));
    expect([readFileSync(path, "utf8"), statSync(path).mode & 0o777]).toEqual(["New.", 0o600]);
    expect(lstatSync(link).isSymbolicLink()).toBe(true);
  });
});
