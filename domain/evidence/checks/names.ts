import { findExact, plainLetters, withoutAccents } from "../../manuscript/text/fold.ts";
import { sentencesAround } from "../../manuscript/text/sentences.ts";
import { sharedEnds } from "../../manuscript/text/unchanged.ts";
import { bearsOn, type Ranked } from "../ranking.ts";
import { isInTitleCase, type Mention, type NameUse } from "./mentions.ts";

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
/** Where any word would have a capital, a shorter one is as likely "Hurry" as a slip for Harry. */
const MIN_LETTERS_ANYWHERE = 7;
const BESIDE_CHARACTERS = 25;
/** German gives every noun a capital, and makes plurals by what would be a slip in a name. */
const GERMAN = /\b(?:und|nicht|ist|eine[mnrs]?|das|dem|sich|auf|mit|für|wurden?)\b/;

const soundOf = (name: string): string =>
  SAME_SOUNDS.reduce((sound, [from, to]) => sound.replace(from, to), plainLetters(name));

/** The same for all spellings that `areVariants` could pair, so that names need not be compared two by two. */
export function skeletonOf(name: string): string {
  const [initial, ...rest] = Array.from(soundOf(name));
  return initial + [...new Set(rest.filter((letter) => !"aeiouhvw".includes(letter)))].toSorted().join("");
}

/** Whether two names of one skeleton are a slip apart: a letter doubled, swapped, changed, added or dropped. */
export function areVariants(a: string, b: string): boolean {
  if (a === b) return false;
  if (soundOf(a) === soundOf(b)) return true;
  const [x, y] = [plainLetters(a), plainLetters(b)];
  if (x.replace(/men$/, "man") === y.replace(/men$/, "man")) return false;
  if (Math.min(a.length, b.length) < MIN_LETTERS) return false;
  const { head, tail } = sharedEnds(x, y);
  const [inX, inY] = [x.slice(head, x.length - tail), y.slice(head, y.length - tail)];
  // Another ending makes another word: Julia and Julio, German and Germany. A silent e does not.
  if (tail === 0) return inX + inY === "e";
  const isSwap = inX.length === 2 && inY === inX[1]! + inX[0]!;
  return isSwap || (inX.length <= 1 && inY.length <= 1);
}

/** John Larsen and Mary Larson are two people. */
const areStrangers = (a: Iterable<string>, b: Iterable<string>): boolean => {
  const [ours, theirs] = [new Set(a), new Set(b)];
  return ours.size > 0 && theirs.size > 0 && ours.isDisjointFrom(theirs);
};

/** Whether the draft itself shows one spelling to be a slip for the other. */
function isSlipFor(rare: NameUse, usual: NameUse): boolean {
  if (!usual.isMidSentence || areStrangers(rare.companions, usual.companions)) return false;
  return usual.count >= 2 * rare.count && rare.count <= Math.max(2, usual.count / 10);
}

/** The spellings that a name may be a slip for. */
export interface Suspicion {
  /** The one that the draft has far more often. */
  usual: string | undefined;
  inSources: string[];
}

/** Gives a function that picks out the names of a draft that no source has, and that are nearly another. */
export function suspectsAgainst(sourceNames: Set<string>) {
  const sourceSpellings = Map.groupBy(sourceNames, skeletonOf);
  return (uses: Map<string, NameUse>): Map<string, Suspicion> => {
    const suspects = new Map<string, Suspicion>();
    for (const [skeleton, names] of Map.groupBy(uses.keys(), skeletonOf)) {
      for (const name of names) {
        if (sourceNames.has(name)) continue;
        const usual = names.find(
          (other) => areVariants(name, other) && isSlipFor(uses.get(name)!, uses.get(other)!),
        );
        const inSources = sourceSpellings.get(skeleton)?.filter((other) => areVariants(name, other)) ?? [];
        if (usual || inSources.length > 0) suspects.set(name, { usual, inSources });
      }
    }
    return suspects;
  };
}

/** A like name in a source means nothing unless the passage is about the same thing as the sentence. */
export function isSameBearer(ours: Mention, theirs: Mention, passage: Ranked<unknown>): boolean {
  if (areStrangers(ours.companions, theirs.companions)) return false;
  const isSameFullName = ours.companions.some((each) => theirs.companions.includes(each));
  return isSameFullName || (bearsOn(passage) && passage.matchedKeys >= 3);
}

/** Whether a suspect, where it stands in a paragraph, could be meant for the other spelling. */
export function mayBeSlip(text: string, mention: Mention, other: string): boolean {
  const { from, to } = sentencesAround(text, mention);
  const beside = text.slice(
    Math.max(from, mention.from - BESIDE_CHARACTERS),
    Math.min(to, mention.to + BESIDE_CHARACTERS),
  );
  // A writer who sets Francis beside Frances can see both, and one who types René means the accent.
  if (findExact(beside, other).length > 0 || other === withoutAccents(mention.name)) return false;
  const isLong = mention.name.length >= MIN_LETTERS_ANYWHERE;
  if (!isLong && isInTitleCase(text.slice(from, to))) return false;
  return mention.companions.length > 0 || (!GERMAN.test(text) && (mention.isMidSentence || isLong));
}
