import { z } from "zod";
import { Suggestion } from "./suggestion.ts";

/** `queued` are open too, but wait for room in the inbox. */
export const OpenSuggestions = z.object({ suggestions: z.array(Suggestion), queued: z.array(Suggestion) });
export type OpenSuggestions = z.infer<typeof OpenSuggestions>;

/** How much of the writer's limit is taken. It is a limit on the models alone. */
export const countAgainstLimit = ({ suggestions }: OpenSuggestions): number =>
  suggestions.filter(({ author }) => author.kind === "model").length;

/** The queued ones that there is room for. */
export const dueForRelease = (open: OpenSuggestions, limit: number): Suggestion[] =>
  open.queued.slice(0, Math.max(0, limit - countAgainstLimit(open)));
