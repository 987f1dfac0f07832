import { countedBy, placedIn, textBefore, writtenOf, type Placed, type Statement } from "../statement.ts";
import { bounds, haveSameUnit, hedgeOf, isShare, standsFor, valuesFor } from "./fair-figure.ts";
import type { Figure } from "./figure.ts";
import { isSlip } from "./slip.ts";
import { convert, unitsBetween } from "./units.ts";

const WHOLE =
  /\b(?:out of|of|among)(?: (?:the|these|those|his|her|its|their|our|all))?(?: \p{L}+['’]s)? \p{Sc}?$/iu;
const BARE_OF = /\p{L} of \p{Sc}?$/u;
const RATE = /\b(?:each|every|per|apiece|average|times|to one)\b/i;
const SUM = /\b(?:together|altogether|in all|total(?:led|ed)?|combined|both|overall|between them|sum)\b/i;
const DIFFERENCE =
  /\b(?:more|fewer|less|\p{L}+er than|by|points?|remain\w*|rest|other|left|difference|gap|lost|gained|added|extra|further|after|before|later|earlier|apart)\b/iu;
const DENIAL = /\b(?:not|never|neither)\b|n['’]t\b/i;
const [YEAR] = unitsBetween("", "years").units;
const DAY = unitsBetween("", "days").units;
const SMALL = 40;
const MAX_OPERANDS = 30;

/** As 210 is in "out of 210", "of the fleet's 210" and "64 of 210", and not in "a loss of 210". */
export function isWhole(placed: Placed): boolean {
  const before = textBefore(placed);
  const followsFigure = placed.statement.frame[placed.figure.first - 2] === "#";
  return WHOLE.test(before) && (followsFigure || /out of $/i.test(before) || !BARE_OF.test(before));
}

const inYears = (figure: Figure): number | undefined =>
  figure.units.length === 0 ? figure.value : convert(figure.value, figure.units[0]!, YEAR!);

/** The month that goes with a year, or else NaN. */
const monthOf = ({ statement, figure }: Placed): number =>
  statement.figures.findLast(
    ({ kind, last }) => kind === "month" && last < figure.first && last >= figure.first - 2,
  )?.value ?? Number.NaN;

/** The values that a writer could work out from two figures, in the terms of a third. */
function resultsOf(ours: Placed, first: Placed, second: Placed): number[] {
  const { figure, statement } = ours;
  const [a, b] = [first.figure, second.figure];
  const either = (x: number, y: number) => [x + y, Math.abs(x - y)];
  if (figure.kind === "year") {
    const span = a.kind === "year" && b.kind === "number" && b.units.length > 0 ? inYears(b) : undefined;
    if (!span) return [];
    const month = monthOf(first);
    return month
      ? either(a.value + (month - 0.5) / 12, span).map(Math.floor)
      : either(a.value, Math.round(span));
  }
  if (isShare(a) && isShare(b)) {
    const isPoints = /^\s(?:percentage )?points?\b/.test(statement.text.slice(figure.to));
    return isShare(figure) || isPoints ? either(a.value, b.value) : [];
  }
  const areCounts = a.kind === "number" && b.kind === "number";
  const areAlike =
    areCounts && (haveSameUnit(a, b) || a.units.length + b.units.length === 0 || b.units.length === 0);
  if (isShare(figure)) {
    const share = (100 * a.value) / b.value;
    return areAlike ? [share, Math.abs(100 - share)] : [];
  }
  if (figure.kind !== "number") return [];
  if (a.kind === "year" && b.kind === "year") {
    // A birthday may not have come yet, and a span may count both its ends.
    const years = a.value - b.value;
    const spans = years > 3 && figure.units.length === 0 ? [years, years - 1] : [years];
    const [unit = YEAR!] = figure.units;
    const toTheMonth = years + (monthOf(first) - monthOf(second)) / 12;
    return [...spans, toTheMonth].flatMap((span) => (span > 0 && convert(span, YEAR!, unit)) || []);
  }
  if (a.kind === "day" && b.kind === "day")
    return haveSameUnit(figure, { units: DAY }) ? [a.value - b.value] : [];
  if (a.kind === "number" && isShare(b)) return valuesFor(figure, a, (a.value * b.value) / 100);
  if (!areCounts) return [];
  const results = RATE.test(statement.text) ? [a.value / b.value] : [];
  // Among a few small numbers some two will add up, so it takes a reason to think that they were added.
  const isLarge = figure.value > SMALL && !isSlip(figure, a) && !isSlip(figure, b);
  const isOneKind = haveSameUnit(a, b) || !countedBy(first).isDisjointFrom(countedBy(second));
  const isPlain = isLarge && (isOneKind || first.statement === second.statement);
  if (areAlike && (isPlain || SUM.test(statement.text)))
    results.push(...valuesFor(figure, a, a.value + b.value));
  if (areAlike && (isPlain || isWhole(first) || DIFFERENCE.test(statement.text)))
    results.push(...valuesFor(figure, a, a.value - b.value));
  return results;
}

/** Whether a figure says that it is rough, and is near enough to a result. */
function isRoughly(ours: Placed, result: number): boolean {
  const { figure, statement } = ours;
  const isRough = isShare(figure) || hedgeOf(ours) !== undefined || RATE.test(statement.text);
  const isNearBound = bounds(ours, result) && Math.abs(result - figure.value) <= figure.value / 4;
  const isNear = Math.abs(result - figure.value) <= figure.value / 16 || isShare(figure);
  return isRough && ((isNear && standsFor(ours, result)) || isNearBound);
}

const isExactly = ({ figure }: Placed, result: number) => Math.abs(result - figure.value) < 1e-6;

/** Whether the draft's figure comes of the source's and one near it: a sum, a difference, a share, an age or a span. */
export function isWorkedOut(ours: Placed, theirs: Placed, near: Placed[]): boolean {
  const { figure, statement } = ours;
  // Men can be 38% where the source says that women are 62%.
  const isRemainder = isShare(figure) && isShare(theirs.figure) && standsFor(ours, 100 - theirs.figure.value);
  const saysOtherwise =
    !statement.telling.isSubsetOf(theirs.statement.telling) ||
    DENIAL.test(statement.text) !== DENIAL.test(theirs.statement.text);
  if (isRemainder && saysOtherwise) return true;
  return near
    .filter((other) => other.figure !== theirs.figure && other.figure !== figure)
    .flatMap((other) => [...resultsOf(ours, theirs, other), ...resultsOf(ours, other, theirs)])
    .some((result) => isExactly(ours, result) || isRoughly(ours, result));
}

/** One of any two figures that the draft's comes of. Almost anything is near some such result, so it must be exact. */
export function operandOf<Operand extends Placed>(ours: Placed, operands: Operand[]): Operand | undefined {
  const { kind, value, units } = ours.figure;
  if (kind !== "number") return undefined;
  const isSpan = units.some(({ measure }) => measure === "time");
  const some = operands
    .filter(({ figure }) => (figure.kind === "year" ? isSpan || value > 12 : value > SMALL))
    .slice(0, MAX_OPERANDS);
  return some.find((a) =>
    some.some((b) => a !== b && resultsOf(ours, a, b).some((each) => isExactly(ours, each))),
  );
}

/** The shares that a sentence gives as counts, such as 64 out of 87, each standing where its part does. */
export function sharesIn(statement: Statement): { figure: Figure; wording: string }[] {
  const counts = placedIn(statement).filter(({ figure }) => figure.kind === "number");
  return counts.filter(isWhole).flatMap((whole) =>
    counts
      .filter(
        ({ figure }) =>
          figure.value < whole.figure.value && figure.units.length === whole.figure.units.length,
      )
      .map((part) => ({
        figure: { ...part.figure, kind: "percentage", value: (100 * part.figure.value) / whole.figure.value },
        wording: `${writtenOf(part)} of ${writtenOf(whole)}`,
      })),
  );
}
