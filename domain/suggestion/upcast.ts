import { BUILT_IN_CHECK } from "./author.ts";

/**
 * Gives a stored suggestion, fact or event its present shape. Format 1 had `model` in place of `author`, and
 * facts and checkpoints are checksummed, so what is stored stays as it is and every reader comes through here.
 */
export function upcast<T>(stored: T): T {
  if (typeof stored !== "object" || stored === null) return stored;
  if ("proposal" in stored) return { ...stored, proposal: upcast(stored.proposal) };
  if ("suggestion" in stored) return { ...stored, suggestion: upcast(stored.suggestion) };
  if (!("model" in stored)) return stored;
  const { model: name, ...rest } = stored;
  return { ...rest, author: name === "built-in" ? BUILT_IN_CHECK : { kind: "model", name } } as T;
}
