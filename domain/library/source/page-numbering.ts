import { z } from "zod";

/** From the file's page `from` until the next run, the printed numbers count up from `first`. */
const Run = z.object({
  from: z.int().positive(),
  /** Such as "213", "iv" or "A-1". Empty where the pages have no number. */
  first: z.string().max(40),
});

/** In the order of the file. */
export const PageNumbering = z.array(Run);
export type PageNumbering = z.infer<typeof PageNumbering>;
