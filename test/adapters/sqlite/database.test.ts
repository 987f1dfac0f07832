import { readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { Database } from "../../../adapters/sqlite/database.ts";
import { temporaryFolder } from "../../support/temporary-folder.ts";

const newPath = () => join(temporaryFolder(), "scribe.sqlite3");

describe("Database", () => {
  it("is fully synchronous, also when reopened", () => {
    const path = newPath();
    Database.open(path).close();
    const database = Database.open(path);
    expect(database.get("PRAGMA synchronous")).toEqual({ synchronous: 2 });
    database.close();
  });

  it.each([
    ["another program", "PRAGMA application_id = 1"],
    ["a newer Scribe", "PRAGMA user_version = 99"],
  ])("refuses, untouched, a file from %s", (writer, sql) => {
    const path = newPath();
    Database.open(path).close();
    new Sqlite(path).exec(sql).close();
    const before = readFileSync(path);
    expect(() => Database.open(path)).toThrow(writer);
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});
