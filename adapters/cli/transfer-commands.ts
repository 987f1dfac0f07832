import { mkdir, readdir, stat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import type { OutsideFile } from "../../application/contracts/library.ts";
import type { Host } from "../../application/host/host.ts";
import { splitFileName } from "../../domain/library/source/file-name.ts";
import { ALREADY_ADDED, type Source } from "../../domain/library/source/source.ts";
import {
  DOCUMENT_EXTENSIONS,
  formatOf,
  SOURCE_EXTENSIONS,
} from "../../domain/library/transfer/file-formats.ts";
import { chaptersAmong, refusalsAmong } from "../../domain/library/transfer/folder.ts";
import { ok, type Result } from "../../domain/result.ts";
import { orFail, type CommandPorts, type CommonOptions } from "./context.ts";
import { recogniseSources } from "./recognise-command.ts";
import { print, printFailure, printWarning, showProgress, withReport } from "./terminal.ts";

/** A folder stands for the files in it. Any other path is left for storage to read or refuse. */
async function expand(path: string, extensions: string[]): Promise<OutsideFile[]> {
  const inside = await readdir(path, { recursive: true }).catch(() => undefined);
  if (!inside) return [{ name: basename(path), path: resolve(path) }];
  const folder = resolve(path);
  const stats = await Promise.all(inside.map((each) => stat(join(folder, each)).catch(() => undefined)));
  const files = inside.filter((_, index) => !stats[index]?.isDirectory());
  for (const { code, message } of refusalsAmong(files, extensions))
    (code === "not-a-document" ? printWarning : printFailure)(`${path}: ${message}`);
  const readable = chaptersAmong(files, extensions);
  const { pictures = [], texts = [] } = Object.groupBy(readable, (each) =>
    formatOf(each, ["picture"]) ? "pictures" : "texts",
  );
  // Among other files, pictures are mostly their illustrations.
  if (pictures.length > 0 && texts.length > 0)
    print(`The pictures in ${path} were not added. To have the text in one recognised, name it.`);
  return (texts.length > 0 ? texts : pictures).map((each) => ({
    name: basename(each),
    path: join(folder, each),
    folder,
  }));
}

/** One bad file fails the command, but not the rest of the batch. */
async function forEachFile(
  host: Host,
  given: string[],
  extensions: string[],
  add: (file: OutsideFile) => Promise<Result<string>>,
): Promise<void> {
  const files = (await Promise.all(given.map((path) => expand(path, extensions)))).flat();
  for (const [index, file] of files.entries()) {
    const doing = `Reading ${file.name} (${index + 1} of ${files.length})…`;
    showProgress(doing);
    const unsubscribe = host.notices.subscribe((notice) => {
      if (notice.type === "transfer.progress") showProgress(`${doing} page ${notice.page} of ${notice.of}`);
    });
    const added = await add(file);
    unsubscribe();
    if (added.ok) print(added.value);
    else printFailure(added.message);
  }
}

export async function importDocuments(
  { host }: CommandPorts,
  options: CommonOptions & { split?: string },
  paths: string[],
): Promise<void> {
  const { projectId } = orFail(await host.startStorage(options.project));
  const splitLevel = options.split ? Number(options.split) : undefined;
  await forEachFile(host, paths, DOCUMENT_EXTENSIONS, async (file) => {
    const document = await host.storage.call("document.import", { projectId, file, splitLevel });
    if (!document.ok) return document;
    const { title, parts, chapterLevel = 0, report } = document.value;
    if (chapterLevel > (splitLevel ?? 0))
      report.push(`For a document to each chapter, import it with --split ${chapterLevel}.`);
    return ok(
      withReport(parts > 1 ? `Imported ${file.name} as ${parts} documents.` : `Imported "${title}".`, report),
    );
  });
  await host.storage.call("project.dropBlankPage", { projectId });
}

export async function addSources(
  { host }: CommandPorts,
  options: CommonOptions,
  paths: string[],
): Promise<void> {
  const { projectId } = orFail(await host.startStorage(options.project));
  const { sources } = orFail(await host.storage.call("project.contents", { projectId }));
  const added = new Set<Source>();
  await forEachFile(host, paths, SOURCE_EXTENSIONS, async (file) => {
    const source = await host.storage.call("source.import", { projectId, file });
    if (source.ok) added.add(source.value);
    // Not a failure, so that a folder can be added again for what is new in it.
    if (!source.ok && source.code === ALREADY_ADDED) {
      // The same command again goes on with a scan that it left unfinished.
      const twin = sources.find(({ name }) => splitFileName(name).stem === splitFileName(file.name).stem);
      if (twin) added.add(twin);
      return ok(source.message);
    }
    return source.ok
      ? ok(withReport(`Added the source "${source.value.name}".`, source.value.report))
      : source;
  });
  await recogniseSources(host, [...added]);
}

export interface ExportOptions extends CommonOptions {
  to: string;
  all?: boolean;
  original?: boolean;
}

async function saveOriginal(
  { host, writeFile }: CommandPorts,
  documentId: string,
  to: string,
): Promise<void> {
  const { name, base64 } = orFail(await host.storage.call("document.readOriginal", { documentId }));
  const { extension } = splitFileName(name);
  if (splitFileName(basename(to)).extension !== extension)
    throw new Error(`The original is ${name}. End the file's name in .${extension}.`);
  print(withReport(`Wrote ${to}, the original ${name}.`, orFail(await writeFile(to, base64, "copy"))));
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
  if (options.original) return saveOriginal(ports, chosen[0]!.id, options.to);
  showProgress("Exporting…");
  const { extension } = splitFileName(basename(options.to));
  const { base64, attachments, report } = orFail(
    await storage.call("document.export", { documentIds: chosen.map(({ id }) => id), extension }),
  );
  report.unshift(...orFail(await ports.writeFile(options.to, base64, "export")));
  for (const image of attachments) {
    const path = join(dirname(options.to), image.path);
    await mkdir(dirname(path), { recursive: true });
    report.push(...orFail(await ports.writeFile(path, image.base64, "copy")));
  }
  print(
    withReport(
      `Wrote ${options.to}${attachments.length > 0 ? ", with its images in a folder beside it" : ""}.`,
      report,
    ),
  );
}

export async function stateAiUse(
  { host, writeFile }: CommandPorts,
  { project, to }: CommonOptions & { to?: string },
): Promise<void> {
  const { projectId } = orFail(await host.startStorage(project));
  const extension = to ? splitFileName(basename(to)).extension : "md";
  const { base64 } = orFail(await host.storage.call("aiUse.export", { projectId, extension }));
  if (to) print(withReport(`Wrote ${to}.`, orFail(await writeFile(to, base64, "export"))));
  else print(Buffer.from(base64, "base64").toString().trimEnd());
}
