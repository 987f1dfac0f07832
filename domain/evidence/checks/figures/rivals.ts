import type { Counterpart } from "../counterparts.ts";
import { namedIn } from "../named.ts";
import { countedBy, placedIn, siblingsOf, type Placed, type Statement } from "../statement.ts";
import { yearsOf } from "./dates.ts";
import { agree, isShare, restates, valuesFor } from "./fair-figure.ts";
import { isAmount } from "./figure.ts";
import { pointsFor, type Offered } from "./offered.ts";
import { isSlip, slipBetween } from "./slip.ts";

const RIVALS = 8;
const YEARS_TO_A_STEP = 12;
const AGE_YEARS = 90;
const DATELINE_DAYS = 2;
/** Where hardly a passage has any of a sentence's words, a likeness is seldom chance. */
const FEW_EXCERPTS = 5;
const OTHER_SETTING =
  /\b(?:today|nowadays|modern|currently|elsewhere|neighbou?ring|another|previous|earlier|by (?:comparison|contrast))\b/i;

/** Signs that the draft's figure is a mistake for the source's, and does not come from somewhere else. */
const MISTAKE_POINTS = {
  sourceShare: 1.3,
  slip: 2.5,
  distance: -0.8,
  small: -1.2,
  period: 1.5,
  partOfDate: 0.7,
  missingYear: 1.9,
  sharedNames: 0.4,
  fewPlaces: 1.1,
  strangeNames: -1.2,
  otherSetting: -1.4,
  elsewhereInSource: -0.5,
  littleInCommon: -0.6,
};

/** A figure of a source that the draft's differs from. */
export interface Rival extends Offered {
  /** For its place and for the signs of a mistake. */
  points: number;
}

const hasCapital = ({ text, words }: Statement, at: number) =>
  at > 0 && /\p{Lu}/u.test(text[words[at]!.from]!);

function mistakeSigns(ours: Placed, theirs: Offered, all: Counterpart[]) {
  const [{ statement, figure: a }, b] = [ours, theirs.figure];
  const inSource = all.filter(({ ownerId }) => ownerId === theirs.ownerId).map((each) => each.statement);
  const sourceFigures = inSource.flatMap(placedIn);
  const names = new Set(namedIn(statement).flatMap(({ terms }) => terms));
  const knownNames = [...names].filter((term) => inSource.some(({ telling }) => telling.has(term))).length;
  const elsewhereInSource =
    a.value > 12 && a.kind !== "day" && sourceFigures.some((other) => agree(ours, other));
  const isStrangeYear = (each: Placed) =>
    each.figure.kind === "year" &&
    !sourceFigures.some(
      (other) =>
        restates(each, other) || (other.statement === theirs.statement && isSlip(each.figure, other.figure)),
    );
  const slip = slipBetween(a, b);
  const apart = isAmount(a)
    ? Math.abs(Math.log(a.value / (valuesFor(a, b)[0] ?? b.value))) || 0
    : (Number(a.kind === "year") * Math.abs(a.value - b.value)) / YEARS_TO_A_STEP;
  return {
    sourceShare: theirs.sourceShare,
    slip,
    distance: theirs.signs.verbatim ? 0 : (1 - slip) * Math.min(isAmount(a) ? 3 : 1.5, apart),
    small: isAmount(a) && !theirs.signs.verbatim ? [a, b].filter(({ value }) => value <= 3).length : 0,
    period: yearsOf(a) !== undefined,
    partOfDate: a.kind === "month" || a.kind === "day" || a.kind === "weekday",
    // The sentence plainly rests on this source, which has other years and nowhere this one.
    missingYear:
      a.kind === "year" && !elsewhereInSource && theirs.sourceShare >= 0.5 && theirs.sourceWeight >= 4,
    sharedNames: Math.min(1, knownNames / 3),
    fewPlaces: all.at(-1)!.excerpt < FEW_EXCERPTS,
    strangeNames:
      ((1 + (isAmount(a) ? (1 - slip) * Math.min(1, apart) : 0)) * (names.size - knownNames)) /
      (names.size || 1),
    otherSetting:
      siblingsOf(ours).some(isStrangeYear) ||
      (OTHER_SETTING.test(statement.text.slice(0, a.to)) &&
        !theirs.passage.some(({ text }) => OTHER_SETTING.test(text))),
    elsewhereInSource,
    littleInCommon: theirs.share < 0.25 && theirs.sourceShare < 0.45 && statement.telling.size > 6,
  };
}

/** A source says "this year" and leaves the year to its dateline. */
export const isDatedElsewhere = ({ statement }: Placed): boolean =>
  /\b(?:this|last|next) year\b/i.test(statement.text);

/** A date in a sentence that has none of the draft's words is at best a dateline, which may be some days late. */
function isStrayDate({ statement, figure }: Placed, theirs: Offered): boolean {
  if (isAmount(figure) || isShare(figure) || !statement.telling.isDisjointFrom(theirs.statement.telling))
    return false;
  const isDaysLate = figure.kind === "day" && Math.abs(figure.value - theirs.figure.value) <= DATELINE_DAYS;
  return isDaysLate || theirs.sourceShare < 0.4;
}

/** 1959 may be meant for 1859, but 2019 is another time. */
function isOtherAge(ours: Placed, theirs: Offered): boolean {
  const [a, b] = [ours.figure, theirs.figure];
  if (a.kind !== "year" || isSlip(a, b) || theirs.signs.verbatim) return false;
  // "1200 men" reads as a year.
  if (b.kind === "number") return countedBy(ours).isDisjointFrom(countedBy(theirs));
  const years = Math.abs(a.value - b.value);
  return b.kind === "year" && years > AGE_YEARS && years % 100 !== 0;
}

/** The figures that the draft's may be a mistake for, the likeliest first. One that the sentence has already is seldom among them. */
export const rivalsOf = (ours: Placed, offered: Offered[], counterparts: Counterpart[]): Rival[] =>
  offered
    .filter((theirs) => !theirs.isRestated && !isStrayDate(ours, theirs) && !isOtherAge(ours, theirs))
    .filter(
      (theirs) =>
        theirs.signs.sameDate > 0 ||
        theirs.signs.verbatim ||
        !siblingsOf(ours).some((sibling) => restates(sibling, theirs)),
    )
    .slice(0, RIVALS)
    .map((theirs) => ({
      ...theirs,
      points: theirs.place + pointsFor(mistakeSigns(ours, theirs, counterparts), MISTAKE_POINTS),
    }))
    .toSorted((a, b) => b.points - a.points);

/** Whether each sentence has a word of its own after the same word: "in Kenya" and "in Chad". */
function substitute(
  a: Statement,
  b: Statement,
  counts: (statement: Statement, at: number) => boolean,
): boolean {
  const leadsIn = (statement: Statement, other: Statement) =>
    new Set(
      statement.frame.flatMap((term, at) =>
        counts(statement, at) && !other.frame.includes(term) ? (statement.frame[at - 1] ?? "") : [],
      ),
    );
  return !leadsIn(a, b).isDisjointFrom(leadsIn(b, a));
}

const isFarOff = (ours: Placed, theirs: Placed): boolean =>
  isAmount(ours.figure) && Math.abs(Math.log2(ours.figure.value / theirs.figure.value)) > 1;

/** Whether the draft has copied the source's sentence, or some of it, and changed only figures. */
export const isCopied = ({ statement }: Placed, theirs: Offered): boolean =>
  theirs.signs.verbatim && !theirs.signs.otherRole && statement.telling.isSubsetOf(theirs.statement.telling);

/** The farmers in Kenya and those in Chad, or 21 women and 171 people, need not be the same number. */
export function countsOtherThings(ours: Placed, theirs: Offered): boolean {
  if (isSlip(ours.figure, theirs.figure) || isCopied(ours, theirs)) return false;
  const { otherThing, otherRole, copied } = theirs.signs;
  return (
    (otherThing && isFarOff(ours, theirs)) ||
    (copied >= 0.5 && (otherRole || substitute(ours.statement, theirs.statement, hasCapital)))
  );
}

/** Whether more than its likelihood speaks for an edit. Barley that "rose by 12%" is not the source's wheat. */
export function isPinned(ours: Placed, theirs: Offered): boolean {
  const { affinity, copied, sameDate, otherThing, share } = theirs.signs;
  const isDate = !isAmount(ours.figure) && !isShare(ours.figure);
  if (isCopied(ours, theirs)) return true;
  if (isSlip(ours.figure, theirs.figure) && (ours.figure.kind !== "day" || affinity > 0)) return true;
  const isTelling = ({ telling, frame }: Statement, at: number) =>
    telling.has(frame[at]!) && frame[at - 1] !== "#";
  const sharedWords = ours.statement.telling.intersection(theirs.statement.telling).size;
  const isLooseDate = sharedWords < 2 || isDatedElsewhere(theirs) || (sameDate === 0 && affinity < 0.6);
  if (otherThing || isFarOff(ours, theirs) || (isDate && isLooseDate)) return false;
  if (copied >= 0.5 && sameDate < 2) return !substitute(ours.statement, theirs.statement, isTelling);
  return !isDate || share >= (sameDate > 0 ? 0.4 : 0.7);
}
