import { mkdirSync, readdirSync, renameSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import type { WorkspaceFiles } from "../../application/storage/ports.ts";

export function diskWorkspaceFiles(dataFolder: string): WorkspaceFiles {
  const workspaceOf = (projectId: string) => join(dataFolder, "projects", projectId);
  const sourcesOf = (projectId: string) => join(workspaceOf(projectId), "sources");

  return {
    prepare(projectId) {
      mkdirSync(sourcesOf(projectId), { recursive: true });
      return workspaceOf(projectId);
    },
    sourceNames: (projectId) => readdirSync(sourcesOf(projectId)),
    writeSource: (projectId, name, bytes) =>
      writeFileAtomic(
        join(sourcesOf(projectId), name),
        Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length),
      ),
    readSource: (projectId, name) => readFile(join(sourcesOf(projectId), name)),
    renameSource: (projectId, name, newName) =>
      renameSync(join(sourcesOf(projectId), name), join(sourcesOf(projectId), newName)),
    removeSource: (projectId, name) => rm(join(sourcesOf(projectId), name), { force: true }),
  };
}
