import { execFileSync } from "node:child_process";
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { writeOutsideFile } from "../../../adapters/filesystem/outside-files.ts";
import { done } from "../../../domain/result.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

const onPosix = process.platform === "win32" ? it.skip : it;
const base64Of = (text) => Buffer.from(text).toString("base64");

/** A limit on file size ends a write part of the way through, as a disk that fills does. */
function withLittleRoom(module, call) {
  const url = pathToFileURL(join(process.cwd(), "adapters", "filesystem", module));
  const script = `process.on("SIGXFSZ", () => {});
    const files = await import(${JSON.stringify(url)});
    const book = Buffer.alloc(100_000, "a");
    console.log(await ${call}.then((result) => result?.code, (error) => error.code));`;
  const limited = 'ulimit -f 16; exec "$0" --input-type=module -e "$1"';
  return execFileSync("sh", ["-c", limited, process.execPath, script], { encoding: "utf8" }).trim();
}

describe("writing a file", () => {
  onPosix("leaves the last export as it was when the disk fills half way", () => {
    const folder = temporaryFolder();
    const path = join(folder, "Book.md");
    writeFileSync(path, "The last export.");
    const call = `files.writeOutsideFile(${JSON.stringify(path)}, book.toString("base64"))`;
    expect(withLittleRoom("outside-files.ts", call)).toBe("unwritable");
    expect([readdirSync(folder), readFileSync(path, "utf8")]).toEqual([["Book.md"], "The last export."]);
  });

  onPosix("leaves no part of a source when the disk fills half way", () => {
    const folder = temporaryFolder();
    const files = `files.diskWorkspaceFiles(${JSON.stringify(folder)})`;
    const call = `(${files}.prepare("p"), ${files}.writeSource("p", "Notes.md", book))`;
    expect(withLittleRoom("workspace-files.ts", call)).toBe("EFBIG");
    expect(readdirSync(join(folder, "projects", "p", "sources"))).toEqual([]);
  });

  it("takes the longest name that the disk does", async () => {
    expect(await writeOutsideFile(join(temporaryFolder(), `${"n".repeat(252)}.md`), "")).toEqual(done);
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
