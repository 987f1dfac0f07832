import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { diskWorkspaceFiles } from "../../../../adapters/filesystem/workspace-files.ts";
import { projectId } from "../../../support/storage.ts";
import { temporaryFolder } from "../../../support/temporary-folder.ts";
import { openStorageIn } from "../../../support/vault.ts";

const BOOK = "# One\r\n\r\n* as _typed_\r\n\r\n# Two\r\n";

async function importedBook() {
  const root = temporaryFolder();
  const storage = openStorageIn(root, { files: diskWorkspaceFiles(root) });
  await storage.must("document.import", { projectId, file: storage.file("Book.md", BOOK), splitLevel: 1 });
  const [blank, one, two] = (await storage.snapshot()).documents.map(({ id }) => id);
  const original = (documentId) => storage.call("document.readOriginal", { documentId });
  return { ...storage, blank, one, two, original, folder: join(root, "projects", projectId, "originals") };
}

describe("the original of an imported document", () => {
  it("is kept once, and comes back byte for byte from each part, however it is renamed", async () => {
    const { must, blank, one, two, original, folder } = await importedBook();
    await must("document.rename", { documentId: two, name: "Last" });
    for (const id of [one, two])
      expect((await original(id)).value).toEqual({ name: "Book.md", base64: btoa(BOOK) });
    expect([readdirSync(folder).length, (await original(blank)).code]).toEqual([1, "no-original"]);
  });

  it("is not replaced by a later file of the same name", async () => {
    const { must, file, one, original } = await importedBook();
    const { id } = await must("document.import", { projectId, file: file("Book.md", "Later.") });
    expect([(await original(one)).value.base64, (await original(id)).value.base64]).toEqual(
      [BOOK, "Later."].map(btoa),
    );
  });

  it("outlasts the trash, and goes when its last document is deleted for ever", async () => {
    const { must, one, two, original, folder } = await importedBook();
    for (const documentId of [one, two]) await must("document.trash", { documentId });
    await must("trash.erase", { id: one });
    await must("trash.restore", { id: two });
    expect((await original(two)).ok).toBe(true);
    await must("document.trash", { documentId: two });
    await must("trash.erase", { id: two });
    expect(readdirSync(folder)).toEqual([]);
  });

  it("is named, once, when it was deleted by hand", async () => {
    const { must, one, original, folder } = await importedBook();
    rmSync(folder, { recursive: true });
    expect((await original(one)).message).toMatch(/originals\/.*Book\.md is missing/);
    expect((await must("maintenance.verify", null)).problems).toMatchObject([{ kind: "missing-original" }]);
  });
});
