import { checksumOf } from "../../../../adapters/sqlite/checksum.ts";
import { Database } from "../../../../adapters/sqlite/database.ts";
import { sqliteStores } from "../../../../adapters/sqlite/stores.ts";
import { checkUp } from "../../../../application/storage/data/check-up.ts";
import { textOf } from "../../../../domain/manuscript/document/passage.ts";
import { positionAfter } from "../../../../domain/manuscript/document/position.ts";
import { refuse } from "../../../../domain/result.ts";
import { DAY_MS, HOUR_MS } from "../../../../domain/time.ts";
import { paragraph } from "../../../support/blocks.ts";
import { laterParagraph } from "../../../support/later-scribe.ts";
import { openTestStorage } from "../../../support/storage.ts";
import { temporaryFolder } from "../../../support/temporary-folder.ts";
import { appendFacts, manySteps, openStorageIn, quickSqliteStores } from "../../../support/vault.ts";

async function open(facts = 20) {
  const storage = openStorageIn(temporaryFolder());
  const draft = await storage.importDraft("First words.\n\nSecond words.");
  appendFacts(storage.stores, draft.documentId, manySteps(facts));
  for (const trigger of ["facts_never_change", "facts_never_go"])
    storage.database.run(`DROP TRIGGER ${trigger}`);
  return {
    ...storage,
    ...draft,
    verify: () => storage.must("maintenance.verify", null),
    repair: () => storage.must("maintenance.repair", null),
    projection: () => storage.stores.factLog.projection(draft.documentId),
    texts: async () =>
      JSON.parse((await storage.must("document.open", { documentId: draft.documentId })).blocksJson).map(
        ({ block }) => textOf(block),
      ),
  };
}

const kindsOf = (problems) => problems.map(({ kind }) => kind);

describe("the doctor", () => {
  it("finds suggestions sound that were stored with a model in place of an author", async () => {
    const { database, stores, verify, projection } = await open(520);
    const [suggestion] = projection().values();
    const { sequence } = stores.deliveries.append("default-project", {
      type: "suggestion.changed",
      suggestion,
    });
    const read = () => [
      projection(),
      stores.suggestions.facts(suggestion.id),
      stores.deliveries.after(sequence - 1, 1),
    ];
    const before = read();

    database.sqlite.function("checksum_of", { varargs: true }, checksumOf);
    for (const table of ["suggestion_facts", "suggestions", "checkpoint_states", "deliveries"])
      database.run(
        `UPDATE ${table} SET json = replace(json, ?, ?)`,
        `"author":${JSON.stringify(suggestion.author)}`,
        '"model":"scripted"',
      );
    database.run(
      "UPDATE suggestion_facts SET version = 1, checksum = checksum_of(document_id, ordinal, suggestion_id, json)",
    );
    database.run("UPDATE checkpoint_states SET checksum = checksum_of(json)");
    expect(database.number("SELECT count(*) FROM suggestions WHERE json LIKE '%author%'")).toBe(0);

    expect(read()).toEqual(before);
    expect(await verify()).toMatchObject({ isHealthy: true, coveredFacts: 500 });
  });

  it("reports figures, and makes no backup to repair a healthy folder", async () => {
    const { repair, backupStore } = await open(520);
    const report = await repair();
    expect(report).toMatchObject({
      isHealthy: true,
      facts: 520,
      coveredFacts: 500,
      projectionMismatches: 0,
      quarantined: 0,
    });
    expect(Math.min(report.factBytes, report.databaseBytes)).toBeGreaterThan(10_000);
    expect((await backupStore.list()).map(({ reason }) => reason)).toEqual(["automatic"]);
  });

  it.each([
    ["gap", "DELETE FROM suggestion_facts WHERE ordinal = 9"],
    ["gap", "DELETE FROM suggestion_facts WHERE ordinal = 20"],
    ["unknown-version", "UPDATE suggestion_facts SET version = 3 WHERE ordinal >= 9"],
    ["invalid-payload", "UPDATE suggestion_facts SET json = '{\"secret' WHERE ordinal = 9"],
    ["invalid-payload", "UPDATE suggestion_facts SET json = '[]' WHERE ordinal = 9"],
    ["bad-checksum", "UPDATE suggestion_facts SET json = replace(json, 'title\",', 'tittle\",')"],
  ])("stops and quarantines at a %s, and a repair loses no suggestion", async (kind, sql) => {
    const { database, verify, repair, projection, stores, documentId } = await open();
    const before = projection();
    database.run(sql);
    await verify();
    const report = await verify();
    expect([kindsOf(report.problems), report.quarantined]).toEqual([[kind], 1]);
    expect(JSON.stringify(report)).not.toContain("secret");

    expect(await repair()).toMatchObject({ isHealthy: true, quarantined: 1, repaired: [{ kind }] });
    expect(projection()).toEqual(before);
    appendFacts(stores, documentId, manySteps(600));
    expect(await verify()).toMatchObject({ isHealthy: true, coveredFacts: 520 });
  });

  it.each([
    ["projection-mismatch", "UPDATE suggestions SET json = replace(json, 'scripted', 'other')"],
    ["projection-mismatch", "UPDATE suggestions SET json = '[]', status = 'open'"],
    ["projection-mismatch", "UPDATE suggestions SET status = 'lost'"],
    ["projection-mismatch", "UPDATE suggestions SET id = 'stray' WHERE rowid = 1"],
    ["bad-checkpoint", "UPDATE checkpoint_states SET json = '{}'"],
  ])("repairs a %s from the facts, after a backup (%s)", async (kind, sql) => {
    const { database, verify, repair, projection, backupStore, snapshot } = await open(503);
    const before = projection();
    database.run(sql);
    await snapshot();
    expect(kindsOf((await verify()).problems)).toEqual([kind]);
    expect((await repair()).isHealthy).toBe(true);
    expect(projection()).toEqual(before);
    expect((await backupStore.list())[0].reason).toBe("before-repair");
  });

  it("repairs nothing when the backup fails", async () => {
    const { database, call, verify, backupStore } = await open();
    database.run("DELETE FROM suggestions");
    backupStore.create = async () => refuse("backup-failed", "No room.");
    expect(await call("maintenance.repair", null)).toMatchObject({ code: "no-backup" });
    expect((await verify()).projectionMismatches).toBe(7);
  });

  it("goes on saving when a checkpoint falls due over a damaged fact", async () => {
    const { database, stores, documentId } = await open(499);
    database.run("UPDATE suggestion_facts SET json = '[]' WHERE ordinal = 9");
    appendFacts(stores, documentId, manySteps(2));
    expect([stores.factLog.head(documentId).length, stores.checkpoints.list(documentId)]).toEqual([501, []]);
  });

  it.each([
    ["'[]'", ""],
    ["'null'", ""],
    ["substr(json, 1, instr(json, ' words') - 1)", "First"],
  ])("opens a document in which a block is stored as %s, and keeps that JSON", async (json, salvaged) => {
    const { database, texts, verify, repair, rewrite } = await open();
    database.run(`UPDATE block_versions SET json = ${json} WHERE position = 'a0'`);
    const stored = database.get("SELECT json FROM block_versions WHERE position = 'a0'");
    expect(await texts()).toEqual([
      expect.stringMatching(`^\\[Damaged passage.*${salvaged}$`),
      "Second words.",
    ]);
    await rewrite(1, "Still saved.");
    expect(kindsOf((await verify()).problems)).toEqual(["damaged-block"]);
    expect((await repair()).isHealthy).toBe(true);
    expect(database.all("SELECT json FROM quarantine")).toEqual([stored]);
  });

  it("reports a block of an unknown type, and repairs it into a paragraph, keeping its JSON", async () => {
    const { database, save, blocks, verify, repair, stores, documentId } = await open();
    const { position, block } = blocks[0];
    const unknown = { ...block, type: "hologram" };
    await save({ put: [{ position, block: unknown }] });
    expect(kindsOf((await verify()).problems)).toEqual(["unknown-block"]);
    expect(stores.blocks.get(documentId, block.id).block).toEqual(unknown);
    expect((await repair()).isHealthy).toBe(true);
    expect(stores.blocks.get(documentId, block.id).block).toEqual(paragraph(block.id, "First words."));
    expect(database.allJson("SELECT json FROM quarantine")).toEqual([unknown]);
  });

  it("reports unknown inline nodes, and repairs them into their words, keeping their JSON", async () => {
    const { database, save, blocks, verify, repair, stores, documentId } = await open();
    const block = laterParagraph(blocks[0].block.id);
    await save({ put: [{ position: blocks[0].position, block }] });
    expect(kindsOf((await verify()).problems)).toEqual(["unknown-block"]);
    expect(JSON.stringify(stores.blocks.get(documentId, block.id).block)).toBe(JSON.stringify(block));
    expect((await repair()).isHealthy).toBe(true);
    expect(stores.blocks.get(documentId, block.id).block.content[3].text).toBe("a remark");
    expect(database.allJson("SELECT json FROM quarantine")).toEqual([block]);
  });

  it("reads one moment of a document while saves go on", async () => {
    const { path, stores, documentId, clock } = await open();
    const reader = sqliteStores(Database.openToRead(path));
    const projection = reader.factLog.projection.bind(reader.factLog);
    reader.factLog.projection = (id) => (appendFacts(stores, documentId, [[99, 0]]), projection(id));
    expect(checkUp(reader, clock)).toMatchObject({ problems: [], figures: { facts: 21 } });
    reader.close();
  });

  it("writes nothing to a damaged database, and says to restore it", async () => {
    const { database, repair, backupStore } = await open();
    database.run("PRAGMA foreign_keys = OFF");
    database.run("DELETE FROM projects");
    expect((await repair()).problems).toEqual([
      { kind: "damaged-database", message: expect.stringContaining("scribe restore") },
    ]);
    expect((await backupStore.list()).map(({ reason }) => reason)).toEqual(["automatic"]);
  });

  it("reports a block whose words have changed on disk, and shows it as it is", async () => {
    const { database, texts, verify } = await open();
    database.run("UPDATE block_versions SET json = replace(json, 'First', 'Fjrst')");
    expect(kindsOf((await verify()).problems)).toEqual(["damaged-block"]);
    expect(await texts()).toEqual(["Fjrst words.", "Second words."]);
  });
});

describe("the database file", () => {
  it("refuses a save whole when it is full, and takes the same save once there is room", async () => {
    const { database, call, documentId, texts, verify, deliveries } = await open();
    database.get(`PRAGMA max_page_count = ${database.number("PRAGMA page_count")}`);
    const put = [{ position: "a5", block: paragraph("long", "word ".repeat(20_000)) }];
    const save = {
      commandId: "save",
      documentId,
      baseRevision: 1,
      changes: { put, remove: [] },
      decisions: [],
    };
    const published = deliveries.length;

    expect((await call("document.save", save)).message).toBe("The disk is full. Free some space.");
    expect([await texts(), deliveries.length]).toEqual([["First words.", "Second words."], published]);
    database.get("PRAGMA max_page_count = 100000");
    expect((await call("document.save", save)).value).toEqual({ revision: 2 });
    expect((await verify()).isHealthy).toBe(true);
  });

  it("holds a year of daily writing, 180,000 words in 7,300 saves, in under 5 MB", async () => {
    const { stores, clock, importDraft } = openTestStorage({ stores: quickSqliteStores() });
    const { save } = await importDraft("One.");
    let position = "a0";
    for (let written = 0; written < 365 * 5; written++) {
      position = positionAfter(position);
      for (const words of [25, 50, 75, 100]) {
        await save({ put: [{ position, block: paragraph(`b${written}`, "words ".repeat(words)) }] });
      }
      await clock.advance(written % 5 === 4 ? DAY_MS : 0);
    }
    expect(stores.admin.bytes()).toBeLessThan(5_000_000);
  });

  it("gives up the rows of thinned revisions and old deliveries", async () => {
    const { database, rewrite, clock, stores, must } = await open();
    for (let save = 0; save < 450; save++) await rewrite(0, `Take ${save}.`);
    const { id: projectId } = (await must("project.open", {})).project;
    stores.transaction(() => manySteps(5_000).forEach(() => stores.deliveries.append(projectId, {})));
    await clock.advance(2 * HOUR_MS);
    await rewrite(0, "Last.");
    await clock.advance(1);
    const rows = (table) => database.number(`SELECT count(*) FROM ${table}`);
    expect([rows("block_versions"), rows("deliveries")]).toEqual([4, 5_000]);
  });
});
