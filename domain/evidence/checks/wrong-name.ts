import { affinity, areSwapped, isVerbatim } from "./closeness.ts";
import { weightOf, type Counterpart, type Weigh } from "./counterparts.ts";
import { agree } from "./figures/fair-figure.ts";
import type { Fix } from "./finding.ts";
import { isInTitleCase } from "./mentions.ts";
import { mayBeOne, namedIn, nameSpan, wordAfter, type Named } from "./named.ts";
import { question } from "./query-card.ts";
import { placedIn, type Statement } from "./statement.ts";

/** How much of the rest of a sentence must be in one of the source's, for a name from its passage and from further off. */
const RESTS = { near: { share: 0.35, weight: 1.4 }, far: { share: 0.45, weight: 2.5 } };
/** How closely the same words must go with the other name, and how much more closely than with the draft's own. */
const AFFINITY = { least: 0.45, lead: 0.25, ratio: 1.6, head: 1.5 };
const PLAIN = { weight: 3.5, share: 0.75 };
/** With more, the sentence is a list. */
const MAX_NAMES = 6;
const TITLE_WORDS = 8;
const PRONOUNS = new Set("he she him his her".split(" "));
/** All that parts the names of a list. */
const LIST = /^(?:[\s,.&]|\b(?:and|or|with)\b|\p{Lu}[\p{L}'’-]*)*$/u;

type Mention = Named & { counterpart: Counterpart };

export interface WrongName {
  ours: Named;
  theirs: Mention;
}

const wordBefore = ({ statement, first }: Named) => statement.frame[first - 1];

/** The word that a name hangs on: "built" in "Meek built" and "built by Meek", or "school" in "a school at Vell". */
function headOf(name: Named): string | undefined {
  const { first, sort } = name;
  const { frame, telling } = name.statement;
  const next = wordAfter(name);
  const acts = sort === "person" && frame[first - 1] !== "by";
  const beside = acts ? frame.slice(next, next + 2) : [frame[first - 1], frame[first - 2]];
  return beside.find((term) => term !== undefined && telling.has(term));
}

const haveOneHead = (a: Named, b: Named) => headOf(a) !== undefined && headOf(a) === headOf(b);

function areListed(a: Named, b: Named): boolean {
  const [first, second] = a.first < b.first ? [a, b] : [b, a];
  return (
    a.statement === b.statement &&
    LIST.test(a.statement.text.slice(nameSpan(first).to, nameSpan(second).from))
  );
}

/** How much of the draft's sentence, but for the name, is in the source's. Its figures count as rare words. */
function restOf(ours: Named, theirs: Statement, weigh: Weigh) {
  const rest = ours.statement.telling.difference(new Set(ours.terms));
  const figures = placedIn(ours.statement);
  const shared = figures.filter((figure) => placedIn(theirs).some((other) => agree(figure, other))).length;
  const weight = weightOf(rest.intersection(theirs.telling), weigh) + shared;
  return { weight, share: weight / (weightOf(rest, weigh) + figures.length) };
}

/** What most of a name's uses show it to be. */
function sortOf(name: Named, mentions: Named[]): Named["sort"] {
  const sorts = [name, ...mentions.filter((mention) => mayBeOne(name, mention))].map(({ sort }) => sort);
  const [people, places] = (["person", "place"] as const).map(
    (sort) => sorts.filter((each) => each === sort).length,
  );
  return people! + places! === 0 ? undefined : people! >= places! ? "person" : "place";
}

/** Whether a writer could put one name for the other. `near` has the draft's name where it stands in the same passage. */
function areAlike(ours: Named, theirs: Named, near: Named[], mentions: Named[]): boolean {
  const isSure = (name: Named) => name.isSure || mentions.some((each) => each.isSure && mayBeOne(name, each));
  if ((!isSure(ours) && !isSure(theirs)) || isInTitleCase(theirs.statement.text)) return false;
  if (isVerbatim(ours, theirs)) return true;
  const [ourSort, theirSort] = [sortOf(ours, mentions), sortOf(theirs, mentions)];
  if (ourSort && theirSort && ourSort !== theirSort) return false;
  if (near.length > 0 && theirSort && ourSort && haveOneHead(ours, theirs)) return true;
  // One place may lie in another, unless the source sets the two side by side.
  if (theirSort === "place")
    return near.some(
      (each) => each.statement === theirs.statement && wordBefore(each) === wordBefore(theirs),
    );
  // "He" may be the very person whom the draft names.
  const opening = theirs.statement.words.slice(0, theirs.first);
  return ourSort === "person" && theirSort === "person" && !opening.some(({ plain }) => PRONOUNS.has(plain));
}

/** The name in a byline or a title is that of the author or the subject, to whom anything in the source may be credited. */
const isInTitle = ({ statement: { text, words } }: Named): boolean =>
  words.length <= TITLE_WORDS && !/[.!?]\W*$/.test(text);

function rivalOf(
  ours: Named,
  ourNames: Named[],
  counterparts: Counterpart[],
  mentions: Mention[],
  weigh: Weigh,
) {
  const [best] = counterparts
    .map((counterpart) => ({ counterpart, ...restOf(ours, counterpart.statement, weigh) }))
    .toSorted((a, b) => b.weight - a.weight);
  if (!best) return undefined;
  const { counterpart } = best;
  const own = mentions.filter((mention) => mayBeOne(ours, mention));
  const inSource = own.filter((each) => each.counterpart.ownerId === counterpart.ownerId);
  const near = inSource.filter((each) => each.counterpart.passage === counterpart.passage);
  const needed = RESTS[near.length > 0 ? "near" : "far"];
  if (inSource.length === 0 || best.share < needed.share || best.weight < needed.weight) return undefined;

  const weighRest: Weigh = (term) => (ours.terms.includes(term) ? 0 : weigh(term));
  const fitOf = (mention: Named) =>
    affinity(ours, mention, weighRest) + (haveOneHead(ours, mention) ? AFFINITY.head : 0);
  const [rival] = mentions
    .filter(
      (theirs) => theirs.counterpart === counterpart && !ourNames.some((name) => mayBeOne(name, theirs)),
    )
    .filter(
      (theirs) => areAlike(ours, theirs, near, mentions) && !near.some((each) => areListed(each, theirs)),
    )
    .filter((theirs) => haveOneHead(ours, theirs) || !inSource.some(isInTitle))
    .toSorted((a, b) => fitOf(b) - fitOf(a));
  const bearingOf = (mention: Mention) =>
    near.includes(mention) ? 1 : mention.counterpart.weight / counterpart.weight;
  const ownFit = Math.max(...own.map((mention) => fitOf(mention) * bearingOf(mention)));
  // In a long sentence that is plainly the one meant, its only name may stand far from the rest.
  const isOnlyName =
    mentions.filter((each) => each.counterpart === counterpart && each.sort === "person").length === 1;
  const isPlain = near.length === 0 ? best.weight >= PLAIN.weight : best.share >= PLAIN.share;
  if (isPlain && isOnlyName && rival?.sort === "person" && ownFit < AFFINITY.least) return rival;
  const least = Math.max(AFFINITY.least, ownFit + AFFINITY.lead, ownFit * AFFINITY.ratio);
  return rival && fitOf(rival) >= least ? rival : undefined;
}

/** The source's mention of another name of the sentence, if the two have changed places. */
function swapOf(ours: Named, ourNames: Named[], mentions: Mention[], weigh: Weigh): Mention | undefined {
  const only = (name: Named, { counterpart }: Mention) => {
    const uses = mentions.filter((each) => each.counterpart === counterpart && mayBeOne(name, each));
    return uses.length === 1 ? uses[0] : undefined;
  };
  const [same] = mentions
    .filter((mention) => mayBeOne(ours, mention))
    .toSorted((a, b) => b.counterpart.weight - a.counterpart.weight);
  if (!same?.sort || !only(ours, same) || same.counterpart.share < RESTS.far.share) return undefined;
  return ourNames
    .filter((other) => !mayBeOne(ours, other) && !areListed(ours, other))
    .map((other) => ({ other, theirs: only(other, same) }))
    .find(
      ({ other, theirs }) =>
        theirs?.sort === same.sort &&
        !areListed(same, theirs!) &&
        areSwapped([ours, other], [same, theirs!], weigh),
    )?.theirs;
}

/** The names of a sentence that could be shown to be wrong: those of which it says something. */
export const suspectsAmong = (names: Named[]): Named[] =>
  names.filter(
    (name) =>
      names.length <= MAX_NAMES &&
      name.statement.telling.size >= name.terms.length + 2 &&
      // "The Pequod" and "the Pacific" are neither people nor towns, and are many.
      name.statement.words[name.first - 1]?.plain !== "the",
  );

/** The names that are worth a search: the source's sentence says much the same of somebody else, and its passages lack them. */
export function namesToSeek(
  names: Named[],
  best: Counterpart,
  counterparts: Counterpart[],
  weigh: Weigh,
): string[] {
  const isIn = ({ terms }: Named) =>
    counterparts.some(
      ({ ownerId, statement }) => ownerId === best.ownerId && statement.telling.has(terms.at(-1)!),
    );
  return names
    .filter((name) => !isIn(name) && restOf(name, best.statement, weigh).share >= RESTS.far.share)
    .filter(() => namedIn(best.statement).length > 0)
    .map((name) => nameSpan(name).name);
}

/** Those of the suspects that the source has, but where it says the same of somebody or somewhere else. */
export function wrongNames(
  suspects: Named[],
  ourNames: Named[],
  counterparts: Counterpart[],
  weigh: Weigh,
): WrongName[] {
  if (suspects.length === 0) return [];
  const mentions = counterparts.flatMap((counterpart) =>
    namedIn(counterpart.statement).map((name) => ({ ...name, counterpart })),
  );
  return suspects.flatMap((ours) => {
    const theirs =
      rivalOf(ours, ourNames, counterparts, mentions, weigh) ?? swapOf(ours, ourNames, mentions, weigh);
    // A compound that the source breaks at a line's end is one word there, and so seems to be another name.
    const isSame = theirs && nameSpan(theirs).name.split("-\n").includes(nameSpan(ours).name);
    return theirs && !isSame ? { ours, theirs } : [];
  });
}

/** Always a question, since who did what is more than words alone can be sure of. */
export function nameCard({ ours, theirs }: WrongName): Omit<Fix, "evidence"> {
  const { from, to, name } = nameSpan(ours);
  const { offset } = ours.statement;
  return { from: offset + from, to: offset + to, ...question(name, nameSpan(theirs).name) };
}
