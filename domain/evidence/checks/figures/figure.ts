import type { Span } from "../../../manuscript/text/fold.ts";
import type { Unit } from "./units.ts";

export type DateKind = "year" | "decade" | "century" | "month" | "day" | "weekday";

/** A number, a share or a part of a date. `first` and `last` are indexes into the words of its text. */
export interface Figure extends Span {
  /** `other` has no one value, such as 7:30 or 3/5/1848. It may be found, but it is never called wrong. */
  kind: "number" | "ordinal" | "percentage" | "fraction" | DateKind | "other";
  /** A fraction's is in per cent. */
  value: number;
  first: number;
  last: number;
  /** Where it ends with its unit. */
  end: number;
  units: Unit[];
  isSpelledOut: boolean;
  /** In "twelve to fifteen pounds", each has the other's value here. */
  otherEnd?: number;
}

export const isAmount = ({ kind }: Figure): boolean => kind === "number" || kind === "ordinal";
