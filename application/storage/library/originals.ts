import { freeFileName } from "../../../domain/library/source/file-name.ts";
import { originalsOf } from "../../../domain/library/source/source.ts";
import { ok, refuse } from "../../../domain/result.ts";
import { NO_SUCH_DOCUMENT } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";

/** Where an imported file is kept in its project's folder. The documents that it became share it. */
export const originalPathFor = (importId: string, fileName: string): string =>
  `${originalsOf(importId)}/${freeFileName(fileName, [])}`;

export async function readOriginal({ stores, files }: StoragePorts, documentId: string) {
  const document = stores.documents.get(documentId);
  if (!document) return NO_SUCH_DOCUMENT;
  const { projectId, title, originalPath } = document;
  if (!originalPath) return refuse("no-original", `Scribe has no original file of "${title}".`);
  const bytes = await files.readAttachment(projectId, originalPath);
  if (!bytes) {
    return refuse(
      "missing-original",
      `The file projects/${projectId}/${originalPath} is missing from the data folder. Copy it back from a backup.`,
    );
  }
  return ok({ name: originalPath.split("/").at(-1)!, base64: Buffer.from(bytes).toString("base64") });
}

/** An original goes with the last of its documents, those in the trash included. */
export async function removeUnusedOriginal(
  { stores, files }: StoragePorts,
  projectId: string,
  originalPath: string,
): Promise<void> {
  const trashed = stores.trash.list().flatMap(({ id }) => stores.documents.get(id) ?? []);
  const documents = [...stores.documents.list(projectId), ...trashed];
  if (!documents.some((document) => document.originalPath === originalPath))
    await files.removeAttachment(projectId, originalPath.slice(0, originalPath.lastIndexOf("/")));
}
