import { join } from "node:path";
import { fileURLToPath } from "node:url";
import AdmZip from "adm-zip";
import Sqlite from "better-sqlite3";
import { admitDatabase } from "../../../../adapters/sqlite/admission.ts";
import { openReader } from "../../../../adapters/sqlite/reader.ts";
import { sqliteStores } from "../../../../adapters/sqlite/stores.ts";
import { hasItsSentence } from "../../../../domain/evidence/claim.ts";
import { done } from "../../../../domain/result.ts";
import { temporaryFolder } from "../../../support/temporary-folder.ts";
import { openStorageIn } from "../../../support/vault.ts";

const FORMAT_1 = fileURLToPath(new URL("../../../released/format-1/data.zip", import.meta.url));

describe("the claims of format 1", () => {
  it("are found once: where they were checked, where their sentence has gone since, or nowhere", async () => {
    const folder = temporaryFolder();
    new AdmZip(FORMAT_1).extractEntryTo("scribe.sqlite3", folder);
    const path = join(folder, "scribe.sqlite3");
    const sqlite = new Sqlite(path);
    const [kept, moved, changed] = sqlite.prepare("SELECT json FROM claims").pluck().all().map(JSON.parse);
    const update = sqlite.prepare("UPDATE claims SET block_id = ?, json = ? WHERE id = ?");
    for (const claim of [
      { ...moved, blockId: "merged-away" },
      { ...changed, sentence: changed.sentence.slice(4) },
    ])
      update.run(claim.blockId, JSON.stringify(claim), claim.id);
    sqlite.close();

    const inMemory = sqliteStores(openReader(path)).claims.list(kept.documentId);
    expect(await admitDatabase(path, { backUp: async () => done })).toEqual(done);
    const { claims } = openStorageIn(folder).stores;
    const placed = claims.list(kept.documentId).slice(0, 3);
    expect(placed.map((claim) => [claim.anchor.blockId, hasItsSentence(claim)])).toEqual([
      [kept.blockId, true],
      [moved.blockId, true],
      [changed.blockId, false],
    ]);
    expect(claims.filedUnder([moved.blockId]).map(({ id }) => id)).toContain(moved.id);
    // A read-only folder is upgraded only in memory.
    expect(inMemory).toEqual(claims.list(kept.documentId));
  });
});
