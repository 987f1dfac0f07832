import { join } from "node:path";
import { Database } from "../../adapters/sqlite/database.ts";
import { sqliteStores } from "../../adapters/sqlite/stores.ts";
import { NO_PLAN } from "../../domain/partner/workflow/workflow.ts";
import { memoryStores } from "../fakes/memory-stores.ts";
import { BRIEF } from "../support/planning.ts";
import { openTestStorage, projectId } from "../support/storage.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";

describe.each([
  ["memory", memoryStores],
  ["sqlite", () => sqliteStores(Database.open(join(temporaryFolder(), "scribe.sqlite3")))],
])("PartnerStores (%s)", (_name, open) => {
  let stores;
  beforeEach(() => {
    stores = openTestStorage({ stores: open() }).stores;
  });
  afterEach(() => stores.close());

  it("adds up spending for each day and purse", () => {
    stores.spending.add("2027-01-01", "daily", { tokens: 10, usd: 0.25 });
    stores.spending.add("2027-01-01", "daily", { tokens: 5, usd: 0.5 });
    stores.spending.add("2027-01-01", "review", { tokens: 99, usd: 9 });
    expect(stores.spending.get("2027-01-01", "daily")).toEqual({ tokens: 15, usd: 0.75 });
    expect(stores.spending.get("2027-01-02", "daily")).toBeUndefined();
  });

  it("keeps the latest plan of each project", () => {
    for (const plan of [NO_PLAN, { ...NO_PLAN, brief: BRIEF }]) stores.plans.put(projectId, plan);
    expect(stores.plans.get(projectId)).toEqual({ ...NO_PLAN, brief: BRIEF });
    expect(stores.plans.get("another")).toBeUndefined();
  });

  it("gives a project's newest messages, oldest first", () => {
    for (const id of "abc") stores.conversation.add(projectId, { id, author: "writer", text: id });
    expect(stores.conversation.list(projectId, 2).map(({ id }) => id)).toEqual(["b", "c"]);
    expect(stores.conversation.list("another", 2)).toEqual([]);
  });
});
