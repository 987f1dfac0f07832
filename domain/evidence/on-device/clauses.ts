import type { Span } from "../../manuscript/text/fold.ts";
import { countWords } from "../../manuscript/text/words.ts";

const OPENERS = String.raw`and|but|yet|which|who|while|whereas|with|where|when|although|though|after|before|\p{Ll}+(?:ing|ed)|the|an?|he|she|it|they`;
const BREAK = new RegExp(
  String.raw`[;:–—] |, (?=(?:${OPENERS})\b)| (?=(?:and|but) (?:\p{Ll}+ed|was|were|is|has|had|that)\b)`,
  "gu",
);
const REPORTING = String.raw`found|finds|noticed|note[ds]|observe[ds]|saw|thought|believe[ds]|argue[ds]|conclude[ds]|show(?:ed|s)|report(?:ed|s)|record(?:ed|s)|wrote|writes|said|says|state[ds]`;
/** "Darwin noticed that". A source says "I", so with these words nothing would follow from it. */
const LEAD_IN = new RegExp(
  String.raw`^(?:According to [^,]{1,60}, |(?:(?!\b(?:not|never|[Nn]o|[Nn]obody|[Nn]one)\b|n[’']t)[^,;]){1,60}? (?:${REPORTING}) that )(?=\S)`,
);
const LEAST_WORDS = 5;

/** Roughly, and without the words that say whose view it is. A part too short to say anything stays with its neighbour. */
export function clausesOf(sentence: string): Span[] {
  const start = LEAD_IN.exec(sentence)?.[0].length ?? 0;
  const breaks = Array.from(sentence.matchAll(BREAK), (each) => each.index + each[0].length);
  const isShort = ({ from, to }: Span) => countWords(sentence.slice(from, to)) < LEAST_WORDS;
  const clauses: Span[] = [];
  for (const to of [...breaks.filter((end) => end > start), sentence.length]) {
    const last = clauses.at(-1);
    const next = { from: last?.to ?? start, to };
    if (last && (isShort(last) || isShort(next))) last.to = to;
    else clauses.push(next);
  }
  return clauses.map(({ from, to }) => ({ from, to: from + sentence.slice(from, to).trimEnd().length }));
}
