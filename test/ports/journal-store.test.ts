import { webJournalStore } from "../../adapters/browser/journal-store.ts";
import { memoryJournalStore } from "../fakes/memory-journal-store.ts";

/** Web Storage: items are the object's own properties, and there is a quota. */
class SmallStorage {
  setItem(name, text) {
    if (text.length > 100) throw new Error("QuotaExceededError");
    this[name] = text;
  }

  removeItem(name) {
    delete this[name];
  }
}

describe.each([
  ["memory", memoryJournalStore],
  ["web", () => webJournalStore(Object.assign(new SmallStorage(), { theme: "1", "journal:torn": "[{" }))],
])("JournalStore (%s)", (_name, open) => {
  it("lists the latest value of each key that has not been removed, and nothing else", () => {
    const store = open();
    expect([store.put("a", [1]), store.put("b", [2]), store.put("a", [3])]).toEqual([true, true, true]);
    store.remove("b");
    expect(store.entries()).toEqual([["a", [3]]]);
  });
});

it("says when the browser has no room, and keeps the earlier entry", () => {
  const store = webJournalStore(new SmallStorage());
  store.put("a", "short");
  expect([store.put("a", "long".repeat(50)), store.entries()]).toEqual([false, [["a", "short"]]]);
});
