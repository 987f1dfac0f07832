import { join } from "node:path";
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
});
