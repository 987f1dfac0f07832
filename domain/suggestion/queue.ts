import type { Suggestion } from "./suggestion.ts";

/** How much of the writer's limit these open suggestions take. The built-in checks have a limit of their own. */
export const countShown = (open: Suggestion[]): number =>
  open.filter(({ author, isQueued }) => author.kind === "model" && !isQueued).length;

/** The queued ones among a project's open suggestions that there is room for. */
export const dueForRelease = (open: Suggestion[], limit: number): Suggestion[] =>
  open.filter(({ isQueued }) => isQueued).slice(0, Math.max(0, limit - countShown(open)));
