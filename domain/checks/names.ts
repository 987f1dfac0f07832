import type { Span } from "../text/fold.ts";

const NAME = /(?<![\p{L}\p{M}\p{N}])\p{Lu}(?:[\p{L}\p{M}]{2,29})\p{Ll}(?![\p{L}\p{M}\p{N}])/gu;
const TITLES = new Set(
  "Miss Lady Lord Captain Doctor Professor Father Saint King Queen Uncle Aunt".split(" "),
);
/** Letters that are written for one another in names. */
const SAME_SOUNDS: [RegExp, string][] = [
  [/^mac/, "mc"],
  [/ph/g, "f"],
  [/mp(?=[st])/g, "m"],
  [/[cq]/g, "k"],
  [/z/g, "s"],
  [/y/g, "i"],
  [/(.)\1+/g, "$1"],
];
const MIN_LETTERS = 5;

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

const lettersOf = (name: string): string => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

const soundOf = (name: string): string =>
  SAME_SOUNDS.reduce((sound, [from, to]) => sound.replace(from, to), lettersOf(name));

/** The same for all spellings that `areVariants` could pair, so that names need not be compared two by two. */
export function skeletonOf(name: string): string {
  const [initial, ...rest] = Array.from(soundOf(name));
  return initial + [...new Set(rest.filter((letter) => !"aeiouhvw".includes(letter)))].toSorted().join("");
}

/** Whether two names of one skeleton are a slip apart: a letter doubled, swapped, changed, added or dropped. */
export function areVariants(a: string, b: string): boolean {
  if (a === b) return false;
  if (soundOf(a) === soundOf(b)) return true;
  const [x, y] = [lettersOf(a), lettersOf(b)];
  if (x.replace(/men$/, "man") === y.replace(/men$/, "man")) return false;
  if (Math.min(a.length, b.length) < MIN_LETTERS) return false;
  let start = 0;
  while (x[start] === y[start]) start++;
  let end = 0;
  while (end < Math.min(x.length, y.length) - start && x.at(-1 - end) === y.at(-1 - end)) end++;
  const [inX, inY] = [x.slice(start, x.length - end), y.slice(start, y.length - end)];
  // Another ending makes another word: Julia and Julio, German and Germany. A silent e does not.
  if (end === 0) return inX + inY === "e";
  const isSwap = inX.length === 2 && inY === inX[1]! + inX[0]!;
  return isSwap || (inX.length <= 1 && inY.length <= 1);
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

/** John Larsen and Mary Larson are two people. */
export const areStrangers = (a: Iterable<string>, b: Iterable<string>): boolean => {
  const [ours, theirs] = [new Set(a), new Set(b)];
  return ours.size > 0 && theirs.size > 0 && ours.isDisjointFrom(theirs);
};

/** Whether the draft itself shows one spelling to be a slip for the other. */
export function isSlipFor(rare: NameUse, usual: NameUse): boolean {
  if (!usual.isMidSentence || areStrangers(rare.companions, usual.companions)) return false;
  return usual.count >= 2 * rare.count && rare.count <= Math.max(2, usual.count / 10);
}
