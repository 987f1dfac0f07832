import { textBefore, writtenOf, type Placed } from "../statement.ts";
import { yearsOf } from "./dates.ts";
import type { Figure } from "./figure.ts";
import { convert } from "./units.ts";

const leadsUpTo = (words: string) =>
  new RegExp(String.raw`(?<!\b(?:no|not|never) )\b(?:${words}) \p{Sc}?$`, "iu");
const HEDGES = {
  floor: leadsUpTo("over|above|more than|at least|upwards of|in excess of|exceed(?:s|ed|ing)?|beyond"),
  ceiling: leadsUpTo("under|below|(?:less|fewer) than|at most|up to|within|no more than"),
  about: leadsUpTo(
    String.raw`about|around|some|nearly|almost|roughly|approximately|circa|ca?\.|close to|near|perhaps|estimated|say`,
  ),
};
/** The share by which a figure that says that it is rough may be out. */
const ROUGH = { round: 0.15, precise: 0.05 };
const ROUGH_YEARS = 5;
/** The points by which "a third" may be out. */
const FRACTION_POINTS = { bare: 3.5, hedged: 6 };

export const hedgeOf = (placed: Placed): string | undefined =>
  Object.entries(HEDGES).find(([, pattern]) => pattern.test(textBefore(placed)))?.[0];

export const isShare = ({ kind }: Figure): boolean => kind === "percentage" || kind === "fraction";

export const haveSameUnit = (a: Pick<Figure, "units">, b: Pick<Figure, "units">): boolean =>
  a.units.some((ours) => b.units.some(({ measure, size }) => ours.measure === measure && ours.size === size));

const areBothMeasured = (a: Figure, b: Figure) => a.units.length > 0 && b.units.length > 0;

/** The source's value in the draft's unit. There is none where they measure different things. */
export const valuesFor = (ours: Figure, theirs: Figure, value = theirs.value): number[] =>
  areBothMeasured(ours, theirs)
    ? theirs.units.flatMap((from) => ours.units.flatMap((to) => convert(value, from, to) ?? []))
    : [value];

const familyOf = (figure: Figure) =>
  isShare(figure) ? "share" : figure.kind === "month" || figure.kind === "weekday" ? figure.kind : "number";

/** Whether two figures are the same, however they are written. */
export function agree(ours: Placed, theirs: Placed): boolean {
  const [a, b] = [ours.figure, theirs.figure];
  if (familyOf(a) !== familyOf(b) || (areBothMeasured(a, b) && !haveSameUnit(a, b))) return false;
  if (
    (a.kind === "day") !== (b.kind === "day") &&
    ![a, b].some(({ kind }) => kind === "ordinal" || kind === "other")
  )
    return false;
  if (Math.abs(a.value - b.value) < 1e-9) return true;
  const mayBeOne = [a.value / b.value, b.value / a.value].some((ratio) => Math.abs(ratio - 1000) < 1e-6);
  if (!mayBeOne && a.value % 100 !== b.value % 100) return false;
  // 1.200 is 1,200 in much of the world, and '36 is 1836.
  const [short, long] = [writtenOf(ours), writtenOf(theirs)].toSorted((x, y) => x.length - y.length);
  const ungrouped = (text = "") => text.replace(/[.,\s](?=\d{3}\b)/g, "");
  if (a.kind === "decade" && b.kind === "decade")
    return a.value === b.value % 100 || b.value === a.value % 100;
  const isShortYear = [ours, theirs].some((each) => /['’]$/.test(textBefore(each)));
  return ungrouped(short) === ungrouped(long) || (isShortYear && long!.endsWith(short!));
}

const digitsOf = (value: number): number =>
  Math.max(
    1,
    String(value)
      .replace(".", "")
      .replace(/^0+|0+$/g, "").length,
  );

/** Whether a figure is a fair way to give a value: "about 1,200" or 1,200 for 1,187, and "a third" for 31%. */
export function standsFor(ours: Placed, exact: number, isRough = hedgeOf(ours) !== undefined): boolean {
  const { kind, value } = ours.figure;
  const error = Math.abs(value - exact);
  if (error < 1e-9) return true;
  if (kind === "year") return isRough && error <= (value % 10 === 0 ? 2 : 1) * ROUGH_YEARS;
  if (kind === "fraction") return error <= Math.min(FRACTION_POINTS[isRough ? "hedged" : "bare"], exact / 5);
  if (kind !== "number" && kind !== "percentage") return false;
  const digits = digitsOf(value);
  if (Math.round(exact) === value) return true;
  if (Number(exact.toPrecision(digits)) === value && (digits > 1 || isRough || error <= exact / 30))
    return true;
  const isRound = digits === 1 || (digits === 2 && (value >= 100 || value % 5 === 0));
  return isRough && error <= exact * ROUGH[isRound ? "round" : "precise"];
}

/** 1867 is in the 1860s, which are in the nineteenth century. */
function overlapInTime(a: Figure, b: Figure): boolean {
  const [ours, theirs] = [yearsOf(a), yearsOf(b)];
  if (!ours || !theirs || (a.kind === b.kind && a.kind !== "decade")) return false;
  const century = (years: number[], other: number[]) => (years[0]! < 100 ? other[0]! - (other[0]! % 100) : 0);
  const shift = century(ours, theirs) - century(theirs, ours);
  return ours[0] + shift <= theirs[1] && theirs[0] <= ours[1] + shift;
}

/** Whether the draft's figure is the source's: rounded, converted, or inside its range. */
export function restates(ours: Placed, theirs: Placed): boolean {
  const [a, b] = [ours.figure, theirs.figure];
  if (agree(ours, theirs) || overlapInTime(a, b)) return true;
  if (a.kind !== b.kind && !(isShare(a) && isShare(b))) return false;
  const isConverted = areBothMeasured(a, b) && !haveSameUnit(a, b);
  // The source's own "about" is no licence to change its number.
  const isRough = hedgeOf(ours) !== undefined && (isConverted || hedgeOf(ours) !== hedgeOf(theirs));
  const isNear = (exact: number) =>
    standsFor(ours, exact, isRough) || (isConverted && Math.abs(a.value - exact) <= 0.025 * Math.abs(exact));
  const isInside = (range: Figure, point: Figure) =>
    point.otherEnd === undefined &&
    valuesFor(range, point).some(
      (value) => (value - range.value) * (value - (range.otherEnd ?? range.value)) < 0,
    );
  const isInRange = isInside(a, b) || isInside(b, a);
  const isExacter = b.kind === "fraction" && a.kind === "percentage" && standsFor(theirs, a.value);
  return valuesFor(a, b).some(isNear) || isInRange || isExacter;
}

/** "Over 40" is true of 90. */
export function bounds(ours: Placed, exact: number): boolean {
  return hedgeOf(ours) === (ours.figure.value < exact ? "floor" : "ceiling");
}

/** Whether one figure is a bound that the other keeps to. */
export const isBounded = (ours: Placed, theirs: Placed): boolean =>
  hedgeOf(ours) !== hedgeOf(theirs) &&
  (valuesFor(ours.figure, theirs.figure).some((value) => bounds(ours, value)) ||
    valuesFor(theirs.figure, ours.figure).some(
      (value) => bounds(theirs, value) && Math.abs(value - theirs.figure.value) <= theirs.figure.value / 4,
    ));
