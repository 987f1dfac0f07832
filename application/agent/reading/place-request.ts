import { z } from "zod";

export const PlaceRequest = z.object({
  document: z.string().describe("A document's title.").optional(),
  section: z.string().describe("Words from a heading; reading starts there.").optional(),
  cursor: z.string().describe("The cursor that ended an earlier page.").optional(),
  outline: z.boolean().describe("List the headings only.").optional(),
});
export type PlaceRequest = z.infer<typeof PlaceRequest>;
