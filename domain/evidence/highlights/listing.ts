import { z } from "zod";
import { Id } from "../../identity.ts";
import { MAX_QUERY_CHARACTERS } from "../evidence.ts";
import { rarity } from "../ranking.ts";
import { holds, keysOf, termLine, wordsOf } from "../terms.ts";
import { Highlight } from "./highlight.ts";

/** The partner's query is a sentence, of which a highlight must have this share, by weight. */
const MIN_SHARE = 0.35;
const ASKS_FOR_ALL = /^\W*(?:(?:all|the|my|writer['’]?s?|and|highlights?|notes?)\W*)+$/i;

/** Where the draft has a highlight's words, or else cites its place. */
export const Use = z.object({ kind: z.enum(["quoted", "cited"]), documentId: Id, blockId: Id });
export type Use = z.infer<typeof Use>;

export const HighlightFilter = z.enum(["noted", "used", "unused"]);
export type HighlightFilter = z.infer<typeof HighlightFilter>;

export const HighlightQuery = z.object({
  query: z.string().max(MAX_QUERY_CHARACTERS),
  filter: HighlightFilter.optional(),
  limit: z.int().positive(),
});
export type HighlightQuery = z.infer<typeof HighlightQuery>;

/** With its first use in each document. */
export const ListedHighlight = z.object({ highlight: Highlight, uses: z.array(Use) });
export type ListedHighlight = z.infer<typeof ListedHighlight>;

export const HighlightPage = z.object({
  entries: z.array(ListedHighlight),
  /** Of those that match the query. */
  counts: z.object({ all: z.int(), noted: z.int(), used: z.int(), unused: z.int() }),
  /** The project has none at all. */
  isEmpty: z.boolean(),
});
export type HighlightPage = z.infer<typeof HighlightPage>;

const PASSES: Record<HighlightFilter, (entry: ListedHighlight) => boolean> = {
  noted: ({ highlight }) => highlight.note.trim() !== "",
  used: ({ uses }) => uses.length > 0,
  unused: ({ uses }) => uses.length === 0,
};

export function pageOfHighlights(all: ListedHighlight[], { filter, limit }: HighlightQuery) {
  const passing = {
    noted: all.filter(PASSES.noted),
    used: all.filter(PASSES.used),
    unused: all.filter(PASSES.unused),
  };
  const { noted, used, unused } = passing;
  return {
    entries: (filter ? passing[filter] : all).slice(0, limit),
    counts: { all: all.length, noted: noted.length, used: used.length, unused: unused.length },
  };
}

/** Text as it is searched: its stems, and then its words as written, since the last one typed may be unfinished. */
export function searchLine(text: string): string {
  const written = wordsOf(text).map(({ plain }) => plain);
  return `${termLine(text)}${written.join(" ")} `;
}

/** Gives a test of whether some search lines have, between them, every word that the writer typed. */
export function hasWordsOf(query: string): (lines: string[]) => boolean {
  const words = wordsOf(query);
  return (lines) =>
    words.every(({ term, plain }) => lines.some((line) => holds(line, term) || line.includes(` ${plain}`)));
}

export const asksForAll = (query: string): boolean => ASKS_FOR_ALL.test(query);

/** Those that bear on a sentence, the best first. */
export function bearingOn<Entry extends { line: string }>(query: string, entries: Entry[]): Entry[] {
  const keys = keysOf(wordsOf(query)).map((key) => {
    const holders = entries.filter(({ line }) => holds(line, key));
    // A word that no highlight has says little about which of them is meant.
    return { holders, weight: rarity(Math.max(1, holders.length), entries.length) };
  });
  const whole = keys.reduce((sum, { weight }) => sum + weight, 0);
  const scores = new Map<Entry, number>();
  for (const { holders, weight } of keys)
    for (const entry of holders) scores.set(entry, (scores.get(entry) ?? 0) + weight);
  return [...scores]
    .filter(([, score]) => score >= MIN_SHARE * whole)
    .toSorted((a, b) => b[1] - a[1])
    .map(([entry]) => entry);
}
