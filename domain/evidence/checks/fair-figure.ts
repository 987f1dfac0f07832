import { termsOf } from "../terms.ts";
import { wordAt, writtenOf, type Placed } from "./statement.ts";

const HEDGES = new Set(
  "about around some nearly almost roughly approximately over under than least most up to circa c".split(" "),
);
const FLOOR = /\b(?:over|above|more than|at least) \p{Sc}?$/iu;
const CEILING = /\b(?:under|below|(?:less|fewer) than|at most|up to) \p{Sc}?$/iu;
/** A rise from 4, to 9 and by 5 is one rise, and "half of the 24" is not 24. */
const ROLE = /\b(from|to|by|since|until|of the) \p{Sc}?$/iu;
/** The word after a number, where nothing but a space or a hyphen parts them. Some units take two words. */
const UNIT = /^[\s-]?(%|per ?cent\b|(?:(?:square|cubic|degrees) |°)?\p{L}+)/u;
const SAME_UNITS = new Map(
  [
    "% percent per",
    "km kilometre kilometer",
    "metre meter",
    "ft feet foot",
    "kg kilogram",
    "lb pound",
  ].flatMap((names) => names.split(" ").map((name) => [termsOf(name)[0] ?? name, names])),
);

const textBefore = ({ statement, figure }: Placed): string =>
  statement.text.slice(Math.max(0, figure.from - 20), figure.from);

export function agree(ours: Placed, theirs: Placed): boolean {
  if ((ours.figure.kind === "month") !== (theirs.figure.kind === "month")) return false;
  if (ours.figure.value === theirs.figure.value) return true;
  // 1.200 is 1,200 in much of the world, and '36 is 1836.
  const [a, b] = [writtenOf(ours), writtenOf(theirs)];
  const ungrouped = (text: string) => text.replace(/[.,\s](?=\d{3}\b)/g, "");
  const [short, long] = a.length < b.length ? [a, b] : [b, a];
  const hasYear = ours.figure.kind === "year" || theirs.figure.kind === "year";
  return ungrouped(a) === ungrouped(b) || (hasYear && /^\d\d$/.test(short) && long.endsWith(short));
}

/** "About 1,200" is fair for 1,187, "over 40" for 90, and 9 for 9.1. */
function isApproximation(ours: Placed, theirs: Placed): boolean {
  if (ours.figure.kind !== "number" && ours.figure.kind !== "year") return false;
  const hedgeOf = ({ statement, figure }: Placed) => {
    const before = statement.words[figure.first - 1]?.plain ?? "";
    return HEDGES.has(before) ? before : "";
  };
  const [a, b] = [ours.figure.value, theirs.figure.value];
  const bound = a < b ? FLOOR : CEILING;
  if (bound.test(textBefore(ours)) && !bound.test(textBefore(theirs))) return true;
  const isNear = Math.abs(a - b) <= (ours.figure.kind === "year" ? 5 : 0.25 * Math.max(a, b));
  if (hedgeOf(ours) !== hedgeOf(theirs)) return isNear;
  const digits = String(a)
    .replace(".", "")
    .replace(/^0+|0+$/g, "").length;
  const isRounded = digits > 1 && Number(b.toPrecision(Math.min(digits, 20))) === a;
  return ours.figure.kind === "number" && (isRounded || Math.round(b) === a);
}

/** What a number counts, if it says. */
function unitOf(placed: Placed): string | undefined {
  const { statement, figure } = placed;
  const [, after] = UNIT.exec(statement.text.slice(figure.to)) ?? [];
  const terms = termsOf(after ?? "");
  const isTelling = terms.length > 0 && statement.telling.has(wordAt(placed, 1) ?? "");
  const named = after === "%" ? after : isTelling || /^per ?cent$/.test(after ?? "") ? terms : undefined;
  return /\p{Sc}$/u.exec(textBefore(placed))?.[0] ?? (named && (SAME_UNITS.get(named[0]!) ?? String(named)));
}

/** The names in a sentence that the other lacks, by the term before each. */
const placesOfOwnNames = ({ statement: { text, words, frame } }: Placed, other: Placed): Set<string> =>
  new Set(
    words.flatMap(({ from }, index) =>
      index > 0 && /\p{Lu}/u.test(text[from]!) && !other.statement.frame.includes(frame[index]!)
        ? frame[index - 1]!
        : [],
    ),
  );

/** Ten miles and 16 km, or the farmers "in Kenya" and those "in Uganda", need not be the same number. */
function measureOtherThings(ours: Placed, theirs: Placed): boolean {
  const differIn = (read: (placed: Placed) => string | undefined) => {
    const [a, b] = [read(ours), read(theirs)];
    return a !== undefined && b !== undefined && a !== b;
  };
  const roleOf = (placed: Placed) => ROLE.exec(textBefore(placed))?.[1]?.toLowerCase();
  if (differIn(roleOf) || !placesOfOwnNames(ours, theirs).isDisjointFrom(placesOfOwnNames(theirs, ours)))
    return true;
  const isWhole = (placed: Placed) => roleOf(placed) === "of the";
  return ours.figure.kind === "number" && (differIn(unitOf) || isWhole(ours) !== isWhole(theirs));
}

/** Men can be 38% where the source says that women are 62%. */
function isRemainder(ours: Placed, theirs: Placed): boolean {
  return (
    [ours, theirs].every((placed) => unitOf(placed) === SAME_UNITS.get("%")) &&
    Math.abs(ours.figure.value + theirs.figure.value - 100) < 1e-9 &&
    !ours.statement.telling.isSubsetOf(theirs.statement.telling)
  );
}

/** Whether a figure may differ from the source's, in the place most like its own, and still be right. */
export function isFair(ours: Placed, theirs: Placed, others: Placed[]): boolean {
  if (ours.figure.kind === "other" || theirs.figure.kind === "other") return true;
  const isTotal = (other: Placed) =>
    other.figure !== theirs.figure &&
    other.figure.value + theirs.figure.value === ours.figure.value &&
    unitOf(other) !== undefined &&
    unitOf(other) === unitOf(theirs);
  return (
    agree(ours, theirs) ||
    isApproximation(ours, theirs) ||
    measureOtherThings(ours, theirs) ||
    isRemainder(ours, theirs) ||
    others.some(isTotal)
  );
}
