import { resolve } from "node:path";
import { openProject } from "./evidence-project.ts";

/** A project with the on-device checker, which is installed from a folder of its files. */
export async function openCheckedProject(folder, sources) {
  const project = await openProject(sources);
  const { call, projectId } = project;
  await call("checker.installFrom", { folder: resolve(folder) });
  async function read(options) {
    while ((await call("checker.step", { projectId, ...options })).progress.stage !== "done");
  }
  return { ...project, read };
}
