import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { admitCopy } from "../../../../adapters/sqlite/admission.ts";
import { Database } from "../../../../adapters/sqlite/database.ts";
import { sqliteStores } from "../../../../adapters/sqlite/stores.ts";
import { restartOnceWritable } from "../../../../application/storage/data/unwritable.ts";
import { explainFault } from "../../../../domain/partner/provider-fault.ts";
import { messageOf } from "../../../../domain/result.ts";
import { paragraph, valueOf } from "../../../support/blocks.ts";
import { openTestStorage, projectId } from "../../../support/storage.ts";
import { temporaryFolder } from "../../../support/temporary-folder.ts";
import { openStorageIn } from "../../../support/vault.ts";

const errorOf = (code, more) => Object.assign(new Error(`${code}: jargon`), { code, ...more });

async function onFullDisk({ hasCrashed }) {
  const [live, root] = [temporaryFolder(), temporaryFolder()];
  const writable = openStorageIn(live);
  const { documentId } = await writable.importDraft("Stored.");
  await writable.must("document.create", { projectId });
  if (!hasCrashed) writable.stores.close();
  cpSync(live, root, { recursive: true });
  rmSync(join(root, "scribe.sqlite3-shm"), { force: true });
  const copy = Database.overCopy(valueOf(admitCopy(join(root, "scribe.sqlite3"))), errorOf("ENOSPC"));
  const storage = openTestStorage({ stores: sqliteStores(copy) });
  async function exported(unsaved) {
    const file = await storage.must("document.export", {
      documentIds: [documentId],
      extension: "md",
      unsaved,
    });
    return atob(file.base64).trim();
  }
  return { ...storage, documentId, exported };
}

describe("storage on a disk that cannot be written to", () => {
  it.each([{ hasCrashed: false }, { hasCrashed: true }])("opens, reads and exports (%o)", async (state) => {
    const { must, documentId, exported } = await onFullDisk(state);
    await must("project.open", {});
    await must("document.open", { documentId });
    expect(await exported()).toBe("Stored.");
    expect(await exported({ documentId, blocks: [paragraph("p", "On the page.")] })).toBe("On the page.");
  });

  it("refuses each write in plain words, and starts again once there is room", async () => {
    const { call } = await onFullDisk({ hasCrashed: false });
    let [isWritable, restarts] = [false, 0];
    const guarded = restartOnceWritable(
      call,
      () => isWritable,
      () => restarts++,
    );
    const create = () => guarded("document.create", { projectId });
    expect([(await create()).message, restarts]).toEqual(["The disk is full. Free some space.", 0]);
    isWritable = true;
    await create();
    expect(restarts).toBe(1);
  });

  it("does not blame a provider for the disk", () => {
    expect(explainFault("Ollama", "ENOSPC: no space left on device, write")).toBe(
      "The disk is full. Free some space.",
    );
    expect(explainFault("Ollama", "ECONNREFUSED: 127.0.0.1")).toContain("could not be reached");
  });

  it("has plain words for each code, and leaves other errors their own", () => {
    for (const code of ["ENOSPC", "EDQUOT", "SQLITE_FULL", "SQLITE_IOERR_SHMSIZE"])
      expect(messageOf(errorOf(code))).toContain("disk is full");
    for (const code of ["EROFS", "SQLITE_READONLY_DIRECTORY", "SQLITE_CANTOPEN", "SQLITE_IOERR_WRITE"])
      expect(messageOf(errorOf(code))).toContain("read-only");
    for (const code of ["EACCES", "ENOENT"])
      expect(messageOf(errorOf(code, { syscall: "mkdir" }))).toContain("read-only");
    expect(messageOf(errorOf("EACCES", { syscall: "open", path: "book.md" }))).toContain("jargon");
  });
});
