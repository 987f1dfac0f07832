import type { JournalStore } from "../../application/workspace/journal.ts";

const PREFIX = "journal:";

/** The page's `localStorage`, in either shell. The browser holds it outside the process that may crash. */
export const webJournalStore = (storage: Storage): JournalStore => ({
  put(key, value) {
    try {
      storage.setItem(PREFIX + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
  remove: (key) => storage.removeItem(PREFIX + key),
  entries: () =>
    Object.entries<string>(storage).flatMap(([name, json]): [string, unknown][] => {
      try {
        return name.startsWith(PREFIX) ? [[name.slice(PREFIX.length), JSON.parse(json)]] : [];
      } catch {
        return [];
      }
    }),
});
