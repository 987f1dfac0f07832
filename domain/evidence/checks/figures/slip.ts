import type { Figure } from "./figure.ts";

const significant = (value: number): string =>
  String(value)
    .replace(".", "")
    .replace(/^0+|0+$/g, "");
const sorted = (digits: string): string => String(digits.split("").toSorted());

/**
 * How surely one value is what a slip makes of the other, from 0 to 1: 46 for 64, 1,450 for 1,250, 8,500 for 850 or
 * forty for fourteen. The more digits they have in common, the less it can be chance.
 */
export function slipBetween(a: Figure, b: Figure): number {
  if (a.kind === "month" || a.kind === "weekday" || a.kind === "fraction" || b.kind === "fraction") return 0;
  const [x, y] = [String(a.value), String(b.value)];
  const digits = significant(b.value).length;
  if (x === y) return digits > 1 || b.value > 5 ? 1 : 0.6;
  const [low, high] = [Math.min(a.value, b.value), Math.max(a.value, b.value)];
  if (significant(a.value) === significant(b.value))
    return digits > 1 || (low >= 1000 && !x.startsWith("1")) ? 1 : 0.4;
  if (sorted(x) === sorted(y)) return 1;
  if (low > 12 && low < 20 && high === 10 * (low - 10)) return 0.8;
  const isOneDigitOut =
    x.length === y.length && x.split("").filter((digit, at) => digit !== y[at]).length === 1;
  if (!isOneDigitOut || digits === 1 || a.kind === "year" || a.kind === "decade") return 0;
  return digits > 2 ? 0.8 : 0.4;
}

export const isSlip = (a: Figure, b: Figure): boolean => slipBetween(a, b) > 0.5;

/** What a count would be if two of its digits had changed places. */
export function transpositionsOf({ kind, value }: Figure): string[] {
  const digits = kind === "number" && Number.isInteger(value) && value < 1e6 ? String(value) : "";
  return Array.from(
    digits.slice(1),
    (digit, at) => digits.slice(0, at) + digit + digits[at] + digits.slice(at + 2),
  ).filter((other) => other !== digits && !other.startsWith("0"));
}

/** Two texts may both have "three" or "twenty" by chance, but hardly 357 or 1871. */
export const isDistinctive = ({ kind, value }: Figure): boolean =>
  kind === "year" ||
  (kind !== "day" && kind !== "fraction" && (value > 12 || value % 1 !== 0) && significant(value).length > 1);
