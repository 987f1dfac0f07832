import { memoryStores } from "../fakes/memory-stores.ts";
import { openTestStorage } from "../support/storage.ts";
import { temporaryFolder } from "../support/temporary-folder.ts";
import { openStorageIn } from "../support/vault.ts";

const fact = (id, documentId, blockId = "b") => ({
  id,
  documentId,
  about: "Marit",
  says: "is 41",
  anchor: { blockId, quote: "Marit was 41.", prefix: "", suffix: "" },
});

describe.each([
  ["memory", () => openTestStorage({ stores: memoryStores() })],
  ["sqlite", () => openStorageIn(temporaryFolder())],
])("BookFactStore (%s)", (_name, open) => {
  it("keeps facts by document and block, and has a new stamp after every change", async () => {
    const storage = open();
    const { bookFacts } = storage.stores;
    const { documentId } = await storage.importDraft("Marit was 41.");
    const stamps = [bookFacts.stamp(documentId)];
    for (const change of [
      () => bookFacts.put(fact("a", documentId)),
      () => bookFacts.put(fact("b", documentId)),
      () => bookFacts.put(fact("b", documentId, "c")),
      () => bookFacts.remove("a"),
    ]) {
      change();
      stamps.push(bookFacts.stamp(documentId));
    }
    expect([stamps[0], new Set(stamps).size]).toEqual([undefined, 5]);
    const left = fact("b", documentId, "c");
    expect([bookFacts.list(documentId), bookFacts.filedUnder(["c"])]).toEqual([[left], [left]]);
    expect([bookFacts.get("b"), bookFacts.get("a"), bookFacts.filedUnder(["b"])]).toEqual([
      left,
      undefined,
      [],
    ]);
  });
});

it("passes over a fact that cannot be read, which the doctor removes, and erases the rest with their document", async () => {
  const { stores, database, must, importDraft } = openStorageIn(temporaryFolder());
  const { documentId } = await importDraft("Marit was 41.");
  for (const id of ["a", "b"]) stores.bookFacts.put(fact(id, documentId));
  database.run("UPDATE book_facts SET json = '{' WHERE id = 'a'");
  expect(stores.bookFacts.list(documentId)).toEqual([fact("b", documentId)]);
  expect(await must("maintenance.repair", null)).toMatchObject({
    isHealthy: true,
    repaired: [{ kind: "damaged-book-fact" }],
  });
  await must("document.trash", { documentId });
  await must("trash.erase", { id: documentId });
  expect(stores.bookFacts.get("b")).toBeUndefined();
});
