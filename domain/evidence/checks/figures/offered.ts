import { affinity, copiedAround, isVerbatim } from "../closeness.ts";
import type { Counterpart, Weigh } from "../counterparts.ts";
import { countedBy, placedIn, runOf, siblingsOf, textBefore, type Placed } from "../statement.ts";
import { restOfDate, yearsOf } from "./dates.ts";
import { agree, haveSameUnit, isShare, restates, valuesFor } from "./fair-figure.ts";
import { isAmount, type Figure } from "./figure.ts";
import { slipBetween } from "./slip.ts";
import { isTable } from "./stated.ts";
import { isMoney } from "./units.ts";
import { isWhole, sharesIn } from "./worked-out.ts";

const COPIED_WORDS = 6;
/** Of the figures that agree, and of those that do not, so many are weighed. */
const WEIGHED = 40;
/** A rise from 4, to 9 and by 5 is one rise. */
const ROLE = /\b(from|to|by|since|until) \p{Sc}?$/iu;

/**
 * Signs that the source's figure stands where the draft's does, whatever their values. These points and those in
 * rivals.ts began as a logistic regression on the benchmark's tuning half.
 */
const PLACE_POINTS = {
  share: 4.7,
  affinity: 1.9,
  sharedFigures: 0.7,
  sameWhole: 2,
  copied: 0.8,
  verbatim: 3,
  sameDate: 0.8,
  otherDate: -0.8,
  sameUnit: 0.8,
  sameThing: 1.9,
  unitOnOneSide: -1.5,
  otherRole: -0.8,
  context: 1,
};

/** A figure of a source, in a sentence that the draft's may rest on. */
export interface SourceFigure extends Placed, Counterpart {
  /** For a share that the source gives as two counts. */
  wording?: string;
}

/** One that the draft's figure may be meant for. */
export interface Offered extends SourceFigure {
  signs: ReturnType<typeof placeSigns>;
  /** The points for those signs. */
  place: number;
  /** The draft's figure says the same, or is a fair way to put it. */
  isRestated: boolean;
}

export const pointsFor = <Sign extends string>(
  signs: Record<NoInfer<Sign>, number | boolean>,
  points: Record<Sign, number>,
) => (Object.keys(points) as Sign[]).reduce((total, sign) => total + points[sign] * Number(signs[sign]), 0);

/** Whether two figures are of a kind, so that one could be written for the other. */
export function areAlike(ours: Figure, theirs: Figure): boolean {
  if (isShare(ours)) return isShare(theirs);
  if (ours.kind === "decade" || ours.kind === "century") return yearsOf(theirs) !== undefined;
  if (ours.kind !== theirs.kind) {
    // 1200 may be a count, and 1980 may have been mistyped as 19800.
    const [year, other] = ours.kind === "year" ? [ours, theirs] : [theirs, ours];
    return year.kind === "year" && other.kind === "number" && other.value >= 100;
  }
  const isOtherCurrency =
    [ours, theirs].every(({ units }) => units.some(isMoney)) && ours.value === theirs.value;
  return ours.kind !== "other" && (isOtherCurrency || valuesFor(ours, theirs).length > 0);
}

/** Two sentences that both have 210 are more surely about one thing than two that both have "three". */
const tellingOf = ({ figure: { kind, value } }: Placed): number =>
  kind === "year" ? 0.7 : value > 12 ? 1 : 0.5;

/** Where two figures of a sentence are wrong, each is still a sign of the other's place. */
const areTwins = (a: Placed, b: Placed): boolean =>
  agree(a, b) || (a.figure.kind === b.figure.kind && slipBetween(a.figure, b.figure) === 1);

function placeSigns(ours: Placed, theirs: SourceFigure, weigh: Weigh) {
  const [a, b] = [ours.figure, theirs.figure];
  const others = siblingsOf(theirs);
  const shared = siblingsOf(ours).filter((each) => others.some((other) => areTwins(each, other)));
  const [isOursWhole, isTheirsWhole] = [isWhole(ours), isWhole(theirs)];
  const isCount = isAmount(a) && a.units.length + b.units.length === 0;
  const [counted, theirCounted] = [countedBy(ours), countedBy(theirs)];
  const theirDate = restOfDate(theirs.statement.figures, b);
  const dateParts = restOfDate(ours.statement.figures, a).flatMap(({ kind, value }) =>
    theirDate.filter((part) => part.kind === kind).map((part) => part.value === value),
  );
  const [role, theirRole] = [ours, theirs].map((each) => ROLE.exec(textBefore(each))?.[1]?.toLowerCase());
  const [before, after] = copiedAround(runOf(ours), runOf(theirs), COPIED_WORDS);
  // A bare "forty" may be an age or a length, but "forty eggs" is neither.
  const countsAgainstUnit =
    (a.units.length > 0 ? theirCounted : counted).size > 0 || [a, b].some(({ units }) => units.some(isMoney));
  return {
    share: theirs.share,
    affinity: Math.log1p(affinity(runOf(ours), runOf(theirs), weigh)),
    sharedFigures: Math.min(
      1.5,
      shared.reduce((total, each) => total + tellingOf(each), 0),
    ),
    sameWhole:
      (isOursWhole && isTheirsWhole && shared.length > 0) ||
      shared.some((each) => isWhole(each) && others.some((other) => isWhole(other) && areTwins(each, other))),
    copied: Math.min(1, (before + after) / COPIED_WORDS),
    verbatim: theirs.share >= 0.4 && isVerbatim(runOf(ours), runOf(theirs)),
    sameDate: dateParts.filter((isSame) => isSame).length,
    otherDate: dateParts.filter((isSame) => !isSame).length,
    sameUnit: haveSameUnit(a, b) || isShare(a),
    sameThing: isCount && !counted.isDisjointFrom(theirCounted),
    otherThing: isCount && counted.isDisjointFrom(theirCounted) && counted.size > 0 && theirCounted.size > 0,
    unitOnOneSide:
      (a.units.length > 0 !== b.units.length > 0 && countsAgainstUnit) ||
      (a.kind !== b.kind && !isShare(a) && !yearsOf(b)) ||
      (isAmount(a) && !isAmount(b)),
    otherRole:
      (role !== undefined && theirRole !== undefined && role !== theirRole) ||
      (a.kind === "number" && isOursWhole !== isTheirsWhole),
    context: theirs.context,
  };
}

export const figuresIn = (counterpart: Counterpart): SourceFigure[] =>
  placedIn(counterpart.statement).map(({ figure }) => ({ ...counterpart, figure }));

/** The sources' figures that the draft's may be meant for, the best placed first. */
export function offeredFor(ours: Placed, counterparts: Counterpart[], weigh: Weigh): Offered[] {
  const sharesOf = (counterpart: Counterpart) =>
    isShare(ours.figure)
      ? sharesIn(counterpart.statement).map((share) => ({ ...counterpart, ...share }))
      : [];
  const all = counterparts
    .toSorted((a, b) => b.weight - a.weight)
    .flatMap((counterpart) =>
      isTable(counterpart.statement)
        ? figuresIn(counterpart).filter(({ figure }) => figure.value === ours.figure.value)
        : [...figuresIn(counterpart), ...sharesOf(counterpart)],
    );
  const restated = new Set(all.filter((theirs) => restates(ours, theirs)));
  const alike = all.filter((theirs) => !restated.has(theirs) && areAlike(ours.figure, theirs.figure));
  return [...[...restated].slice(0, WEIGHED), ...alike.slice(0, WEIGHED)]
    .map((theirs) => {
      const signs = placeSigns(ours, theirs, weigh);
      return { ...theirs, signs, place: pointsFor(signs, PLACE_POINTS), isRestated: restated.has(theirs) };
    })
    .toSorted((a, b) => b.place - a.place);
}
