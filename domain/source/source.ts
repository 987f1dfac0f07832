import { z } from "zod";
import { Id } from "../identity.ts";

export const Source = z.object({
  id: Id,
  projectId: Id,
  /** Its file name in the workspace's `sources` folder. */
  name: z.string(),
  bytes: z.int(),
  importedAt: z.int(),
});
export type Source = z.infer<typeof Source>;

/** Where the file that a source was converted from is kept. By id, so that a rename never parts the two. */
export const originalsOf = (sourceId: string): string => `originals/${sourceId}`;
