import { statSync } from "node:fs";
import { join } from "node:path";
import { Database } from "../../../adapters/sqlite/database.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

const newPath = () => join(temporaryFolder(), "scribe.sqlite3");

describe("Database", () => {
  it("is fully synchronous, also when reopened", () => {
    const path = newPath();
    Database.open(path).close();
    const database = Database.open(path);
    const settings = ["journal_mode", "synchronous", "fullfsync", "foreign_keys"];
    expect(settings.map((name) => database.get(`PRAGMA ${name}`)[name])).toEqual(["wal", 2, 1, 1]);
    database.close();
  });

  it("gives back the room that a large commit took in its log", () => {
    const path = newPath();
    const database = Database.open(path);
    database.run("INSERT INTO preferences VALUES ('large', ?)", "a".repeat(12_000_000));
    database.run("INSERT INTO preferences VALUES ('small', '1')");
    expect(statSync(`${path}-wal`).size).toBeLessThan(9_000_000);
    database.close();
  });
});
