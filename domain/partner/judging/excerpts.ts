import { MAX_QUOTE_CHARACTERS, type Evidence, type FoundPassage } from "../../evidence/evidence.ts";
import { holds, keysOf, termLine, wordsOf } from "../../evidence/terms.ts";
import { sentencesOf } from "../../manuscript/text/sentences.ts";
import { clipToTokens } from "../../manuscript/text/tokens.ts";

const MAX_EXCERPTS = 3;
const MAX_TOKENS = { first: 220, later: 90 };
const CAPTION_TOKENS = 20;
export const MAX_TOKENS_A_CLAIM =
  MAX_TOKENS.first + (MAX_EXCERPTS - 1) * MAX_TOKENS.later + MAX_EXCERPTS * CAPTION_TOKENS;

const keysIn = (keys: string[], text: string): string[] => {
  const line = termLine(text);
  return keys.filter((key) => holds(line, key));
};

/** The first of those that hold most of the keys. */
function fullest<T>(items: T[], keys: string[], textOf: (item: T) => string): T | undefined {
  const counts = items.map((item) => keysIn(keys, textOf(item)).length);
  return items[counts.indexOf(Math.max(...counts))];
}

const excerpt = (
  { text: _text, offset: _offset, ...place }: FoundPassage,
  words: string,
  tokens: number,
) => ({
  ...place,
  quote: clipToTokens(words.trim(), tokens).trim(),
});

export const bestSentenceOf = (passage: FoundPassage): Evidence =>
  excerpt(passage, passage.quote, MAX_TOKENS.later);

/**
 * What a model needs in order to judge a claim, from the passages found for it: the best one whole, and from
 * others the sentences that speak of what that leaves out.
 */
export function excerptsFor(claim: string, [best, ...others]: FoundPassage[]): Evidence[] {
  if (!best) return [];
  const isShort = clipToTokens(best.text, MAX_TOKENS.first) === best.text;
  const excerpts = [excerpt(best, isShort ? best.text : best.quote, MAX_TOKENS.first)];
  let candidates = others.flatMap((passage) =>
    [passage.quote, ...sentencesOf(passage.text)].map((words) => excerpt(passage, words, MAX_TOKENS.later)),
  );
  let wanted = keysOf(wordsOf(claim));
  while (excerpts.length < MAX_EXCERPTS) {
    const { quote: last } = excerpts.at(-1)!;
    const met = keysIn(wanted, last);
    wanted = wanted.filter((key) => !met.includes(key));
    candidates = candidates.filter(({ quote }) => !last.includes(quote));
    const next = fullest(candidates, wanted, ({ quote }) => quote);
    // The runner-up is shown even if it adds no word, since it may be the source that disagrees.
    if (!next || (excerpts.length > 1 && keysIn(wanted, next.quote).length === 0)) break;
    excerpts.push(next);
  }
  return excerpts;
}

/** The sentence of an excerpt that a verdict most likely rests on, so that the model need not copy it. */
export function narrowedTo(subject: string, evidence: Evidence): Evidence {
  const sentence = fullest(sentencesOf(evidence.quote), keysOf(wordsOf(subject)), (each) => each);
  return { ...evidence, quote: (sentence ?? evidence.quote).trim().slice(0, MAX_QUOTE_CHARACTERS) };
}
