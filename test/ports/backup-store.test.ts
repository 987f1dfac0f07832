import { memoryBackupStore } from "../fakes/memory-backup-store.ts";
import { valueOf } from "../support/blocks.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";
import { backupStoreIn, openStorageIn } from "../support/vault.ts";

function diskStore() {
  const folder = temporaryFolder();
  openStorageIn(folder).stores.close();
  return backupStoreIn(folder);
}

describe.each([
  ["memory", memoryBackupStore],
  ["disk", diskStore],
])("BackupStore (%s)", (_name, open) => {
  it("lists them as they were made, also when the clock goes back or stands still", async () => {
    const backupStore = open();
    const made = [];
    for (const at of [9_000, 1_000, 1_000]) made.unshift(valueOf(await backupStore.create("automatic", at)));
    expect(await backupStore.list()).toEqual(made);
    expect(new Set(made.map(({ name }) => name)).size).toBe(3);
  });

  it("lists the newest first, verifies what it holds, and removes one at a time", async () => {
    const backupStore = open();
    expect(await backupStore.list()).toEqual([]);
    const older = valueOf(await backupStore.create("automatic", 1_000));
    const newer = valueOf(await backupStore.create("requested", 2_000));
    expect(await backupStore.list()).toEqual([newer, older]);

    await backupStore.remove(older.name);
    expect(await backupStore.list()).toMatchObject([{ createdAt: 2_000, reason: "requested" }]);
    expect(await backupStore.verify(newer.name)).toEqual({ database: true, files: true });
    expect(await backupStore.verify(older.name)).toEqual({ database: false, files: false });
  });
});
