import type { JournalStore } from "../../application/window/manuscript/journal.ts";

/** The page's `localStorage`, in either shell. The browser holds it outside the process that may crash. */
export const webJournalStore = (storage: Storage, prefix = "journal:"): JournalStore => ({
  put(key, value) {
    try {
      storage.setItem(prefix + key, JSON.stringify(value));
      return true;
    } catch {
      return false;
    }
  },
  remove: (key) => storage.removeItem(prefix + key),
  entries: () =>
    Object.entries<string>(storage).flatMap(([name, json]): [string, unknown][] => {
      try {
        return name.startsWith(prefix) ? [[name.slice(prefix.length), JSON.parse(json)]] : [];
      } catch {
        return [];
      }
    }),
});
