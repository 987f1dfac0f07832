import { fork } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { installScribe } from "../support/product.ts";

const STORAGE = fileURLToPath(new URL("../../dist/storage.js", import.meta.url));

/** A project in the built storage process, called as the host calls it. */
export async function openProject(sources) {
  const scribe = installScribe();
  const child = fork(STORAGE, { cwd: scribe.dataFolder, execArgv: [] });
  const pending = [];
  child.on("message", ({ kind, id, result }) => kind === "reply" && pending[id](result));
  await once(child, "message");
  async function call(name, input) {
    const result = await new Promise((settle) =>
      child.send({ kind: "call", id: pending.push(settle) - 1, name, input }),
    );
    if (!result.ok) throw new Error(result.message);
    return result.value;
  }

  const projectId = (await call("project.open", {})).project.id;
  const add = (operation, name, markdown) =>
    call(operation, { projectId, file: { name, path: scribe.file(name, markdown) } });
  for (const [name, markdown] of sources) await add("source.import", name, markdown);
  const suggestions = async () => JSON.parse((await scribe.run("check", "--json")).stdout).suggestions;

  async function stop() {
    await call("storage.close", null);
    child.kill();
    await once(child, "exit");
  }
  return {
    call,
    projectId,
    add,
    search: async (query, options) =>
      (await call("evidence.search", { projectId, query, ...options })).passages,
    /** Imports each text as a document named for its key, and gives what `scribe check` says of each. */
    async check(drafts) {
      for (const [title, markdown] of Object.entries(drafts))
        await add("document.import", `${title}.md`, markdown);
      await stop();
      const found = Object.groupBy(await suggestions(), ({ document }) => document);
      await scribe.remove();
      return found;
    },
    async remove() {
      await stop();
      await scribe.remove();
    },
  };
}
