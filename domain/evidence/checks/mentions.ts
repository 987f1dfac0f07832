import type { Span } from "../../manuscript/text/fold.ts";
import { wordsOf } from "../terms.ts";

const NAME = /(?<![\p{L}\p{M}\p{N}])\p{Lu}(?:[\p{L}\p{M}]{2,29})\p{Ll}(?![\p{L}\p{M}\p{N}])/gu;
const TITLES = new Set(
  "Miss Lady Lord Captain Doctor Professor Father Saint King Queen Uncle Aunt".split(" "),
);

export interface Mention extends Span {
  name: string;
  /** Only a capital inside a sentence shows that a word is a name. */
  isMidSentence: boolean;
  /** The rest of a full name: "Edith" for the "Marsh" of "Edith Marsh", and the other way round. */
  companions: string[];
}

export function mentionsIn(text: string): Mention[] {
  const mentions = Array.from(text.matchAll(NAME), ({ 0: name, index: from }): Mention => {
    const isMidSentence = /(?:[\p{L}\p{N},;]|\b(?:Mrs?|Ms|Dr|St|\p{Lu})\.) $/u.test(
      text.slice(Math.max(0, from - 6), from),
    );
    return { name, from, to: from + name.length, isMidSentence, companions: [] };
  });
  mentions.forEach((mention, index) => {
    const next = mentions[index + 1];
    if (!next || text.slice(mention.to, next.from) !== " " || TITLES.has(mention.name)) return;
    mention.companions.push(next.name);
    if (mention.isMidSentence) next.companions.push(mention.name);
  });
  return mentions;
}

export interface NameUse {
  count: number;
  isMidSentence: boolean;
  companions: Set<string>;
}

export function tallyNames(mentions: Iterable<Omit<Mention, keyof Span>>): Map<string, NameUse> {
  const uses = new Map<string, NameUse>();
  for (const { name, isMidSentence, companions } of mentions) {
    const use = uses.get(name) ?? { count: 0, isMidSentence: false, companions: new Set() };
    use.count++;
    use.isMidSentence ||= isMidSentence;
    for (const companion of companions) use.companions.add(companion);
    uses.set(name, use);
  }
  return uses;
}

/** As in a title or a headline, where a capital does not make a word a name. */
export const isInTitleCase = (text: string): boolean =>
  /\p{Lu}/u.test(text) &&
  wordsOf(text).every(
    ({ from, plain, isCommon }) => isCommon || /^vs?$/.test(plain) || /[\p{Lu}\d]/u.test(text[from]!),
  );
