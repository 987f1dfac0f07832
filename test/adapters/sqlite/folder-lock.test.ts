import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { SqliteFolderLock } from "../../../adapters/sqlite/folder-lock.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

describe("the folder lock", () => {
  it("has one owner at a time, whose latest link only this user can read", () => {
    const folder = temporaryFolder();
    const [first, second] = [new SqliteFolderLock(folder), new SqliteFolderLock(folder)];
    const owner = { kind: "browser", url: "http://127.0.0.1:7274/?token=t" };
    expect([first.acquire({ kind: "browser" }), first.acquire(owner)]).toEqual([undefined, undefined]);
    expect(statSync(join(folder, "owner.json")).mode & 0o777).toBe(0o600);

    second.release();
    expect(second.acquire({ kind: "command" })).toEqual({ heldBy: owner });
    first.release();
    expect(second.acquire({ kind: "command" })).toBeUndefined();
    second.release();
  });

  it("is not held by the files that a crash leaves", () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "owner.lock"), "");
    writeFileSync(join(folder, "owner.json"), '{"kind":"desktop"}');
    const lock = new SqliteFolderLock(folder);
    expect(lock.acquire({ kind: "command" })).toBeUndefined();
    lock.release();
  });
});
