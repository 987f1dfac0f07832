import { memoryBackupShelf } from "../fakes/memory-backup-store.ts";
import { valueOf } from "../support/blocks.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";
import { openStorageIn, shelfIn } from "../support/vault.ts";

function diskShelf() {
  const folder = temporaryFolder();
  openStorageIn(folder).stores.close();
  return shelfIn(folder);
}

describe.each([
  ["memory", memoryBackupShelf],
  ["disk", diskShelf],
])("BackupShelf (%s)", (_name, open) => {
  it("lists them as they were made, also when the clock goes back or stands still", async () => {
    const shelf = open();
    const made = [];
    for (const at of [9_000, 1_000, 1_000]) made.unshift(valueOf(await shelf.create("automatic", at)));
    expect(await shelf.list()).toEqual(made);
    expect(new Set(made.map(({ name }) => name)).size).toBe(3);
  });

  it("lists the newest first, verifies what it holds, and removes one at a time", async () => {
    const shelf = open();
    expect(await shelf.list()).toEqual([]);
    const older = valueOf(await shelf.create("automatic", 1_000));
    const newer = valueOf(await shelf.create("requested", 2_000));
    expect(await shelf.list()).toEqual([newer, older]);

    await shelf.remove(older.name);
    expect(await shelf.list()).toMatchObject([{ createdAt: 2_000, reason: "requested" }]);
    expect(await shelf.verify(newer.name)).toEqual({ database: true, files: true });
    expect(await shelf.verify(older.name)).toEqual({ database: false, files: false });
  });
});
