import { z } from "zod";
import { Id } from "../../identity.ts";
import { INLINE_OBJECT } from "../document/passage.ts";
import { addressesIn } from "../text/addresses.ts";
import type { Span } from "../text/fold.ts";
import { splitsWord } from "../text/words.ts";

export const MAX_FIND_CHARACTERS = 1_000;

/** Words to find. They are only ever text: nothing in them is a pattern. */
export const Query = z.object({
  text: z.string().max(MAX_FIND_CHARACTERS),
  matchCase: z.boolean(),
  wholeWord: z.boolean(),
  /** A match that lies within these exact words is passed over. */
  except: z.string().max(MAX_FIND_CHARACTERS).optional(),
});
export type Query = z.infer<typeof Query>;

/** One occurrence, with enough around it to recognise it in a list. */
export const Match = z.object({
  documentId: Id,
  blockId: Id,
  /** How many matches come before it in its top-level block. */
  ordinal: z.int(),
  before: z.string(),
  text: z.string(),
  after: z.string(),
});
export type Match = z.infer<typeof Match>;

export type Matcher = (text: string) => Span[];

/** What a key on the keyboard also finds. A curly quote that is typed finds only itself. */
const ALSO_FINDS: Record<string, string> = { "'": "['‘’]", '"': '["“”]', " ": "[ \\u00A0\\u202F]" };

const literal = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&");

export function patternOf(character: string): string {
  const decomposed = character.normalize("NFD");
  return (
    ALSO_FINDS[character] ??
    (decomposed === character ? literal(character) : `(?:${character}|${literal(decomposed)})`)
  );
}

function liesWithin(passage: string, { from, to }: Span, words: string): boolean {
  const earliest = Math.max(0, to - words.length);
  return words.length >= to - from && passage.slice(earliest, from + words.length).includes(words);
}

function outsideAddresses(passage: string, spans: Span[]): Span[] {
  const addresses = spans.length > 0 ? addressesIn(passage) : [];
  return spans.filter(({ from, to }) => !addresses.some((address) => from < address.to && address.from < to));
}

/** An address is searched only for an address: a new word in one would break it. */
export function matcherFor({ text, matchCase, wholeWord, except = "" }: Query): Matcher {
  if (!text || text.includes(INLINE_OBJECT)) return () => [];
  const source = Array.from(text.normalize("NFC"), patternOf).join("");
  // A letter that carries an accent is another letter.
  const pattern = new RegExp(`${source}(?!\\p{M})`, matchCase ? "gu" : "giu");
  const seeksAddress = addressesIn(text).length > 0;
  return (passage) => {
    const spans: Span[] = [];
    for (let found; (found = pattern.exec(passage));) {
      const span = { from: found.index, to: pattern.lastIndex };
      if (!wholeWord || !(splitsWord(passage, span.from) || splitsWord(passage, span.to))) spans.push(span);
      else pattern.lastIndex = span.from + Array.from(found[0])[0]!.length;
    }
    const wanted = spans.filter((span) => !liesWithin(passage, span, except));
    return seeksAddress ? wanted : outsideAddresses(passage, wanted);
  };
}
