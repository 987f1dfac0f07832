import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { linkDialogs } from "../../../adapters/electron/file-dialogs.ts";
import { IPC } from "../../../adapters/electron/ipc-names.ts";
import { outsideFileWriter } from "../../../adapters/filesystem/save-outside.ts";
import { done, ok } from "../../../domain/result.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

function start(dataFolder = temporaryFolder(), name = "Book.docx") {
  const folder = temporaryFolder();
  const path = join(folder, name);
  const save = (text, kind = "export") => outsideFileWriter(dataFolder)(path, btoa(text), kind);
  const files = () =>
    Object.fromEntries(readdirSync(folder).map((each) => [each, readFileSync(join(folder, each), "utf8")]));
  return { path, save, files };
}

describe("saving over a file", () => {
  it("keeps the writer's own beside it, says so, and then replaces only its own export", async () => {
    const { path, save, files } = start();
    writeFileSync(path, "With comments");
    expect(await save("First")).toEqual(ok([expect.stringContaining('"Book (old).docx"')]));
    expect(await save("Second")).toEqual(ok([]));
    expect(files()).toEqual({ "Book.docx": "Second", "Book (old).docx": "With comments" });
  });

  it("keeps each export that was edited since", async () => {
    const { path, save, files } = start();
    for (const edited of ["One", "Two"]) {
      await save("Export");
      writeFileSync(path, edited);
    }
    await save("Export");
    expect(files()).toEqual({ "Book.docx": "Export", "Book (old).docx": "One", "Book (old 2).docx": "Two" });
  });

  it("keeps a copy, which may be the only one, but not twice", async () => {
    const { save, files } = start();
    await save("Unsaved text", "copy");
    await save("Unsaved text", "copy");
    await save("Export");
    expect(files()).toEqual({ "Book.docx": "Export", "Book (old).docx": "Unsaved text" });
  });

  it("keeps a file with the longest of names", async () => {
    const { path, save, files } = start(temporaryFolder(), `${"é".repeat(126)}.md`);
    writeFileSync(path, "Old");
    await save("New");
    expect(Object.values(files())).toEqual(expect.arrayContaining(["Old", "New"]));
  });

  it("goes on, keeping more, where its record cannot be written", async () => {
    const { save, files } = start(join(temporaryFolder(), "absent"));
    expect(await save("First")).toEqual(ok([]));
    await save("Second");
    expect(files()).toEqual({ "Book.docx": "Second", "Book (old).docx": "First" });
  });

  it("leaves a folder of that name alone", async () => {
    const { path, save } = start();
    mkdirSync(path);
    expect(await save("Export")).toMatchObject({ code: "unwritable" });
    expect(readdirSync(join(path, ".."))).toEqual(["Book.docx"]);
  });

  it("is told in the desktop's save dialog", async () => {
    const { path, files } = start();
    const [handlers, messages] = [new Map(), []];
    const window = { webContents: { ipc: { handle: (name, handler) => handlers.set(name, handler) } } };
    const dialog = {
      showSaveDialog: async () => ({ canceled: false, filePath: path }),
      showMessageBox: async (_window, { message }) => messages.push(message),
    };
    linkDialogs(window, { app: { getPath: () => "." }, dialog }, {}, outsideFileWriter(temporaryFolder()));
    writeFileSync(path, "Mine");
    for (const text of ["First", "Second"])
      expect(await handlers.get(IPC.saveFile)({}, "Book.docx", btoa(text), "export")).toEqual(done);
    expect(messages).toEqual([expect.stringContaining("Book (old).docx")]);
    expect(files()).toEqual({ "Book.docx": "Second", "Book (old).docx": "Mine" });
  });
});
