import { z } from "zod";
import { Id } from "../identity.ts";

/** Something set aside. It is kept whole, and is left out of every list until it is restored. */
export const Trashed = z.object({
  id: Id,
  kind: z.enum(["project", "document", "source"]),
  projectId: Id,
  name: z.string(),
  trashedAt: z.int(),
});
export type Trashed = z.infer<typeof Trashed>;
