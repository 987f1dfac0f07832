import { findFolded } from "../manuscript/text/fold.ts";
import type { FoundPassage } from "./evidence.ts";
import { holds, keysOf, termLine, wordsOf } from "./terms.ts";

/** Two words of a query are enough for the draft, where a contradiction may share little else with it. */
const ENOUGH_DRAFT_KEYS = 2;

/** A ranking always has a best few, even if they share only a word with the query. */
export function isRelated(query: string, { text, documentId }: FoundPassage): boolean {
  const [keys, line] = [keysOf(wordsOf(query)), termLine(text)];
  const wanted = Math.min(keys.length / 2, documentId ? ENOUGH_DRAFT_KEYS : Infinity);
  return keys.filter((key) => holds(line, key)).length >= wanted;
}

/** The query is this passage's own sentence, or most of it. */
export const isEcho = (query: string, { text, quote }: FoundPassage): boolean =>
  2 * query.length > quote.length && findFolded(text, query.trim()).length > 0;
