import type { Project } from "../../../domain/library/project.ts";
import { ok, type Result } from "../../../domain/result.ts";
import type { Stores } from "../ports.ts";
import type { ReadSample } from "./ports.ts";
import type { Projects } from "./projects.ts";
import type { Sources } from "./sources.ts";

const SAMPLE_NAME = "Sample project";

/** Gives the sample project, and makes it first if it is not there. */
export async function addSample(
  stores: Stores,
  projects: Projects,
  sources: Sources,
  read: ReadSample,
): Promise<Result<Project>> {
  const present = stores.projects.list().find(({ name }) => name === SAMPLE_NAME);
  if (present) return ok(present);
  const sample = await read();
  const created = projects.create(SAMPLE_NAME, sample.essay);
  if (!created.ok) return created;
  for (const { name, bytes } of sample.sources) await sources.add(created.value.id, name, bytes);
  return created;
}
