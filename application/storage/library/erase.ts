import { done, type Result } from "../../../domain/result.ts";
import { NOT_IN_TRASH } from "../refusals.ts";
import type { StoragePorts } from "../storage-ports.ts";
import { removeUnusedOriginal } from "./originals.ts";
import type { Sources } from "./sources.ts";

/** The one way in which work leaves the library. Nothing is published, since no window shows it any more. */
export async function eraseFromTrash(
  ports: StoragePorts,
  sources: Sources,
  id: string,
): Promise<Result<null>> {
  const { stores, files, analysis } = ports;
  const item = stores.trash.get(id);
  if (!item) return NOT_IN_TRASH;
  if (item.kind === "source") return sources.erase(id);

  // A project's trashed sources have their files outside its folder.
  for (const each of stores.trash.list())
    if (each.kind === "source" && each.projectId === id) await sources.erase(each.id);
  if (!stores.trash.get(id)) return NOT_IN_TRASH;
  const originalPath = stores.documents.get(id)?.originalPath;
  stores.transaction(() => stores.trash.erase(item));
  if (originalPath) await removeUnusedOriginal(ports, item.projectId, originalPath);
  if (item.kind === "project") {
    await analysis.stop();
    await files.removeProject(id);
  }
  return done;
}
