import { refuse } from "../../domain/result.ts";

export const NO_SUCH_PROJECT = refuse("no-such-project", "That project no longer exists.");
export const NO_SUCH_DOCUMENT = refuse("no-such-document", "That document no longer exists.");
export const NO_SUCH_SOURCE = refuse(
  "no-such-source",
  "That source is no longer in the project. Look in the trash.",
);
export const NO_SUCH_SUGGESTION = refuse("no-such-suggestion", "There is no such suggestion.");
export const NOT_IN_TRASH = refuse("not-in-trash", "That is no longer in the trash, so it was not deleted.");
