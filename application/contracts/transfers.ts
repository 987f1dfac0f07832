import { z } from "zod";

/** Only the host names paths. A window gets a ticket for a file that the writer picked. */
export const OutsideFile = z.strictObject({
  name: z.string(),
  path: z.string(),
  /** The folder that the writer chose, if the file came as part of one. */
  folder: z.string().optional(),
});
export type OutsideFile = z.infer<typeof OutsideFile>;
