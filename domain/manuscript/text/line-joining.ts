export const BROKEN_WORD = /(\p{L}+)[-\u2010\u00AD]$/u;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}。、，]$/u;

/** Shorter words turn up as syllables in every language. */
const MIN_PART_LETTERS = 3;

/** Parts that take a hyphen with any word, unless the dictionary has the two as one. */
const ALWAYS_HYPHENATED =
  /^(?:self|well|half|ill|all|non|cross)-|-(?:based|related|speaking|looking|hearted|born|style)$/;

/** Whether the hyphen between two parts of a word is the writer's and not the typesetter's. */
export type IsCompound = (head: string, tail: string) => boolean;

/** How the text spells the word elsewhere decides. Failing that, two words that make no third are a compound. */
export function compoundsOf(text: string, dictionary: ReadonlySet<string> = new Set()): IsCompound {
  const lower = text.toLowerCase();
  const compounds = new Set(lower.match(/(?<!\p{L})\p{L}+-\p{L}+/gu));
  const words = new Set(dictionary.size > 0 ? lower.match(/\p{L}+/gu) : []);
  const isPart = (word: string) => word.length >= MIN_PART_LETTERS && dictionary.has(word);
  return (head, tail) => {
    const [apart, whole] = [`${head}-${tail}`.toLowerCase(), (head + tail).toLowerCase()];
    if (compounds.has(apart)) return true;
    if (dictionary.size === 0 || dictionary.has(whole) || words.has(whole)) return false;
    // With its capital, the first part of a name such as Bedford is not in the dictionary.
    return ALWAYS_HYPHENATED.test(apart) || (isPart(head) && isPart(tail));
  };
}

/** The end of `line` as it stands before `next` in a paragraph: with a space, or with a broken word mended. */
export function lineBefore(line: string, next: string, isCompound: IsCompound): string {
  const end = line.slice(-60);
  const head = BROKEN_WORD.exec(end)?.[1];
  if (!head) return UNSPACED_SCRIPT.test(end) || /(?:\S—|\S[–-])$/.test(end) ? line : `${line} `;
  if (line.endsWith("\u00AD")) return line.slice(0, -1);
  // As in "pre- and post-war".
  if (/^(?:and|und|oder|or(?= \p{L}+-)) /u.test(next)) return `${line} `;
  const [, tail, more] = /^(\p{Ll}\p{L}*)(-\p{L})?/u.exec(next) ?? [];
  // A typesetter breaks "mother-in-law" only at its hyphens.
  const isHyphenated = Boolean(more) || end.at(-head.length - 2) === "-";
  return tail && !isHyphenated && !isCompound(head, tail) ? line.slice(0, -1) : line;
}
