import { ok, refuse, type Result } from "../result.ts";

export const MAX_NAME_CHARACTERS = 200;

/** A name as it is kept: one line, in one Unicode form. */
export function tidyName(typed: string): Result<string> {
  const name = typed
    .normalize("NFC")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
  if (!name) return refuse("empty-name", "A name needs at least one character.");
  if (name.length <= MAX_NAME_CHARACTERS) return ok(name);
  return refuse("long-name", `A name can have at most ${MAX_NAME_CHARACTERS} characters.`);
}
