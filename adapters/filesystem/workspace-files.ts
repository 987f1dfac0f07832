import { existsSync, mkdirSync, readdirSync, renameSync, statSync } from "node:fs";
import { mkdir, open, readdir, readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { SourceFiles } from "../../application/analysis/ports.ts";
import { ifWritable } from "../../application/storage/data/unwritable.ts";
import type { WorkspaceFiles } from "../../application/storage/library/ports.ts";
import { removeFromDisk, writeToDisk } from "./durable-files.ts";

export const indexPathOf = (dataFolder: string, projectId: string): string =>
  join(dataFolder, "index", `${projectId}.sqlite3`);

export function diskWorkspaceFiles(dataFolder: string): WorkspaceFiles & SourceFiles {
  const workspaceOf = (projectId: string) => join(dataFolder, "projects", projectId);
  const sourcesOf = (projectId: string) => join(workspaceOf(projectId), "sources");
  // A file manager may have left a hidden file there. An original's name never begins with a dot.
  const originalName = async (projectId: string, folder: string) =>
    (await readdir(join(workspaceOf(projectId), folder)).catch(() => [])).find(
      (each) => !each.startsWith("."),
    );

  return {
    prepare(projectId) {
      ifWritable(() => mkdirSync(sourcesOf(projectId), { recursive: true }));
      return workspaceOf(projectId);
    },
    sourceNames: (projectId) => readdirSync(sourcesOf(projectId)),
    hasSource: (projectId, name) => existsSync(join(sourcesOf(projectId), name)),
    sourceStamp(projectId, name) {
      const stats = statSync(join(sourcesOf(projectId), name), { throwIfNoEntry: false });
      return stats && `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    },
    writeSource: (projectId, name, bytes) => writeToDisk(join(sourcesOf(projectId), name), bytes),
    readSource: (projectId, name) => readFile(join(sourcesOf(projectId), name)),
    renameSource: (projectId, name, newName) =>
      renameSync(join(sourcesOf(projectId), name), join(sourcesOf(projectId), newName)),
    async writeAttachment(projectId, { path, bytes }) {
      const file = join(workspaceOf(projectId), path);
      await mkdir(dirname(file), { recursive: true });
      await writeToDisk(file, bytes);
    },
    readAttachment: (projectId, path) => readFile(join(workspaceOf(projectId), path)).catch(() => undefined),
    originalName,
    async readOriginalRanges(projectId, folder, ranges) {
      const name = await originalName(projectId, folder);
      if (!name) return undefined;
      const file = await open(join(workspaceOf(projectId), folder, name));
      try {
        const reads = ranges.map(({ from, length }) => file.read(new Uint8Array(length), 0, length, from));
        const pieces = (await Promise.all(reads)).map(({ buffer, bytesRead }) =>
          buffer.subarray(0, bytesRead),
        );
        return { pieces, size: (await file.stat()).size };
      } finally {
        await file.close();
      }
    },
    removeAttachment: (projectId, path) => removeFromDisk(join(workspaceOf(projectId), path)),
    moveAttachments(projectId, folder, toProjectId) {
      const [from, to] = [join(workspaceOf(projectId), folder), join(workspaceOf(toProjectId), folder)];
      if (!existsSync(from)) return;
      mkdirSync(dirname(to), { recursive: true });
      renameSync(from, to);
    },
    async removeProject(projectId) {
      await removeFromDisk(workspaceOf(projectId));
      for (const suffix of ["", "-wal", "-shm"])
        await removeFromDisk(indexPathOf(dataFolder, projectId) + suffix);
    },
    removeSource: (projectId, name) => removeFromDisk(join(sourcesOf(projectId), name)),
  };
}
