import { basename, resolve } from "node:path";
import type { OutsideFile } from "../../application/contracts/storage.ts";
import { ok, type Result } from "../../domain/result.ts";
import { splitFileName } from "../../domain/source/file-name.ts";
import { orFail, type CommandPorts, type CommonOptions } from "./context.ts";
import { print, printFailure, showProgress } from "./terminal.ts";

/** One bad file fails the command, but not the rest of the batch. */
async function forEachFile(
  paths: string[],
  add: (file: OutsideFile) => Promise<Result<string>>,
): Promise<void> {
  for (const [index, path] of paths.entries()) {
    const file = { name: basename(path), path: resolve(path) };
    showProgress(`Reading ${file.name} (${index + 1} of ${paths.length})…`);
    const added = await add(file);
    if (added.ok) print(added.value);
    else printFailure(added.message);
  }
}

export async function importDocuments(
  { host }: CommandPorts,
  options: CommonOptions,
  paths: string[],
): Promise<void> {
  const { projectId } = orFail(await host.startStorage(options.project));
  await forEachFile(paths, async (file) => {
    const document = await host.storage.call("document.import", { projectId, file });
    return document.ok ? ok(`Imported "${document.value.title}".`) : document;
  });
}

export async function addSources(
  { host }: CommandPorts,
  options: CommonOptions,
  paths: string[],
): Promise<void> {
  const { projectId } = orFail(await host.startStorage(options.project));
  await forEachFile(paths, async (file) => {
    const source = await host.storage.call("source.import", { projectId, file });
    return source.ok ? ok(`Added the source "${source.value.name}".`) : source;
  });
}

export interface ExportOptions extends CommonOptions {
  to: string;
  all?: boolean;
}

export async function exportDocuments(
  ports: CommandPorts,
  options: ExportOptions,
  title?: string,
): Promise<void> {
  if (options.all && title !== undefined) throw new Error("Give either a title or --all, not both.");
  const { storage } = ports.host;
  const { projectId } = orFail(await ports.host.startStorage(options.project));
  const { project, documents } = orFail(await storage.call("project.snapshot", { projectId }));
  const chosen = documents.filter(
    (document) =>
      options.all ||
      (title === undefined
        ? document.id === project.openDocumentId
        : document.title === title.normalize("NFC")),
  );
  if (chosen.length === 0) {
    const titles = documents.map((document) => `"${document.title}"`).join(", ");
    throw new Error(`There is no document titled "${title}". The project has ${titles}.`);
  }
  if (chosen.length > 1 && !options.all) {
    throw new Error(
      `${chosen.length} documents are titled "${title}". Open the one you want and export without a title.`,
    );
  }
  showProgress("Exporting…");
  const { extension } = splitFileName(basename(options.to));
  const { base64 } = orFail(
    await storage.call("document.export", { documentIds: chosen.map(({ id }) => id), extension }),
  );
  orFail(await ports.writeFile(options.to, base64));
  print(`Wrote ${options.to}.`);
}
