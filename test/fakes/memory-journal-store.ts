export function memoryJournalStore() {
  const entries = new Map();
  return {
    put: (key, value) => !!entries.set(key, JSON.stringify(value)),
    remove: (key) => void entries.delete(key),
    entries: () => [...entries].map(([key, json]) => [key, JSON.parse(json)]),
  };
}
