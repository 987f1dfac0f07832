import type { Span } from "../../manuscript/text/fold.ts";
import { wordsOf } from "../terms.ts";
import { tellingOf } from "./fingerprints.ts";

const MAX_TITLE_WORDS = 30;
const MAX_REFERENCE_CHARACTERS = 700;

const SURNAME = String.raw`(?:\p{Ll}{2,3} ){0,2}\p{Lu}[\p{L}\p{M}’'-]+`;
const AUTHOR_FIRST = new RegExp(
  String.raw`^(?:\[\d+\] |[—–_-]{2,}[.,] |(?:\d+\. )?(?:${SURNAME}(?:, \p{Lu}\.| \p{Lu}{1,3}[,.] |, \p{Lu}\p{L}+(?: \p{Lu}\p{L}*)?(?:\.| \(|,? and \p{Lu}))))`,
  "u",
);
const YEAR = /\b(?:1[5-9]|20)\d\d[a-z]?\b|\bn\.d\./;
const IMPRINT =
  /\b(?:doi|ISBN|arXiv|Press|[Vv]ol\.|pp\. ?\d|eds?\.)|https?:|\d\s?\(\d+\)|\d[:,;] ?\d+[–-]\d/u;
/** What a sentence that merely cites a work has, and an entry has not. */
const IN_A_SENTENCE = /\([^()]*\p{L}[^()]*\d[^()]*\)|\(\d{4}[a-z]?[,:][^()]*\)/gu;
const OPENS_WITH_PROSE = /^(?:[^.,:]*?\b\p{Ll}{2,}\b){4}/u;

/** An entry of a bibliography, or a note that is one. */
export function isReference(text: string): boolean {
  if (text.length > MAX_REFERENCE_CHARACTERS || !YEAR.test(text)) return false;
  if (AUTHOR_FIRST.test(text)) return true;
  const opensWithName =
    /^(?:\p{Lu}[\p{L}’'.-]*,? ){2}/u.test(text) && !OPENS_WITH_PROSE.test(text.slice(0, 60));
  return opensWithName && IMPRINT.test(text.replace(IN_A_SENTENCE, ""));
}

const WORK =
  "essay|paper|article|chapter|section|book|pamphlet|poem|song|hymn|ballad|lecture|talk|sermon|story|novel|play|memoir|review|report|study|headline|heading|title";
const NAMED_AS_TITLE = new RegExp(
  String.raw`(?:\b(?:(?:en|sub)?titled|headed|headlined|published|(?:${WORK}) (?:called|named))[,:]?|\b(?:${WORK})(?: of \d{4}| \d+)?,?|(?:^|[.!?] )In) $`,
  "u",
);
/** As in "writes in his last chapter, “…”", where what follows is the work's words. */
const SAID_IN = /\b(?:writes|wrote|says|said|argue[sd]|note[sd]|puts? it) (?:\S+ )?in (?:\S+ ){0,3}\S+[,:] $/;
const AUTHORED = /\b(?:wrote|written|read) $/;
const DATED = /^,? (?:in |\()\d{4}/;
const AFTER_A_NAME = /(?:\p{Lu}[\p{L}’'-]*|\d{4}\)?)[,.] $/u;

/** Whether quoted words name a work. In a note or an entry, they do so after an author or another title. */
export function isTitle(text: string, { from, to }: Span, isInNote: boolean): boolean {
  const quoted = text.slice(from, to);
  const words = wordsOf(quoted);
  if (words.length > MAX_TITLE_WORDS) return false;
  const telling = tellingOf(words);
  const capitalised = telling.filter((word) => /[\p{Lu}\d]/u.test(quoted[word.from]!)).length;
  const isShouted = !/\p{Ll}/u.test(quoted) && words.length > 8;
  // A sentence may be nearly all names and dates, but a title would give its verb a capital too.
  const hasVerb = /\s\p{Ll}{3,}ed\b/u.test(quoted);
  if (capitalised >= 2 && capitalised >= 0.75 * telling.length && !isShouted && !hasVerb) return true;
  if (from === 0 || !/^\p{Lu}/u.test(quoted)) return false;
  const before = text.slice(Math.max(0, from - 80), from - 1);
  if (SAID_IN.test(before)) return false;
  if (NAMED_AS_TITLE.test(before) || isReference(text)) return true;
  if (isInNote) return AFTER_A_NAME.test(before) && !/\b\p{Ll}{4,}/u.test(before);
  return (
    AUTHORED.test(before) &&
    !/[.!?]$/.test(quoted) &&
    (quoted.startsWith("On ") || DATED.test(text.slice(to + 1)))
  );
}
