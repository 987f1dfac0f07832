import { openTestStorage, projectId } from "./storage.ts";

/** Test storage that holds these sources, by name, and one draft. */
export async function openSourcedDraft(sources, markdown, options) {
  const storage = openTestStorage(options);
  async function addSource(name, text) {
    await storage.clock.advance(1);
    return storage.must("source.import", { projectId, file: storage.file(name, text) });
  }
  const added = {};
  for (const [name, text] of Object.entries(sources)) added[name] = await addSource(name, text);
  const draft = await storage.importDraft(markdown);
  return {
    storage,
    draft,
    sources: added,
    addSource,
    addDocument: (name, text) =>
      storage.must("document.import", { projectId, file: storage.file(name, text) }),
    search: async (query, more) =>
      (await storage.must("evidence.search", { projectId, query, ...more })).passages,
    check: async (more) => {
      await storage.must("checks.run", { projectId, ...more });
      return (await storage.snapshot()).suggestions;
    },
  };
}
